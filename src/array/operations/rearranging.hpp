#pragma once

#include "array/operations/steps.hpp"

// Copies whose elements come from other places of the source. Unless the host makes one at once, as patchwork.hpp
// explains, it is a step that computes where to read, so it fuses.
namespace rindow::array {

// Returns each element's index along one axis of a shape, as int64. It is good only as an operand.
Array indexesAlong(const cl::QueuePtr& queue, const Shape& shape, size_t axis);
// Divides int64 from 0 up to `end` by a positive number, and takes far less time than a Quotient step.
Array quotientOfIndexes(const Array& indexes, int64_t end, int64_t divisor);
// Returns each index of a vector of int64 as often as that says. The vector is not empty. It waits.
Array indexesOfRuns(const Array& counts);

// Without axes, it rolls the flattened source.
Array rolled(const Array& source, const Axes& shifts, const std::optional<Axes>& axes);
// Without an axis, it repeats the elements of the flattened source. It waits for a count of each element.
Array repeated(const Array& source, const Operand& counts, std::optional<int64_t> axis);
Array tiled(const Array& source, const Axes& counts);

enum class PadMode : uint8_t { Constant, Edge, Reflect, Symmetric, Wrap };
// `widths` broadcasts to [axes, 2]: what is added before and after each axis. `value` is a lone number.
Array padded(const Array& source, const HostArray& widths, PadMode mode, const Operand& value);

} // namespace rindow::array
