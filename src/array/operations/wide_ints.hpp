#pragma once

#include "array/operations/steps.hpp"
#include "support/function_ref.hpp"

// On a device with no float64, an int of 32 or 64 bits loses digits as a float. These round only what is left of it
// after a sum or a difference, so that the result is as accurate as a float32 can be.
namespace rindow::array {

// A float beyond this is not taken as an int.
constexpr double maxExactWhole = 0x1p62;

bool lacksFloatFor(const Array& source);

// Returns `ints` minus `others`, which are int64 or of the same dtype, and broadcast with them.
Array floatOfDifference(const Array& ints, const Array& others);
// Returns `ints` minus floats. The sign of the result is exact.
Array differenceFromFloats(const Array& ints, const Operand& floats);
Array sumWithFloats(const Array& ints, const Operand& floats);
// Rounds each float up to an int64, so that the same ints are less than both.
Array ceilingsOf(const cl::QueuePtr& queue, const Operand& floats);
// `sum` is given int64 that do not overflow when it adds them up.
Array floatOfExactSum(const Array& ints, FunctionRef<Array(const Array&)> sum);

} // namespace rindow::array
