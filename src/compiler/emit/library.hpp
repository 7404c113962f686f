#pragma once

#include "support/text.hpp"

#include <set>

namespace rindow::compiler {

// The functions of library.cl and its like that one program uses.
class Library {
public:
    // In the routines of arrays all is inlined, so that neighbours share work. For loops that a CPU's compiler is to
    // vectorise, math_library.cl also stands in for the driver's.
    enum class Use : uint8_t { Kernel, Routines, Vectors };

    explicit Library(Use use = Use::Kernel) : use_(use) {}

    // Returns the function's name. `parts` stand for $A, $B and so on.
    std::string use(std::string_view section, std::initializer_list<std::string_view> parts = {});
    // The name under which to call a function of OpenCL C for that type.
    std::string mathFunction(std::string_view name, std::string_view type);
    // Whether none of them has a loop, or is one that a driver calls for each number.
    bool isStraight() const { return isStraight_; }
    const std::string& text() const { return text_; }

private:
    Use use_;
    bool isStraight_ = true;
    std::set<std::string> used_;
    std::string text_;
};

} // namespace rindow::compiler
