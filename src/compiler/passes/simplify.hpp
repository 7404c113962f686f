#pragma once

#include "compiler/ir/ir.hpp"

namespace rindow::compiler {

// Removes trivial phis, common subexpressions and dead code. Equal values become one, so a fact about one holds for
// all.
void simplify(Function& function);

} // namespace rindow::compiler
