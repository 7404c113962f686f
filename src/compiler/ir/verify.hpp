#pragma once

#include "compiler/ir/ir.hpp"

namespace rindow::compiler {

// Throws std::logic_error if the function breaks a rule of ir.hpp. `stage` names the code that last changed it.
// Blocks that cannot be reached, and values that are in no block, are left over from passes and may be anything.
void verify(const Function& function, std::string_view stage);
// The same, if the environment variable RINDOW_OPENCL_VERIFY is 1.
void verifyIfEnabled(const Function& function, std::string_view stage);

} // namespace rindow::compiler
