#pragma once

#include "array/graph/node.hpp"

// Views that add, drop, turn or repeat axes. A missing list of axes stands for all that the function could take.
namespace rindow::array {

// Returns the indexes of axes among `count`, where a negative one counts from the end. It refuses a repeated one.
Axes distinctAxes(size_t count, const Axes& axes, const char* parameter);

Array withoutAxes(const Array& source, const std::optional<Axes>& axes);
// The axes are those of the result.
Array withNewAxes(const Array& source, const Axes& axes);
Array withAxesMoved(const Array& source, const Axes& from, const Axes& to);
Array flipped(const Array& source, const std::optional<Axes>& axes);
// The diagonal becomes the last axis. A positive offset is above the main one.
Array diagonalOf(const Array& source, int64_t offset, int64_t rowAxis, int64_t columnAxis);

// These two are read-only, since one element stands in several places.
Array broadcastTo(const Array& source, const Shape& shape);
// The last axes count the windows, and new ones after them go through each.
Array windowsOf(const Array& source, const Shape& lengths);

} // namespace rindow::array
