#pragma once

#include "zend/value.hpp"

namespace rindow::opcodes {

// The same for functions that consist of the same code, in any request of this thread, and never for others.
using CodeId = uint64_t;

CodeId identify(const zend_op_array& code);
// Named functions are remembered by address, which the next request may use for others.
void forgetAddresses();

} // namespace rindow::opcodes
