#pragma once

#include "compiler/ir/ir.hpp"

namespace rindow::compiler {

// Gives equal values one name, so that what is learnt of one holds for all, and drops those that nothing needs.
void simplify(Function& function);

} // namespace rindow::compiler
