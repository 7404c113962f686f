#pragma once

#include "array/operations/steps.hpp"

namespace rindow::array {

struct Histogram {
    Array counts;
    Array edges;
};

// Without a range, it waits for the least and the greatest element.
Histogram histogram(const Array& source, int64_t bins, const HostArray* range);

} // namespace rindow::array
