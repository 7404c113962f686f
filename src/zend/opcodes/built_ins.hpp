#pragma once

#include "zend/opcodes/context.hpp"

namespace rindow::opcodes {

// True for the commonest of the functions that need no library.
bool isTranslatedDirectly(std::string_view name);
// Translates a call of one of PHP's functions, or of a method of Grid, Group, Atomic or Philox. It refuses any other.
const Operand* callBuiltIn(Context& context, const Call& given);
// Translates a call of a method of Grid, Group, Atomic or Philox. Returns null for any other method.
const Operand* callIntrinsic(Context& context, const Call& call, std::string_view type, std::string_view method);

} // namespace rindow::opcodes
