#include "array/kernels/work_split.hpp"

#include "cl/drivers/workarounds.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace rindow::kernels {
namespace {

// For the devices on which some kernel has taken fewer items than the device's limit.
thread_local std::map<cl_device_id, size_t> loweredGroups;

size_t maxItemsOn(const cl::Device& device)
{
    const auto lowered = loweredGroups.find(device.id);
    return lowered != loweredGroups.end() ? lowered->second : std::min(device.maxGroupSize, device.maxGroupSides[0]);
}

} // namespace

bool worksInGroups(const cl::Device& device)
{
    return (!device.isCpu() || device.needs(cl::Workaround::GroupsOnCpu)) && maxItemsOn(device) > 1;
}

int64_t groupItemsOn(const cl::Device& device)
{
    size_t items = worksInGroups(device) ? 256 : 1;
    while (items > maxItemsOn(device)) {
        items /= 2;
    }
    return static_cast<int64_t>(items);
}

void lowerGroupsOn(const cl::Device& device, size_t items)
{
    loweredGroups[device.id] = std::max<size_t>(items, 1);
    throw GroupsLowered(cl::api.clEnqueueNDRangeKernel.name, CL_INVALID_WORK_GROUP_SIZE,
                        join({"a kernel takes groups of at most ", items, " work-items"}));
}

int64_t maxRunOn(const cl::Device& device, int64_t usual)
{
    return device.needs(cl::Workaround::CutsLoops) ? std::min<int64_t>(usual, groupItemsOn(device) * 128) : usual;
}

double maxLaunchWorkOn(const cl::Device& device)
{
    // A unit of a slow GPU takes about a tenth of a second for these.
    constexpr double forUnit = 1 << 29;
    return device.isCpu() ? HUGE_VAL : forUnit * static_cast<double>(device.computeUnits);
}

int64_t warpItemsOn(const cl::Device& device)
{
    return std::min<int64_t>(groupItemsOn(device), 32);
}

int64_t enoughGroupsOn(const cl::Device& device, int64_t forGpuUnit)
{
    constexpr int64_t forCore = 4;
    return static_cast<int64_t>(device.computeUnits) * (worksInGroups(device) ? forGpuUnit : forCore);
}

int64_t batchOn(const cl::Device& device, int64_t tasks, int64_t elements)
{
    return worksInGroups(device) ? 1 : std::max(divideUp(tasks, enoughGroupsOn(device, 0)), minCpuRun / elements);
}

int64_t powerOfTwoFor(int64_t count, int64_t most)
{
    int64_t power = 1;
    while (power < std::min(count, most)) {
        power *= 2;
    }
    return power;
}

int64_t bitsFor(uint64_t number)
{
    int64_t bits = 0;
    for (; number != 0; number /= 2) {
        ++bits;
    }
    return bits;
}

} // namespace rindow::kernels
