#pragma once

#include "cl/program/bound_kernel.hpp"
#include "cl/program/grid.hpp"

namespace rindow::cl {

// Checks the arguments and the grid, chooses the work-groups where the driver would not, and makes the call.
// Call it within Queue::submit().
void launch(BoundKernel& kernel, const Queue& queue, const Grid& grid, EventSpan waits, cl_event* event);

} // namespace rindow::cl
