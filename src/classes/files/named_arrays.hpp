#pragma once

#include "classes/files/element_loader.hpp"

#include <set>

// What the formats with several arrays share.
namespace rindow::classes {

struct NamedArray {
    std::string name;
    array::Array array;
};

inline bool endsWith(std::string_view text, std::string_view end)
{
    return text.size() >= end.size() && text.substr(text.size() - end.size()) == end;
}

// A user's name as a message shows it: in quotes, short, and printable.
std::string quotedName(std::string_view name);
// Runs code that is about one array of a file, and adds its name to a refusal.
void aboutArray(std::string_view name, FunctionRef<void()> code);

// The result of loadAll(), as it is built.
class LoadedArrays {
public:
    // Reads $dtype, $queue and $names.
    explicit LoadedArrays(zend::Call& call);

    // Call it once for each name in the file, in the order that the result is to have. True if the array is wanted.
    bool announce(std::string_view name);
    // Call it after the last of those. It refuses $names that the file lacks.
    void requireAllFound() const;
    void set(std::string_view name, const array::Array& loaded);

    const LoadTarget target;

private:
    zval* result_;
    std::optional<std::set<std::string, std::less<>>> wanted_;
};

} // namespace rindow::classes
