#pragma once

#include "support/text.hpp"

#include <set>

namespace rindow::compiler {

// The functions of library.cl that one kernel uses.
class Library {
public:
    // Returns the function's name. `parts` stand for $A, $B and so on.
    std::string use(std::string_view section, std::initializer_list<std::string_view> parts = {});
    const std::string& text() const { return text_; }

private:
    std::set<std::string> used_;
    std::string text_;
};

} // namespace rindow::compiler
