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

} // namespace

void launch(BoundKernel& kernel, const Queue& queue, const Grid& grid, EventSpan waits, cl_event* event)
{
    const Device& device = *queue.device();
    // Not every driver finds the group size that a kernel requires by itself, or checks that it divides the range.
    if (const auto& required = kernel.compiled().requiredGroups;
        !required.empty() && !grid.hasLocal && required.count(device.id) != 0) {
        Grid grouped = grid;
        grouped.hasLocal = true;
        std::copy_n(required.at(device.id).begin(), grid.dimensions, grouped.local.begin());
        return launch(kernel, queue, grouped, waits, event);
    }
    kernel.prepareLaunch(queue);
    grid.check(device);
    kernel.launchedShapes().requireRoomFor(grid.shape(), device);
    if (isNarrow(grid) && mayChooseGroups(kernel.program(), queue)) {
        // A kernel may need too many registers for wide groups, and then the driver chooses after all.
        if (const Grid wide = widened(grid, device);
            wide.hasLocal && wide.enqueue(queue, kernel.handle(), waits, event) == CL_SUCCESS) {
            return;
        }
    }
    grid.launch(queue, kernel.handle(), kernel.name(), waits, event);
}

} // namespace rindow::cl
