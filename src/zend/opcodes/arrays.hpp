#pragma once

#include "zend/opcodes/context.hpp"

// Reading arrays and strings, and making private arrays. `name` is what a message calls the array.
namespace rindow::opcodes {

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
// PHP counts a negative offset from the end of a string.
ValueId fromStart(Context& context, const Operand& container, ValueId index);
// The same list or string, in a form that a variable can index.
const Operand& indexable(Context& context, const Operand& container);
// A view of a list or a string, or with none of the ints themselves. It must lie within that.
const Operand* sliceOf(Context& context, const Operand* list, ValueId start, ValueId length, ValueId step);

void requirePrivateRoom(Context& context, size_t count);
// These look through the instructions that made the array, so that literals stay literals.
ValueId extract(compiler::Builder& builder, ValueId array, ValueId position);
ValueId spanOf(compiler::Builder& builder, ValueId array, ValueId start, uint32_t count);
ValueId arrayOf(Context& context, Type type, std::vector<ValueId> elements);

// The Private that a value would make, with no value; or nothing if it is ragged or holds other than numbers or bools.
// That of a number has no shape.
std::optional<Operand> packedFormOf(const Operand& operand);
// The kind that can hold values of both kinds; Unusable if there is none.
Kind commonKind(Kind one, Kind other);
// A List or a Private as an array value of its own, with one part of elements of that kind; none if any will do.
ValueId packedValue(Context& context, const Operand& array, Kind element, size_t part);
// A Private of its own with a number or a row put at a position.
const Operand* withPacked(Context& context, const Operand& array, ValueId position, const Operand& value);
const Operand* packed(Context& context, const Operand& array);
// Copies a Shared into a private array. Its lengths then become constants of the code.
const Operand* privateCopyOf(Context& context, const Operand& array);
// Keeps an operand that holds other operands, and refuses one that holds too many.
const Operand* bounded(Context& context, Operand holder, bool mayHaveGrown = true);
// Null unless the item is a number, a bool or a rectangular private array.
const Operand* filled(Context& context, int64_t count, const Operand& item);

} // namespace rindow::opcodes
