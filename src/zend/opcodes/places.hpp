#pragma once

#include "zend/opcodes/context.hpp"

// Variables and elements, as the targets of assignments and references.
namespace rindow::opcodes {

// Returns the operand, and refuses one that is Unset or Unusable.
const Operand& usable(Context& context, const Operand* operand, const std::string& name);
// The same for a property.
const Operand* readProperty(Context& context, const Operand& object, const Operand& property);
// A Reference's `text` is the name of its variable.
const Operand* valueAt(Context& context, const Operand& reference);
const Operand* elementOf(Context& context, const Operand& reference, const Operand& key);
// `exists` says that the place has just been read.
void assign(Context& context, const Operand& reference, const Operand* value, bool exists = false);
// The operand for a PHP copy of a value. `isKept` says that the copy outlives a call or a loop.
const Operand* copyOf(Context& context, const Operand* value, bool isKept);

// The element of a Buffer or of local memory that a reference means, if it means one, and which is about to be written.
std::optional<Operand> sharedElementAt(Context& context, const Operand& reference);
// Converts and checks a number for a store, by the rule of HostBuffer. With `wraps`, an int need not fit the dtype.
ValueId storable(Context& context, const Operand& element, const Operand& value, bool wraps);

} // namespace rindow::opcodes
