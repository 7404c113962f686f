#pragma once

#include "array/operations/steps.hpp"
#include "support/function_ref.hpp"

#include <bitset>

// Work on sliding windows, in a time that hardly grows with their length. A view has windows if two of its axes have
// the same stride.
namespace rindow::array {

using AxisSet = std::bitset<maxAxes>;

// Returns what `elementwise` makes of the source. Of windows, it makes each element once, and windows of the result.
Array underWindows(const Array& source, FunctionRef<Array(const Array&)> elementwise);
// Reduces one of those axes to the length 1, if it goes through many windows. The kind gives no index.
std::optional<Array> totalsOfWindows(const Array& terms, AxisSet axes, ReductionKind kind);

} // namespace rindow::array
