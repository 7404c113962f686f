#pragma once

#include <cstdint>

namespace rindow::array {

// What a step does for each element. Its operands have one dtype, unless the comment says otherwise.
enum class Operation : uint8_t {
    // These have no operands, and never get memory. An element of a Position is the place at which it is read.
    Scalar,
    Position,
    // Of the function that combines two values.
    Argument,

    // A stored array as a whole, for the next three and for Map.
    Memory,
    // (position, memory)
    Gather,
    // (position, value, condition, memory)
    Scatter,
    // (position, value, memory): an atomic maximum.
    AtomicMax,

    // These give their first operand, unless they fail. (index, length) counts a negative index from the end.
    CheckIndex,
    CheckDivisor,
    CheckExponent,
    // Of a bool, which says that round() has left the dtype.
    CheckRounded,
    // A Cast to or from ints, which fails unless it keeps the value.
    CheckedCast,

    // From any dtype.
    Cast,
    Negate,
    Not,
    Abs,
    Sign,
    // The detail is its place in compiler::mathFunctions.
    Math,
    // PHP's round() of (float[, int64 digits]). The detail is a compiler::Rounding.
    Round,
    Add,
    Subtract,
    Multiply,
    Divide,
    Quotient,
    Remainder,
    Power,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    Minimum,
    Maximum,
    Less,
    LessEqual,
    Equal,
    NotEqual,
    // (bool, then, else)
    Where,
    // (seed, position[, least, most])
    Uniform,
    Normal,
    RandomInteger,
    // One operand of any dtype for each input of the callback, and then its arrays.
    Map,
    // A bool, and then the operands of a Map. Where that is false the callback is not called, and it gives 0.
    MapWhere,
};

constexpr bool isSource(Operation operation)
{
    return operation <= Operation::Argument;
}

constexpr bool isCheck(Operation operation)
{
    return operation >= Operation::CheckIndex && operation <= Operation::CheckedCast;
}

} // namespace rindow::array
