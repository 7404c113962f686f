#pragma once

#include "cl/core/dtype.hpp"
#include "compiler/ir/fault.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <utility>
#include <vector>

// The compiler's intermediate form: what one work-item does, in static single assignment (SSA) form.
namespace rindow::compiler {

using ValueId = uint32_t;
using BlockId = uint32_t;
constexpr uint32_t none = UINT32_MAX;

// An Int has 64 bits. A Plan says where 32 bits are enough.
enum class Type : uint8_t { Void, Bool, Int, Float32, Float64 };

inline bool isFloat(Type type)
{
    return type == Type::Float32 || type == Type::Float64;
}

// What a number comes from, which decides the width of the floats that are computed from it. The later one wins.
enum class Precision : uint8_t {
    // Literals and constants alone.
    Literal,
    // PHP's own numbers, or ints that a float32 holds.
    Weak,
    // An element of float32 or float16.
    Single,
    // An element that float32 cannot hold: a float64, or an int of 32 or 64 bits.
    Double
};

inline Precision precisionOf(const cl::DType& element)
{
    if (element.isFloating()) {
        return element.size == sizeof(double) ? Precision::Double : Precision::Single;
    }
    return element.size >= sizeof(int32_t) ? Precision::Double : Precision::Weak;
}

enum class Op : uint8_t {
    Constant,
    // `index` is its place in Function::inputs.
    Input,
    // One operand for each predecessor of its block.
    Phi,
    // `index` is the dimension. They count from 0: drivers are given no offset, as NVIDIA cuts it to 32 bits.
    GlobalIndex,
    LocalIndex,
    GroupIndex,

    // On ints these never wrap: they have a fault for overflow, or are known to fit. A divisor of ints is not 0.
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Abs,
    // Of ints only. A count of bits is not negative, and may exceed 63.
    Min,
    Max,
    ShiftLeft,
    ShiftRight,
    // Of ints or of bools.
    And,
    Or,
    Xor,
    Not,
    // The float that PHP's `/` gives for two ints.
    Ratio,
    // The int that PHP gets by rounding that. `index` is a Rounding.
    Quotient,
    // `index` is its place in mathFunctions.
    Math,
    // PHP's round() of (float, digits), for digits within maxRoundedDigits. `index` is Nearest or PreRounded.
    Round,
    // As a cast in PHP.
    Convert,
    // The low bits of an int, as the dtype whose code is `index`.
    Wrap,
    // A function of the emitter's library, which reads no memory. `index` is its place in Function::callees.
    Call,
    Equal,
    NotEqual,
    Less,
    LessEqual,
    // (index, length)
    Within,
    Select,

    // The checks return their first operand if they pass.
    // (index, length, the index as it was written)
    CheckIndex,
    CheckNonZero,
    // (value, least, most)
    CheckBetween,
    // (value, condition)
    CheckThat,
    // A float that must not round to infinity in the dtype whose code is `index`.
    CheckMagnitude,
    // The int of a float that must be whole, and fit that dtype.
    CheckedWhole,

    // On Function::arrays[array]: (position), (position, value), (position, value[, expected]). `index` is an AtomicOp.
    // A Load whose `index` is 1 takes one of four aligned floats: (first position, lane).
    Load,
    Store,
    Atomic,

    // Private arrays are values too. (element), (elements...), (array, position), (array, position, value).
    // The last two also take and put whole rows.
    Fill,
    Pack,
    Extract,
    Insert,

    Barrier,
    // `index` is a CollectiveOp.
    Collective,
    // (seed, counter[, least, most])
    RandomUniform,
    RandomNormal,
    RandomInteger,
};

// Before 8.4, PHP's round() is PreRounded: it first rounds to 15 significant digits.
enum class Rounding : uint8_t { TowardZero, Down, Up, Nearest, PreRounded };
// Greater powers of ten are not exact in float64.
constexpr int64_t maxRoundedDigits = 22;
enum class AtomicOp : uint8_t { Add, Min, Max, And, Or, Xor, Exchange, CompareExchange };
enum class CollectiveOp : uint8_t { Sum, Min, Max, PrefixSum };

// The first inputs of every function describe the range, with one of each of these for each dimension.
enum class RangeInput : uint8_t { Offset, Size, GroupCount, GroupSize };
constexpr uint32_t rangeInputCount = 12;

constexpr uint32_t inputFor(RangeInput what, uint32_t dimension)
{
    return static_cast<uint32_t>(what) * 3 + dimension;
}

struct Instruction {
    // The input that is its value, or that an index lies below; else none.
    uint32_t inputRead() const
    {
        if (op == Op::LocalIndex || op == Op::GroupIndex) {
            return inputFor(op == Op::LocalIndex ? RangeInput::GroupSize : RangeInput::GroupCount, index);
        }
        return op == Op::GlobalIndex ? inputFor(RangeInput::Size, index) : (op == Op::Input ? index : none);
    }
    bool isArray() const { return length != none; }
    bool givesFirstOperand() const { return op >= Op::CheckIndex && op <= Op::CheckMagnitude; }
    bool isBarrier() const { return op == Op::Barrier || op == Op::Collective; }
    bool hasEffect() const { return op == Op::Store || op == Op::Atomic || isBarrier(); }

