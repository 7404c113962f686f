#pragma once

#include "compiler/ir/ir.hpp"
#include "zend/engine.hpp"

#include <cmath>
#include <variant>

namespace rindow::opcodes {

using compiler::BlockId;
using compiler::Fault;
using compiler::FaultKind;
using compiler::Instruction;
using compiler::none;
using compiler::Op;
using compiler::Type;
using compiler::ValueId;

enum class Kind : uint8_t {
    Unset,
    // A value that must not be read. `text` says why, worded to follow the variable's name. `depth` is a Staleness.
    Unusable,
    Null,
    Bool,
    Int,
    Float,
    // A float with no fraction, which may be an index.
    Whole,
    // An int or a float. `value` has it as a float, and `integer` has it exactly where `isInteger` holds.
    Mixed,
    // An int or a float, of which only the float is kept.
    Number,
    // A string of one byte, as its code.
    Letter,
    // A literal string.
    Text,
    // An array whose `items` are known one by one.
    List,
    // An array of one item's own: the elements of `value` from `offset` on.
    Private,
    // The elements of the function's array `id` from `offset` on.
    Shared,
    // A list of one item's own, with `value` elements and room for shape[0]. They have the form items[0], and each of
    // their leaves lies in one of the `columns`, from the position `offset` on.
    Table,
    // `value` elements of the list items[0], from `offset` on and `step` apart. With no list, those positions
    // themselves. It is a string if `element` is Letter, and then `depth` is a LetterCase.
    Slice,
    // The values of the array that the probe `id` finds, which are not just numbers. Only a Slice holds one.
    Column,
    // An array whose `keys` and `items` are known one by one.
    Record,
    // An array whose values and keys are the lists items[0] and items[1]. `value` is its greatest int key, or
    // INT64_MIN. A long one from outside also has its keys in ascending order, and the position of each.
    Map,
    // The one of `items` whose position is `value`. They are its cases, and none is a Union.
    Union,
    // An object whose properties are `items`, in the order of their slots. `id` is the probe of its class's layout.
    Instance,
    // A string that only an exception can take: `items` are printed by the conversions of sprintf() in `keys`, or
    // else by the function `text`.
    Message,
    // For an Object or a Class, `id` is the probe that finds it.
    Object,
    Class,
    // `id` is the probe of the function, or of the one that it was written in. `items` are its captures if the
    // kernel has made it, and then its $this, if that is an Instance.
    Callable,
    // An object of the class `text`, made from `items` on line `id` of file `depth`.
    Exception,
    // The variable `id`, or what the keys and Properties in `items` lead to. An Unset key appends. Once it is lent,
    // `depth` is how deeply arrays nest in what it refers to.
    Reference,
    // The property `text`, as the function of the probe `id` sees it.
    Property,
    // An element that exists if `value` holds: `items` are the array, a sample of the element, and the indexes.
    Lookup,
    // A foreach over the values items[0] and any keys items[1], at the position `value`. By reference,
    // items[0] is the Reference of the array.
    Cursor
};

enum class LetterCase : uint8_t { Kept, Lower, Upper };

// A variable that may still be a reference, as after `foreach (… as &$value)`, and whether its array has been copied
// since. The copy shares that element.
enum Staleness : uint8_t { NotStale, Stale, StaleAndCopied };

using Key = std::variant<int64_t, std::string>;

// Each `new` gets a serial number, from 1 on. An Instance is one of the objects from `first` to `last`.
struct Births {
    uint32_t first = 0;
    uint32_t last = 0;
};

// What a PHP value is known to be while a kernel is translated. Once made, it never changes.
struct Operand {
    bool isFloat() const { return kind >= Kind::Float && kind <= Kind::Number; }
    bool isNumber() const { return kind == Kind::Int || isFloat(); }
    bool isScalar() const { return kind >= Kind::Bool && kind <= Kind::Letter; }
    bool isArray() const { return kind >= Kind::List && kind <= Kind::Map && !isString(); }
    bool hasKeys() const { return kind == Kind::Record || kind == Kind::Map; }
    bool isString() const
    {
        return kind == Kind::Letter || kind == Kind::Text ||
               ((kind == Kind::Shared || kind == Kind::Slice) && element == Kind::Letter);
    }
    // A number is held in one value, and a Mixed in three. So are the elements of a Private.
    size_t partCount() const { return (kind == Kind::Private ? element : kind) == Kind::Mixed ? 3 : 1; }
    ValueId& part(size_t at) { return at == 0 ? value : (at == 1 ? integer : isInteger); }
    ValueId part(size_t at) const { return at == 0 ? value : (at == 1 ? integer : isInteger); }

    Kind kind = Kind::Unset;
    ValueId value = none;
    // The kind of the elements of a Private or a Shared, and the position of the first.
    Kind element = Kind::Unset;
    ValueId offset = none;
    // The lengths of a Private, and how many dimensions of a Shared have been indexed.
    std::vector<uint32_t> shape = {};
    uint32_t depth = 0;
    // For a Shared: whether PHP holds it by value, and whether the kernel itself has assigned it or passed it on.
    bool isCopy = true;
    bool isPassedOn = false;
    uint32_t id = none;
    std::vector<const Operand*> items = {};
    std::string text = {};
    const zend_function* function = nullptr;
    ValueId integer = none;
    ValueId isInteger = none;
    ValueId step = none;
    std::vector<ValueId> columns = {};
    std::vector<Key> keys = {};
    Births births = {};
    // A literal, or a list of array_fill(), in which an index that is outside is most likely a mistake.
    bool keepsLength = false;
    // An Instance that stands for an object from outside.
    bool isFrozen = false;
    // For a string that the kernel has joined: the same as a Message.
    const Operand* message = nullptr;
};

class Caller;

// A call whose arguments are being gathered. Those that were skipped by name are null.
struct Call {
    const Operand* callee;
    std::vector<const Operand*> arguments;
    // Where `new` puts its object.
    uint32_t result = none;
    // The arguments that follow `arguments`, once a list of unknown length has been spread.
    const Operand* rest = nullptr;
    bool wantsReference = false;
    // From PHP 8.4 on, the code that a frameless call runs in place of the function.
    void* handler = nullptr;
    // The frame that has started it.
    const Caller* sender = nullptr;
};

// All that an item holds at one point, through every call that it is in.
struct State {
    std::vector<const Operand*> variables;
    std::vector<std::pair<uint32_t, const Operand*>> temporaries;
    std::vector<Call> calls;
};

inline Kind floatKindOf(double number)
{
    return std::isfinite(number) && std::trunc(number) == number ? Kind::Whole : Kind::Float;
}

// A List or a Record with the keys of the array, and no items yet.
Operand formOfKeys(HashTable* array);
// Names the operand's type for a message, as in "an array".
const char* describe(const Operand& operand);

} // namespace rindow::opcodes
