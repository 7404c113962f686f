#pragma once

#include "array/graph/node.hpp"

// What addStep() comes down to, for real numbers and for the parts of complex ones.
namespace rindow::array {

Shape commonShapeOf(const std::vector<Array>& operands);
void broadcastAlignedOperands(Node::Step& step, const Shape& shape);

Array addRealStep(const cl::DType& dtype, const Shape& shape, Node::Step step);
Array addRealStep(Operation operation, const cl::DType& dtype, std::vector<Array> operands);
Array scalarOf(const cl::QueuePtr& queue, const cl::DType& dtype, ScalarBits element);

} // namespace rindow::array
