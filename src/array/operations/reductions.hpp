#pragma once

#include "array/operations/steps.hpp"

namespace rindow::array {

enum class Statistic : uint8_t { Sum, Product, Mean, Norm, Min, Max, Argmin, Argmax, Any, All, Variance, Deviation };

// Reduces one axis, or all if none is given. The result may have no axis left.
Array reduce(Statistic statistic, const Array& source, std::optional<int64_t> axis, bool keepsAxes, int64_t ddof = 0);
// Without an axis, it goes through the flattened source.
Array runningSum(const Array& source, std::optional<int64_t> axis);

struct Extremes {
    // Returns the distance from the least int to the greatest.
    uint64_t span() const { return static_cast<uint64_t>(greatest.integer) - static_cast<uint64_t>(least.integer); }

    Number least;
    Number greatest;
};

// Waits for the least and the greatest element. The source is not empty.
Extremes extremesOf(const Array& source);

} // namespace rindow::array
