#pragma once

#include "array/operations/steps.hpp"

// Running totals along an axis, and differences, which undo a running sum.
namespace rindow::array {

// Without an axis, these go through the flattened source. A product of floats on the device waits for its result.
Array runningSum(const Array& source, std::optional<int64_t> axis);
Array runningProduct(const Array& source, std::optional<int64_t> axis);
// Takes the difference of neighbours, `order` times over. That of bools is whether they differ.
Array differences(const Array& source, int64_t order, int64_t axis);

} // namespace rindow::array
