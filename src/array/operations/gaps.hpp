#pragma once

#include "array/operations/steps.hpp"

// Elementwise steps for data with gaps, which are NaN.
namespace rindow::array {

// Returns which elements are no gaps.
Array presenceOf(const Array& floats);
// Returns the source with a number in each gap. One of ints or bools is returned as it is.
Array withGapsFilled(const Array& source, double filling);
// Replaces NaN and the infinities. An infinity for which there is no number becomes the furthest finite float.
Array nanToNum(const Array& source, double forNan, std::optional<double> forPositive,
               std::optional<double> forNegative);

} // namespace rindow::array
