#pragma once

#include "array/graph/node.hpp"

// An int's lane has eight bytes, so lanes take up to twenty times as long for narrow ints as their own vectors do. The
// simplest steps on such arrays are therefore computed as the elements lie, one step at a time.
namespace rindow::host {

// True for such a step whose operands are Scalars, or are stored and lie in order. A reduction must have one result.
bool isNarrowStep(const array::Node::Step& step);
// `result` is the room for its elements.
array::Storage computeNarrowStep(const array::Node::Step& step, const cl::DType& dtype, array::Storage result);

} // namespace rindow::host
