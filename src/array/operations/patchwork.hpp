#pragma once

#include "array/operations/steps.hpp"

// Results that are made of a few views of a source. Where the host can copy those at once, that takes far less time
// than computing a position for each element. Otherwise these functions return nothing.
namespace rindow::array {

// Neighbours along an axis of the result, which come from the source's indexes `first`, `first + step` and so on.
struct Run {
    int64_t length;
    int64_t first;
    int64_t step;
    // They have the filling instead.
    bool isFilled;
};
using Runs = SmallVector<Run, 4>;

constexpr size_t maxPatches = 256;

// Each way to take one run of each axis is a patch. `filling` is a lone number.
std::optional<Array> copiedInRuns(const Array& source, const Shape& shape, FunctionRef<Runs(size_t axis)> runsAlong,
                                  const Array* filling = nullptr);

// Whether each element is repeated before the next one comes, or each axis as a whole.
enum class Repeats : uint8_t { Elements, Axes };
// Each length of the shape is a multiple of the source's.
std::optional<Array> copiedRepeatedly(const Array& source, const Shape& shape, Repeats repeats);

} // namespace rindow::array
