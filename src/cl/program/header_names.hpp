#pragma once

#include "support/function_ref.hpp"

#include <optional>
#include <string>
#include <string_view>

// The places where source names another file. Which of them count is for the compiler's preprocessor to say, so those
// in comments and in skipped branches are found too.
namespace rindow::cl {

struct HeaderUse {
    // "include", "include_next", "import", "embed" or "__has_include".
    std::string_view word;
    // Empty if a macro gives the name.
    std::string name;
    bool isAngled = false;

    bool isQuestion() const { return word.front() == '_'; }
};

// The text with each use, from its word to the end of its name, replaced by what `replace` gives, if anything.
// All lines keep their numbers.
std::string withHeaderUses(std::string_view text, FunctionRef<std::optional<std::string>(const HeaderUse&)> replace);

} // namespace rindow::cl
