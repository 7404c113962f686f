#include "cl/program/launch.hpp"

#include "cl/core/query.hpp"
#include "cl/drivers/workarounds.hpp"
#include "cl/program/grouping.hpp"

#include <algorithm>

namespace rindow::cl {
namespace {

bool mayChooseGroups(Program& program, const Queue& queue)
{
    const Choice choice = queue.work().settings.grouping;
    return (choice == Choice::Auto ? queue.device()->needs(Workaround::WidenGroups) : choice == Choice::On) &&
           program.ignoresGroups();
}

// It is added to an item's place in its group as a 32-bit int.
void requireNarrowOffset(const Grid& grid, const Device& device)
{
    for (cl_uint dimension = 0; dimension < grid.dimensions; ++dimension) {
        const size_t limit = INT32_MAX - (std::min(grid.global[dimension], device.maxGroupSides[dimension]) - 1);
        if (grid.offset[dimension] > limit) {
            refuse(grid.names.offset,
                   {"must be at most ", limit, " in dimension ", dimension, " on \"", device.name,
                    "\", which cuts it to 32 bits; pass a larger one as an argument"},
                   CL_INVALID_GLOBAL_OFFSET);
        }
    }
}

} // namespace

void launch(BoundKernel& kernel, const Queue& queue, const Grid& grid, const LoopReport* report, EventSpan waits,
            cl_event* event)
{
    const Device& device = *queue.device();
    // Not every driver finds the group size that a kernel requires by itself, or checks that it divides the range.
    if (const auto& required = kernel.compiled().requiredGroups;
        !required.empty() && !grid.hasLocal && required.count(device.id) != 0) {
        Grid grouped = grid;
        grouped.hasLocal = true;
        std::copy_n(required.at(device.id).begin(), grid.dimensions, grouped.local.begin());
        return launch(kernel, queue, grouped, report, waits, event);
    }
    ProgramVariables& variables = kernel.program().variables();
    if (variables.areWritten() && !grid.hasLocal && variables.wantGroupsOfOne(kernel.name())) {
        Grid single = grid;
        single.hasLocal = true;
        return launch(kernel, queue, single, report, waits, event);
    }
    kernel.prepareLaunch(queue);
    grid.check(device);
    kernel.launchedShapes().requireRoomFor(grid.shape(), device);
    if (grid.hasOffset && device.needs(Workaround::NarrowOffsets)) {
        requireNarrowOffset(grid, device);
    }
    if (variables.areWritten()) {
        variables.noteLaunch(kernel.name(), grid);
    }
    cl_kernel handle = report != nullptr ? watchingKernel(kernel, queue.device(), *report) : kernel.handle();
    if (isNarrow(grid) && mayChooseGroups(kernel.program(), queue)) {
        // A kernel may need too many registers for wide groups, and then the driver chooses after all.
        if (const Grid wide = widened(grid, device);
            wide.hasLocal && wide.enqueue(queue, handle, waits, event) == CL_SUCCESS) {
            return;
        }
    }
    grid.launch(queue, handle, kernel.name(), waits, event);
}

} // namespace rindow::cl
