#pragma once

#include "zend/opcodes/context.hpp"

// Values that are made of others. Their code calls itself in every direction, as an element can be anything.
namespace rindow::opcodes {

// forms.cpp
// A form is an operand whose values mean nothing. Its leaves are the values that an operand of that form has.

// A form that can hold both, which is `one` itself if that can. In a loop, `other` is what comes of a round.
const Operand* commonForm(Context& context, const Operand* one, const Operand* other, bool isInLoop = false);
// The form of a Table that can hold the list, with at least that room; null if there is none.
const Operand* tableFormOf(Context& context, const Operand& list, uint32_t capacity);
// Whether all but their items, values and kinds of number are the same.
bool haveSameFrame(const Context& context, const Operand& one, const Operand& other);
// The position of the case that holds the operand as it is, or their count.
size_t holderAmong(Context& context, const std::vector<const Operand*>& cases, const Operand* operand);

// leaves.cpp

// `value` is none where any will do, and `length` is none unless it is an array.
struct Leaf {
    ValueId value;
    Type type;
    uint32_t length;
};

// The leaves of `operand`, converted as the form needs them. With no operand, any will do.
std::vector<Leaf> leavesOf(Context& context, const Operand* operand, const Operand& form);
ValueId valueOf(Context& context, const Leaf& leaf);
// Fills a form with the leaves that `next` gives. With a position, those are columns.
const Operand* withLeaves(Context& context, const Operand* form, FunctionRef<ValueId()> next, ValueId position = none);
const Operand* inForm(Context& context, const Operand& operand, const Operand* form);

// cases.cpp

// Translates each way on a path of its own, and joins them. The first whose test holds is taken, or else the last.
const Operand* choose(Context& context, size_t count, FunctionRef<ValueId(size_t)> test,
                      FunctionRef<const Operand*(size_t)> way);
const Operand* either(Context& context, ValueId condition, FunctionRef<const Operand*()> ifTrue,
                      FunctionRef<const Operand*()> ifFalse);
// Calls `each` for each case of a Union, and for any other operand once. Where only some types are refused, the item
// fails instead, since the program has most likely ruled those out.
const Operand* byCases(Context& context, const Operand& operand, FunctionRef<const Operand*(const Operand&)> each);
const Operand* byCases(Context& context, std::vector<const Operand*> operands,
                       FunctionRef<const Operand*(const std::vector<const Operand*>&)> each);
// The same for a test, with no branches where the cases read no memory.
ValueId testCases(Context& context, const Operand& operand, FunctionRef<ValueId(const Operand&)> test);
ValueId isNull(Context& context, const Operand& operand);
// The operand, on a path where it is known not to be the case of that kind.
const Operand* withoutCase(Context& context, const Operand& operand, Kind kind);
const Operand* unionOf(Context& context, std::vector<const Operand*> cases, ValueId tag);
ValueId isEqual(Context& context, ValueId one, ValueId other);
ValueId eitherHolds(Context& context, ValueId one, ValueId other);

// mixed.cpp

// One of the values that hold a number or a Private, as one of that kind would have it; none if any will do.
ValueId partOf(Context& context, const Operand& number, Kind kind, size_t part);
Type typeOfPart(const Context& context, Kind kind, size_t part);
// Gives a Mixed its int, from `rounded`, which is what the operator makes of floats. ZEND_BOOL stands for abs().
const Operand* exactResult(Context& context, uint8_t opcode, const Operand& left, const Operand& right,
                           ValueId rounded);
const Operand* asMixed(Context& context, const Operand& integer);
const Operand* exactRatio(Context& context, ValueId ratio);
Operand selectNumber(Context& context, ValueId condition, const Operand& then, const Operand& otherwise);

// keys.cpp

// A key as an array keeps it: an int, or a string that spells none.
const Operand* asKey(Context& context, const Operand& key);
std::optional<Key> constantKey(const Context& context, const Operand& key);
// These are lists.
const Operand* keysOf(Context& context, const Operand& array);
const Operand* valuesOf(Context& context, const Operand& array);
const Operand* asMap(Context& context, const Operand& array);
const Operand* mapOf(Context& context, const Operand* values, const Operand* keys, ValueId topKey);
// Where among its values the array has the key, which has been through asKey(); outside them if it has none such.
ValueId positionOf(Context& context, const Operand& array, const Operand& key);
ValueId hasKey(Context& context, const Operand& array, const Operand& key);
const Operand* readElement(Context& context, const Operand& container, const Operand& key, std::string_view name);
// A step of `??` or isset(). `container` may be an earlier step.
const Operand* lookUp(Context& context, const Operand& container, const Operand& key);
// Reads the element of a Lookup, on a path where it is known to exist.
const Operand* foundBy(Context& context, const Operand& lookup);
// The same on any path. Any other operand is returned as it is.
const Operand* foundOrNull(Context& context, const Operand& lookup);

// growth.cpp

// Makes the new element from the old one, which is null if there was none.
using Change = FunctionRef<const Operand*(const Operand*)>;
// The same list, as one whose elements can be written.
const Operand* writable(Context& context, const Operand& list);
const Operand* appended(Context& context, const Operand& array, const Operand* value);
// Adds the entries of `more` as `...` does.
const Operand* spreadInto(Context& context, const Operand& array, const Operand& more);
// Whether writing to that key of a list is meant to add an element.
bool growsAt(Context& context, const Operand& list, const Operand& key);
const Operand* withEntry(Context& context, const Operand& array, const Operand& given, Change change);
// The position must be in bounds.
const Operand* withValueAt(Context& context, const Operand& list, ValueId position, const Operand* value);

// capacities.cpp

// Finds the writes that make lists grow, and gives those lists room, for the next attempt.
void chooseCapacities(Context& context, const Bindings& bindings);

// outside.cpp

// A short string from outside as a literal, so that another is translated anew. Any other operand stays as it is.
const Operand& asLiteral(Context& context, const Operand& operand);
const Operand* elementOfColumn(Context& context, const Operand& column, ValueId position);

// objects.cpp

// The probe of the layout of the class that a probe finds, or whose object it finds.
uint32_t layoutProbeOf(Context& context, uint32_t probe);
// Null unless the operand is an object.
zend_class_entry* classOf(const Context& context, const Operand& operand);
bool isEnumCase(const Context& context, const Operand& operand);
// An object with the defaults of a class, or a read-only one with the properties of an Object.
const Operand* instanceFrom(Context& context, const Operand& source);
// Unset if it has no such property that can be read.
const Operand* propertyOf(Context& context, const Operand& object, const Operand& property);
// `isLast` says that the change is to this object, and not to one that it holds.
const Operand* withProperty(Context& context, const Operand& object, const Operand& property, bool isLast,
                            Change change);
// from(), tryFrom() or cases().
const Operand* callEnumMethod(Context& context, const Call& call);

// references.cpp

// Returns the reference for a variable or a parameter to hold. Its place must exist.
const Operand* lend(Context& context, const Operand& reference);
// It passes over any value that is no array of the item's own.
void noteCopy(Context& context, const Operand& array);
void checkWrite(Context& context, const Operand& reference);
// Whether the value holds a closure that has captured one of those variables by reference.
bool capturesAny(const Context& context, const Operand* value, uint32_t first, uint32_t last);

Staleness stalenessOf(const Operand& operand);
const Operand* staleReference(Context& context, Staleness staleness);

// declared_types.cpp

// Converts as PHP does for a declared type. `what` starts a refusal.
const Operand* asDeclared(Context& context, const Operand* value, zend_type type, zend_class_entry* scope,
                          bool isStrict, Pieces what);

// texts.cpp

const Operand* concatenated(Context& context, const std::vector<const Operand*>& parts);
const Operand* formatted(Context& context, const std::vector<const Operand*>& arguments);
// The string that one of PHP's functions gives, as a Message.
const Operand* printedBy(Context& context, std::string_view function, std::vector<const Operand*> arguments);

// throwing.cpp

[[noreturn]] void raise(Context& context, const Operand& exception);

// primitives.cpp

// Translates one of the functions on which the library is built.
const Operand* callPrimitive(Context& context, std::string_view name, const std::vector<const Operand*>& arguments);

// results.cpp

// Ends a callback. Its result is null if it always throws.
void giveBack(Context& context, const Operand* given, Bindings& bindings);

} // namespace rindow::opcodes
