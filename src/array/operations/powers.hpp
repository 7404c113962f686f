#pragma once

#include "array/operations/steps.hpp"

namespace rindow::array {

// Returns a power of floats from products and roots, which is far quicker than pow(). Nothing unless the exponent is
// one of a few small multiples of a half.
std::optional<Array> smallPower(const Array& base, double exponent);

} // namespace rindow::array
