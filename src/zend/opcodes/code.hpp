#pragma once

#include "zend/value.hpp"

namespace rindow::opcodes {

// Identifies code by its content, across the requests of this thread. Different code never has the same id.
using CodeId = uint64_t;

CodeId identify(const zend_op_array& code);
// Named functions are remembered by address, which the next request may use for others.
void forgetAddresses();

} // namespace rindow::opcodes
