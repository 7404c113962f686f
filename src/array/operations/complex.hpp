#pragma once

#include "array/graph/complex.hpp"
#include "array/operations/steps.hpp"
#include "support/function_ref.hpp"

// Turns steps on complex numbers into steps on their parts. addStep() calls this, so most operations need not know.
namespace rindow::array {

// The parts are of float32 or of float64, and broadcast with each other.
Array interleaved(const Array& real, const Array& imag);
// The same for any two real operands.
Array complexFrom(const cl::QueuePtr& queue, const Operand& real, const Operand& imag);

// Returns a view of part 0 or 1. A real array is its own part 0, and its part 1 is zeros that are good only as an
// operand.
Array componentOf(const Array& source, int64_t which);
Array conjugated(const Array& source);
Array angleOf(const Array& source);

// Returns what `linear` makes of the real parts, interleaved with what it makes of the imaginary parts.
template <class Linear>
Array byParts(const Linear& linear)
{
    const Array real = linear(0);
    return interleaved(real, linear(1));
}

// Turns the positions of complex elements into those of one part in their node.
Array positionsOfPart(const Array& positions, int64_t which);
// Returns the step with one part of each operand from `first` up to `last`.
Node::Step onParts(Node::Step step, size_t first, size_t last, int64_t which);
// Extends a product of real arrays, such as matmul, to sides of which one or both are complex.
Array complexProduct(const Array& left, const Array& right, FunctionRef<Array(const Array&, const Array&)> bilinear);

// The dtype or an operand is complex. A real operand of arithmetic has the dtype of the other's parts. It refuses a
// step that complex numbers do not have.
Array addComplexStep(const cl::DType& dtype, const Shape& shape, const Node::Step& step);

} // namespace rindow::array
