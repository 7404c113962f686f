#pragma once

#include "array/graph/node.hpp"

// An int's lane has eight bytes and a truth's has one, so lanes take up to twenty times as long for narrow ints, and
// for choices between floats, as their own vectors do. The steps with a DIRECT row in operations.inc are therefore
// computed as the elements lie, one step at a time.
namespace rindow::host {

// True for such a step whose operands are Scalars, or are stored and lie in order.
bool isDirectStep(const array::Node::Step& step);
// `result` is the room for its elements.
array::Storage computeDirectStep(const array::Node::Step& step, const cl::DType& dtype, array::Storage result);

} // namespace rindow::host
