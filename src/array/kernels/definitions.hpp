#pragma once

#include "cl/core/dtype.hpp"
#include "support/small_vector.hpp"

#include <string>

namespace rindow::kernels {

// A literal piece of C, with a digit in place of each '#'.
struct Pattern {
    Pattern(const char* literal, size_t digit = 0) : text(literal), index(digit) {}
    std::string filledIn() const;

    const char* text;
    size_t index;
};

// The macros with which a skeleton is compiled. A warm launch only compares them, so they become text only when needed.
class Definitions {
public:
    Definitions& define(Pattern name, int64_t number) { return add({name, nullptr, number, Kind::Number}); }
    // The text is a literal.
    Definitions& defineText(Pattern name, const char* text) { return add({name, text, 0, Kind::Text}); }
    Definitions& defineIf(bool holds, const char* name) { return holds ? defineText(name, "") : *this; }
    // Defines `name` as the type of that dtype in memory, and `name`_VALUE as its type in a variable.
    Definitions& defineType(Pattern name, const cl::DType& dtype)
    {
        return add({name, nullptr, static_cast<int64_t>(dtype.code), Kind::Type});
    }
    // Defines `name`(X) as X(0) X(1) and so on, `count` times.
    Definitions& defineEach(const char* name, size_t count)
    {
        return add({name, nullptr, static_cast<int64_t>(count), Kind::Each});
    }
    Definitions& include(const Definitions& others);

    std::string text() const;
    // Adds what tells them from any others. The address of a literal stands for its text.
    void describeTo(std::string& key) const;

private:
    enum class Kind : uint64_t { Number, Text, Type, Each }; // NOLINT(performance-enum-size): a key has no padding
    struct Macro {
        Pattern name;
        const char* text;
        int64_t number;
        Kind kind;
    };

    Definitions& add(const Macro& macro)
    {
        macros_.add(macro);
        return *this;
    }

    SmallVector<Macro, 16> macros_;
};

} // namespace rindow::kernels
