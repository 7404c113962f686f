#pragma once

#include "zend/opcodes/context.hpp"

// Reading arrays and strings, and making private arrays. `name` is what a message calls the array.
namespace rindow::opcodes {

constexpr size_t maxPrivateElements = 4096;

size_t countIn(const std::vector<uint32_t>& shape);
ValueId lengthOf(Context& context, const Operand& container);
// Translates strlen() if `isOfString`, and else count().
const Operand* countOf(Context& context, const Operand& container, bool isOfString);
// Converts a key to an int, without checking its bounds.
ValueId indexFrom(Context& context, const Operand& key);
ValueId checkedIndex(Context& context, const Operand& container, ValueId index, std::string_view name);
// The index must be in bounds. For a Shared, rowAt() gives the address of an element without loading it.
const Operand* elementAt(Context& context, const Operand& container, ValueId index);
Operand rowAt(Context& context, const Operand& container, ValueId index);
// A step of `??` or isset(). `container` may be an earlier step.
const Operand* lookUp(Context& context, const Operand& container, const Operand& key);
// Reads the element of a Lookup, on a path where it is known to exist.
const Operand* foundBy(Context& context, const Operand& lookup);

// The Private that a value would make, with no value; or nothing if it is ragged or holds other than numbers or bools.
// That of a number has no shape.
std::optional<Operand> packedFormOf(const Operand& operand);
// The kind that can hold values of both kinds; Unusable if there is none.
Kind commonKind(Kind one, Kind other);
// A List or a Private as an array value of its own, whose elements are of that kind.
ValueId packedValue(Context& context, const Operand& array, Kind element);
const Operand* packed(Context& context, const Operand& array);
// Copies a Shared into a private array. Its lengths then become constants of the code.
const Operand* privateCopyOf(Context& context, const Operand& array);
// Keeps an operand that holds other operands, and refuses one that holds too many.
const Operand* bounded(Context& context, Operand holder);
const Operand* filled(Context& context, int64_t count, const Operand& item);

} // namespace rindow::opcodes
