#pragma once

#include "array/graph/node.hpp"

// The counterparts of kernels/elementwise.hpp. No array is empty.
namespace rindow::host {

array::Storage computeElements(const array::Array& source);
// The elements of one step, each of whose operands is stored or a Scalar.
array::Storage computeStep(const array::Node::Step& step, const cl::DType& dtype, int64_t count);
// Does a Scatter or an AtomicMax, and returns what is wrong with it.
array::PendingErrors perform(const array::Array& writes);
array::Storage computeJoin(const array::Node& join);
array::PendingErrors writeElements(const array::Array& target, const array::Array& value);

} // namespace rindow::host
