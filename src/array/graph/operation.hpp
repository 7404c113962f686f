#pragma once

#include <cstddef>
#include <cstdint>

// The rows of compiler/ir/operations.inc, as arrays see them.
namespace rindow::array {

// What a node does. Its operands have one dtype, unless the table says otherwise.
enum class Operation : uint8_t {
#define FUNCTION(id, ...) id,
#define ARITHMETIC(id, ...) id,
#define STEP(id, ...) id,
#include "compiler/ir/operations.inc"
};

enum class OperationKind : uint8_t {
    // It has no operands, and is never stored.
    Source,
    // Its last operand is a stored array, which it reads or writes at a computed position.
    Access,
    // It may fail.
    Check,
    Elementwise,
    // An element depends on many of its operands' elements, so it needs a kernel that is made for it.
    Collective
};

// How the dtype of an elementwise result follows from the common dtype of the operands.
enum class DTypeRule : uint8_t {
    Common,
    NoBools,
    NoFloats,
    // It is a logical operation on bools.
    OrForBools,
    AndForBools,
    Int8ForBools,
    // No floats, and bools count as int8.
    Ints,
    // Ints give the widest float.
    Ratio,
    Comparison,
    // These follow a function's MathResult. Ints become the least float that holds them, but are whole already.
    Float,
    Whole,
    TestOfFloat
};

struct OperationInfo {
    const char* name;
    OperationKind kind;
    uint16_t cost;
    // Only for a FUNCTION or an ARITHMETIC row.
    uint8_t arity = 0;
    DTypeRule rule = DTypeRule::Common;
};

extern const OperationInfo operations[];

inline const OperationInfo& infoOf(Operation operation)
{
    return operations[static_cast<size_t>(operation)];
}

} // namespace rindow::array
