#pragma once

#include "array/operations/reductions.hpp"

// What groupBy() computes. These functions wait for the number of groups.
namespace rindow::array {

struct GroupSize {};
struct GroupQuantile {
    double share;
};
// A Statistic is Sum, Mean, Min, Max, Variance or Deviation.
using GroupReduction = std::variant<GroupSize, Statistic, GroupQuantile>;

struct GroupResults {
    // For each array of keys, its key of each group. The groups ascend by the first, then by the second, and so on.
    std::vector<Array> keys;
    Array values;
};

// There is at least one array of keys. All have the shape of the source's first axes, and its other axes are kept.
GroupResults groupBy(const Array& source, const std::vector<Array>& keys, const GroupReduction& reduction,
                     int64_t ddof);

} // namespace rindow::array
