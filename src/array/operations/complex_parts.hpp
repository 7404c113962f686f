#pragma once

#include "array/graph/complex.hpp"
#include "array/operations/real_steps.hpp"

// Taking complex arrays apart, and putting them together.
namespace rindow::array {

// The parts are of float32 or of float64, and broadcast with each other.
Array interleaved(const Array& real, const Array& imag);
// Returns a view of part 0 or 1. A real array is its own part 0, and its part 1 is zeros that are good only as an
// operand.
Array componentOf(const Array& source, int64_t which);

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

} // namespace rindow::array
