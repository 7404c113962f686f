#pragma once

#include "cl/program/grid.hpp"
#include "cl/program/loop_watch.hpp"

namespace rindow::cl {

// Checks the arguments and the grid, chooses the work-groups where the driver would not, and makes the call.
// Call it within Queue::submit(), and with a report if it needsLoopWatch().
void launch(BoundKernel& kernel, const Queue& queue, const Grid& grid, const LoopReport* report, EventSpan waits,
            cl_event* event);

} // namespace rindow::cl
