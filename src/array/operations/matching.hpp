#pragma once

#include "array/operations/steps.hpp"

// Which elements match others.
namespace rindow::array {

struct Tolerance {
    // A share of the other's magnitude, and a distance that is added to it.
    double relative;
    double absolute;
    bool matchesNan;
};

Array isClose(const Array& source, const Operand& other, const Tolerance& tolerance);
// Returns which elements equal any of the values, whatever the shape of those. It may wait for the values.
Array isIn(const Array& source, const Operand& values);

} // namespace rindow::array
