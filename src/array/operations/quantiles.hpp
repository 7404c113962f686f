#pragma once

#include "array/operations/steps.hpp"

namespace rindow::array {

void checkShares(const HostArray& shares, const char* parameter);
// Returns quantiles of all elements, with the dtype of their mean and the shape of the checked shares. It waits.
HostArray quantiles(const Array& source, const HostArray& shares);

} // namespace rindow::array
