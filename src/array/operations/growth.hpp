#pragma once

#include "array/operations/steps.hpp"

// Appending in a loop. The result of a join that is joined again gets spare memory behind its elements, and the next
// result takes that memory over. The earlier array becomes a pending copy of its start, so neither sees the other's
// writes.
namespace rindow::array {

// Returns the result of a Join step with that shape, if it appends a little to an earlier join.
std::optional<Array> grown(const Node::Step& join, const Shape& shape);

} // namespace rindow::array
