#pragma once

#include "array/graph/fused_expression.hpp"

// Finds arrays that lie across the order in which a kernel would go, as transposed ones do.
namespace rindow::kernels {

// Returns an axis along which some large array lies, if going along the last would read it far apart.
std::optional<size_t> crossingAxisOf(const array::FusedExpression& expression, int64_t elementBytes);
// True if no array of an arranged expression lies along x, but for those that are the same in each row.
bool liesAcross(const array::FusedExpression& expression);

} // namespace rindow::kernels
