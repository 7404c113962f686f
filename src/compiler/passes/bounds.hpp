#pragma once

#include "compiler/ir/ir.hpp"
#include "compiler/passes/interval.hpp"

// What one instruction gives, from what is known of its operands. A bool is 0 or 1, and an array has the bounds of all
// its elements. Floats are followed only to show that a divisor is not 0: see boundsOfFloat().
namespace rindow::compiler {

// What may be left out of the code for a value.
enum Trait : uint8_t {
    // The value fits 32 bits.
    Narrow = 1,
    // Its check cannot fail.
    Safe = 2,
    // Its operands avoid the cases in which PHP and C differ, such as a shift by 64.
    Plain = 4,
    // It divides numbers that are not negative.
    Unsigned = 8,
    // No item computes it, so any code for it will do.
    Unreached = 16,
};
constexpr uint8_t allTraits = Narrow | Safe | Plain | Unsigned;

struct Bounds {
    Interval values;
    uint8_t traits = 0;
};

// For a float, a `low` of 0 means not negative, and a higher one is an exponent that it reaches. A `high` of -1 means
// below 0. NaN is always possible.
Interval boundsOfFloat(double number);
Interval boundsOfType(Type type);
Interval boundsOfDType(const cl::DType& dtype);

// The transfer function of any instruction but a phi. `operands` has an interval for each of its operands, and `inputs`
// one for each input of the function.
Bounds boundsOf(const Function& function, const Instruction& instruction, const Interval* operands,
                const std::vector<Interval>& inputs);

} // namespace rindow::compiler
