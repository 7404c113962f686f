#pragma once

#include "array/operations/reductions.hpp"

// Over all elements, by the value of a key. These wait.
namespace rindow::array {

struct Groups {
    // Ascending, with one NaN at most.
    Array keys;
    Array values;
};

// The values are the counts.
Groups unique(const Array& keys);
// By Sum, Mean, Min or Max; with none, it counts.
Groups groupBy(const Array& source, const Array& keys, std::optional<Statistic> statistic);

void requireShapeOf(const Array& source, const Array& other, const char* parameter);

} // namespace rindow::array