    Op op = Op::Constant;
    // For a private array, the type of its elements.
    Type type = Type::Void;
    std::vector<ValueId> operands;
    uint32_t index = 0;
    uint32_t array = none;
    uint32_t length = none;
    uint32_t fault = none;
    // A constant. A float keeps all its digits until it is emitted.
    int64_t integer = 0;
    double real = 0;
    BlockId block = none;
    Location location;
    // The PHP variable that held it, as an index into Function::names.
    uint32_t name = none;
};

enum class Terminator : uint8_t { Jump, Branch, Return, Throw };

// Each successor of a Branch has no other predecessor. The first is taken if the condition holds.
struct Block {
    std::vector<ValueId> phis;
    std::vector<ValueId> values;
    std::vector<BlockId> predecessors;
    std::vector<BlockId> successors;
    Terminator terminator = Terminator::Return;
    // The condition of a Branch, what a Throw reports, or what a routine returns.
    ValueId operand = none;
    uint32_t fault = none;
};

// Memory that work-items share.
struct Array {
    std::string name;
    const cl::DType* dtype = nullptr;
    // The number of elements in local memory, or none for global memory.
    uint32_t localLength = none;
    bool isRead = false;
    bool isWritten = false;
    Precision precision = Precision::Weak;

    // It gets the lists that a routine returns. Nothing reads it, so a stage may store there what a later one corrects.
    bool isResult = false;

    bool isLocal() const { return localLength != none; }
};

// A number that is known at each launch.
struct Input {
    std::string name;
    Type type = Type::Int;
    Precision precision = Precision::Weak;
};

// The rows of the table of workarounds that change the code. But for the last, the defaults suit any driver.
struct DriverWorkarounds {
    bool operator==(const DriverWorkarounds& other) const
    {
        return simpleBarriers == other.simpleBarriers && hiddenArgumentsFirst == other.hiddenArgumentsFirst &&
               noLiteralZeroDivisor == other.noLiteralZeroDivisor && cautious32Bits == other.cautious32Bits &&
               askForVectors == other.askForVectors && hideQuotients == other.hideQuotients;
    }

    bool simpleBarriers = false;
    bool hiddenArgumentsFirst = false;
    bool noLiteralZeroDivisor = true;
    bool cautious32Bits = true;
    bool askForVectors = false;
    bool hideQuotients = false;
};

struct Function {
    Instruction& operator[](ValueId value) { return values[value]; }
    const Instruction& operator[](ValueId value) const { return values[value]; }
    ValueId result() const { return exit != none ? blocks[exit].operand : none; }
    bool storesResult(const Instruction& made) const { return made.op == Op::Store && arrays[made.array].isResult; }
    bool canRepeat(const Instruction& made) const { return !made.hasEffect() || storesResult(made); }
    [[noreturn]] void refuse(Location where, Pieces message) const
    {
        throw Refusal(join(message), files[where.file], where.line);
    }

    // A deque, so that a reference to an instruction stays valid while more are added.
    std::deque<Instruction> values;
    // The first is the entry, and holds the constants and inputs.
    std::vector<Block> blocks;
    std::vector<Array> arrays;
    std::vector<Input> inputs;
    std::vector<Fault> faults;
    std::vector<std::string> names;
    std::vector<std::string> files;
    std::vector<std::string_view> callees;
    // A routine is a function that a kernel calls for one element. It returns from the block `exit`, and its arguments
    // are the first `argumentCount` inputs after those of the range.
    BlockId exit = none;
    uint32_t argumentCount = 0;
    // Where the range is padded to whole groups: for each dimension, the first index that must not run.
    std::vector<ValueId> ends;
    // Where the range has an offset: that of each dimension, for reports.
    std::vector<ValueId> offsets;
    // If the kernel uses groups: the number of items in each, in all and along each dimension.
    uint32_t groupItems = 0;
    std::array<uint32_t, 3> groupSides{};
    // The device has float64.
    bool hasDouble = true;
    DriverWorkarounds workarounds;
};

} // namespace rindow::compiler
