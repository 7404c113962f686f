#pragma once

#include "array/operations/steps.hpp"

namespace rindow::signals {

// NumPy's interp(). It waits, to see that the points ascend. Null ends are the first and the last value.
array::Array interpolate(const cl::QueuePtr& queue, const array::Operand& x, const array::Operand& points,
                         const array::Operand& values, std::optional<double> left, std::optional<double> right);

} // namespace rindow::signals
