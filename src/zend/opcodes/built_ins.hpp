#pragma once

#include "zend/opcodes/context.hpp"

namespace rindow::opcodes {

// One of PHP's functions, or a method of Grid, Group, Atomic or Philox. Any other is refused.
const Operand* callBuiltIn(Context& context, const Call& call);
// For those methods, by the names of the class and the method. Null for any other.
const Operand* callIntrinsic(Context& context, const Call& call, std::string_view type, std::string_view method);

} // namespace rindow::opcodes
