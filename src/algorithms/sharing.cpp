#include "algorithms/sharing.hpp"

#include "cl/drivers/workarounds.hpp"

#include <algorithm>

namespace rindow::algorithms {

bool worksInGroups(const cl::Device& device)
{
    return (!device.isCpu() || device.needs(cl::Workaround::GroupsOnCpu)) &&
           std::min(device.maxGroupSize, device.maxGroupSides[0]) > 1;
}

int64_t groupItemsOn(const cl::Device& device)
{
    size_t items = worksInGroups(device) ? 256 : 1;
    while (items > std::min(device.maxGroupSize, device.maxGroupSides[0])) {
        items /= 2;
    }
    return static_cast<int64_t>(items);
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
    return worksInGroups(device) ? 1 : std::max(divideUp(tasks, enoughGroupsOn(device, 0)), shortestCpuRun / elements);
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

} // namespace rindow::algorithms
