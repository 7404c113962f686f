#pragma once

#include "cl/core/device.hpp"
#include "cl/core/error.hpp"

// How work is shared out on a device.
namespace rindow::kernels {

// A GPU wants groups and local memory. A CPU wants one long run for each item, and no barriers.
bool worksInGroups(const cl::Device& device);
// GROUP and WARP in a skeleton: powers of two, and 1 on a CPU.
int64_t groupItemsOn(const cl::Device& device);
int64_t warpItemsOn(const cl::Device& device);
// Returns how many groups keep the device busy. On a CPU each core gets a few, whatever `forGpuUnit` says.
int64_t enoughGroupsOn(const cl::Device& device, int64_t forGpuUnit);
// How many tasks, each of so many elements, one item does in a row. It is 1 on a GPU.
int64_t batchOn(const cl::Device& device, int64_t tasks, int64_t elements);

// Returns the most elements for one group: `usual`, or fewer where the driver cuts long loops.
int64_t maxRunOn(const cl::Device& device, int64_t usual);
// The simple steps that one launch may take. A GPU that drives a display resets a kernel after a few seconds.
double maxLaunchWorkOn(const cl::Device& device);

// A kernel's own limit on groups shows only once it is compiled. Whoever catches this runs the operation again.
struct GroupsLowered : cl::Error {
    using cl::Error::Error;
};
// Makes groupItemsOn() give at most `items` from now on, and throws that.
[[noreturn]] void lowerGroupsOn(const cl::Device& device, size_t items);

// Fewer elements are not worth waking a core.
constexpr int64_t minCpuRun = 16384;

inline int64_t divideUp(int64_t count, int64_t part)
{
    return (count + part - 1) / part;
}

inline int64_t roundUp(int64_t count, int64_t part)
{
    return divideUp(count, part) * part;
}

// Returns the least power of two that reaches `count` or `most`.
int64_t powerOfTwoFor(int64_t count, int64_t most = int64_t{1} << 62U);
// Counts the bits up to the highest one that is set.
int64_t bitsFor(uint64_t number);

} // namespace rindow::kernels
