#pragma once

#include "array/operations/reductions.hpp"

// Groups all elements by the value of a key. These functions wait for the number of groups.
namespace rindow::array {

struct Groups {
    // The keys ascend, and have at most one NaN.
    Array keys;
    Array values;
};

// The values are the counts.
Groups unique(const Array& keys);
// The statistic is Sum, Mean, Min or Max. Without one, it counts.
Groups groupBy(const Array& source, const Array& keys, std::optional<Statistic> statistic);

void requireShapeOf(const Array& source, const Array& other, const char* parameter);

} // namespace rindow::array
