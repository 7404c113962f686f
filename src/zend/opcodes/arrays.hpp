#pragma once

#include "zend/opcodes/context.hpp"

// Reading arrays and strings, and making private arrays. `name` is what a message calls the array.
namespace rindow::opcodes {

constexpr size_t maxPrivateElements = 4096;

size_t countIn(const std::vector<uint32_t>& shape);
ValueId lengthOf(Context& context, const Operand& container);
// count(), or else strlen().
const Operand* countOf(Context& context, const Operand& container, bool isOfString);
// A key as an int. It may still lie outside.
ValueId indexFrom(Context& context, const Operand& key);
ValueId checkedIndex(Context& context, const Operand& container, ValueId index, std::string_view name);
// The index lies within. For a Shared, rowAt() gives even an element as the place where it lies.
const Operand* elementAt(Context& context, const Operand& container, ValueId index);
Operand rowAt(Context& context, const Operand& container, ValueId index);
// A step of `??` or isset(). `container` may be an earlier step.
const Operand* lookUp(Context& context, const Operand& container, const Operand& key);
// What a Lookup leads to, once that is known to exist.
const Operand* foundBy(Context& context, const Operand& lookup);

// The Private that a value would make, with no value; or nothing if it is ragged or holds other than numbers or bools.
// That of a number has no shape.
std::optional<Operand> packedFormOf(const Operand& operand);
// What holds both; Unusable if nothing does.
Kind commonKind(Kind one, Kind other);
// A List or a Private as an array value of its own, whose elements are of that kind.
ValueId packedValue(Context& context, const Operand& array, Kind element);
const Operand* packed(Context& context, const Operand& array);
// Of a Shared, whose lengths then become part of the code.
const Operand* privateCopyOf(Context& context, const Operand& array);
// Keeps a List, unless it is too large.
const Operand* bounded(Context& context, Operand holder);
const Operand* filled(Context& context, int64_t count, const Operand& item);

} // namespace rindow::opcodes
