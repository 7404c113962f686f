#pragma once

#include "zend/opcodes/context.hpp"

// A Reference is the way to a place. That is PHP's meaning until the array around the place is copied or replaced,
// since in PHP a copy shares the element, and a new array lets go of it. These refuse the code that could tell.
namespace rindow::opcodes {

// Returns the reference for a variable or a parameter to hold. Its place must exist.
const Operand* lend(Context& context, const Operand& reference);
// It passes over any value that is no array of the item's own.
void noteCopy(Context& context, const Operand& array);
void checkWrite(Context& context, const Operand& reference);
// Whether the value holds a closure that has captured one of those variables by reference.
bool capturesAny(const Context& context, const Operand* value, uint32_t first, uint32_t last);

Staleness stalenessOf(const Operand& operand);
const Operand* staleReference(Context& context, Staleness staleness);

} // namespace rindow::opcodes
