#pragma once

#include "array/operations/steps.hpp"

namespace rindow::array {

// Returns quantiles of all elements, with the dtype of their mean and the shape of `shares`. It waits.
HostArray quantiles(const Array& source, const HostArray& shares);

} // namespace rindow::array
