#pragma once

#include "array/operations/reductions.hpp"

// Quantiles of each line or group, from a sort. The result has the dtype of a mean, and the axes of `shares` first.
namespace rindow::array {

// It passes over `how.ddof`. With one line it waits.
Array quantilesAlong(const Array& source, const HostArray& shares, const Reducing& how);
// Each run of a stored array ascends, and has `counts` elements from `starts` on. The two are int64 and broadcast.
// A run that ends in NaN gives NaN, and so does an empty one that starts with it.
Array quantilesOfRuns(const Array& runs, const Array& starts, const Array& counts, const HostArray& shares);

} // namespace rindow::array
