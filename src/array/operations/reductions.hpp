#pragma once

#include "array/operations/steps.hpp"

namespace rindow::array {

enum class Statistic : uint8_t { Sum, Product, Mean, Norm, Min, Max, Argmin, Argmax, Any, All, Variance, Deviation };

// Over one axis, or over all. The result may have no axis left.
Array reduce(Statistic statistic, const Array& source, std::optional<int64_t> axis, bool keepsAxes, int64_t ddof = 0);
// Over all elements in C order, of which there are some. `combine` is a step whose operands include the two Arguments,
// and `initial` a Scalar.
Array reduceWith(const Array& source, const NodePtr& combine, const Array& initial);

} // namespace rindow::array
