#pragma once

#include "array/operations/steps.hpp"

namespace rindow::array {

enum class Statistic : uint8_t { Sum, Product, Mean, Norm, Min, Max, Argmin, Argmax, Any, All, Variance, Deviation };

struct Reducing {
    // Without a list, all are reduced.
    std::optional<Axes> axes;
    bool keepsAxes = false;
    bool skipsNan = false;
    int64_t ddof = 0;
};

// Returns the shape of the result, which may have no axis left.
Shape shapeAfter(const Shape& shape, const Reducing& how);
// An index is along one axis, or along all. `origin` is for the error of a line in which all are skipped.
Array reduce(Statistic statistic, const Array& source, const Reducing& how, OriginFinder origin = nullptr);
// Reduces one axis, or all if none is given.
inline Array reduce(Statistic statistic, const Array& source, std::optional<int64_t> axis, bool keepsAxes)
{
    return reduce(statistic, source, {axis ? std::optional(Axes{*axis}) : std::nullopt, keepsAxes});
}

struct Extremes {
    // Returns the distance from the least int to the greatest.
    uint64_t span() const { return static_cast<uint64_t>(greatest.integer) - static_cast<uint64_t>(least.integer); }

    Number least;
    Number greatest;
};

// Waits for the least and the greatest element. The source is not empty.
Extremes extremesOf(const Array& source);

} // namespace rindow::array
