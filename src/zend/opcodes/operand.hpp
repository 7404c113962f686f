#pragma once

#include "compiler/ir/ir.hpp"
#include "zend/engine.hpp"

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
    // A value that must not be read. `text` says why, worded to follow the variable's name.
    Unusable,
    Null,
    Bool,
    Int,
    Float,
    // A float with no fraction, which may be an index.
    Whole,
    // In PHP an int or a float; here a float.
    Mixed,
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
    // For an Object or a Class, `id` is the probe that finds it.
    Object,
    Class,
    // `id` is the probe of the function, or of the one that it was written in. Then `items` are its captures.
    Callable,
    // An object of the class `text`, made from `items` on line `id` of file `depth`.
    Exception,
    // The variable `id`, or its element at the indexes in `items`.
    Reference,
    // An element that exists if `value` holds: `items` are the array, a sample of the element, and the indexes.
    Lookup,
    // A foreach over items[0], at the index `value`.
    Cursor
};

// What a PHP value is known to be while a kernel is translated. Once made, it never changes.
struct Operand {
    bool isFloat() const { return kind >= Kind::Float && kind <= Kind::Mixed; }
    bool isNumber() const { return kind == Kind::Int || isFloat(); }
    bool isScalar() const { return kind >= Kind::Bool && kind <= Kind::Letter; }
    bool isArray() const
    {
        return kind == Kind::List || kind == Kind::Private || (kind == Kind::Shared && element != Kind::Letter);
    }
    bool isString() const
    {
        return kind == Kind::Letter || kind == Kind::Text || (kind == Kind::Shared && element == Kind::Letter);
    }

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
};

// A call whose arguments are being gathered. Those that were skipped by name are null.
struct Call {
    const Operand* callee;
    std::vector<const Operand*> arguments;
    // Where `new` puts its object.
    uint32_t result = none;
    bool wantsReference = false;
    // From PHP 8.4 on, the code that a frameless call runs in place of the function.
    void* handler = nullptr;
};

// All that an item holds at one point, through every call that it is in.
struct State {
    std::vector<const Operand*> variables;
    std::vector<std::pair<uint32_t, const Operand*>> temporaries;
    std::vector<Call> calls;
};

// Names the operand's type for a message, as in "an array".
const char* describe(const Operand& operand);

} // namespace rindow::opcodes
