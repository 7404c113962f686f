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

// What PoCL compiles a kernel for: the group size, which it derives from the range if none is given.
uint64_t shapeOf(const Grid& grid)
{
    const Triple& sizes = grid.hasLocal ? grid.local : grid.global;
    constexpr uint64_t mixer = 0x9e3779b97f4a7c15;
    return ((sizes[0] * mixer + sizes[1]) * mixer + sizes[2]) * 8 + (grid.hasLocal ? 4 : 0) + (grid.hasOffset ? 2 : 0) +
           1;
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
    kernel.prepareLaunch(device);
    grid.check(device);
    kernel.launchedShapes().requireRoomFor(shapeOf(grid), device);
    const auto enqueue = [&](const Grid& range) {
        return api.clEnqueueNDRangeKernel.unchecked(
            queue.handle(), kernel.handle(), range.dimensions, range.hasOffset ? range.offset.data() : nullptr,
            range.global.data(), range.hasLocal ? range.local.data() : nullptr, waits.size, waits.data, event);
    };
    if (isNarrow(grid) && mayChooseGroups(kernel.program(), queue)) {
        // A kernel may need too many registers for wide groups, and then the driver chooses after all.
        if (const Grid wide = widened(grid, device); wide.hasLocal && enqueue(wide) == CL_SUCCESS) {
            return;
        }
    }
    const cl_int status = enqueue(grid);
    if (status == CL_INVALID_WORK_GROUP_SIZE || (status == CL_OUT_OF_RESOURCES && grid.hasLocal)) {
        grid.explainRefusal(device, kernel.handle(), kernel.name());
    }
    api.clEnqueueNDRangeKernel.check(status);
}

} // namespace rindow::cl
