#pragma once

#include "array/operations/reductions.hpp"

// Quantiles of each line or group. The result has the dtype of a mean, and the axes of `shares` first.
namespace rindow::array {

// It passes over `how.ddof`, and may wait.
Array quantilesAlong(const Array& source, const HostArray& shares, const Reducing& how);
// True if runs of that mean length are worth a selection each, which takes the host or a CPU less time than a sort.
bool isWorthSelecting(int64_t length);
// The runs of a vector, in any order, end at those places. The result is [shares, runs]. It waits.
Array selectedInRuns(const Array& runs, const std::vector<int64_t>& ends, const HostArray& shares, bool skipsNan);
// Each run of a stored array ascends, and has `counts` elements from `starts` on. The two are int64 and broadcast.
// A run that ends in NaN gives NaN, and so does an empty one that starts with it.
Array quantilesOfRuns(const Array& runs, const Array& starts, const Array& counts, const HostArray& shares);

} // namespace rindow::array
