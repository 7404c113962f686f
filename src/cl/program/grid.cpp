#include "cl/program/grid.hpp"

#include "cl/core/query.hpp"

namespace rindow::cl {
namespace {

// Drivers count work-groups in 32 bits, and silently run too few beyond that.
constexpr size_t maxGroups = UINT32_MAX;

} // namespace

void Grid::check(const Device& device) const
{
    checkLimits(device);
    if (hasLocal && !device.nonUniformGroups) {
        requireDivisible();
    }
}

void Grid::checkLimits(const Device& device) const
{
    for (cl_uint dimension = 0; dimension < dimensions; ++dimension) {
        if (saturatingAdd(global[dimension], offset[dimension]) > device.maxIndex) {
            refuse(global[dimension] > device.maxIndex ? names.global : names.offset,
                   {"must keep the ids of dimension ", dimension, " within the device's limit of ", device.maxIndex},
                   CL_INVALID_GLOBAL_OFFSET);
        }
        if (local[dimension] > device.maxGroupSides[dimension]) {
            refuse(names.local,
                   {"must be at most ", device.maxGroupSides[dimension], " in dimension ", dimension, " on \"",
                    device.name, "\", but is ", local[dimension]},
                   CL_INVALID_WORK_ITEM_SIZE);
        }
    }
    const size_t groupSize = hasLocal ? product(local) : device.maxGroupSize;
    if (groupSize > device.maxGroupSize) {
        refuse(names.local,
               {"must hold at most ", device.maxGroupSize, " work-items in all on \"", device.name, "\", but holds ",
                groupSize},
               CL_INVALID_WORK_GROUP_SIZE);
    }
    if (const size_t limit = saturatingMultiply(maxGroups, groupSize); product(global) > limit) {
        refuse(names.global, {"must hold at most ", limit, " work-items in all, which is ", maxGroups, " work-groups"},
               CL_INVALID_GLOBAL_WORK_SIZE);
    }
}

void Grid::requireDivisible() const
{
    for (cl_uint dimension = 0; dimension < dimensions; ++dimension) {
        if (global[dimension] % local[dimension] != 0) {
            refuse(names.local,
                   {"must divide the range, but ", local[dimension], " does not divide ", global[dimension],
                    " in dimension ", dimension},
                   CL_INVALID_WORK_GROUP_SIZE);
        }
    }
}

uint64_t Grid::shape() const
{
    const Triple& sizes = hasLocal ? local : global;
    constexpr uint64_t mixer = 0x9e3779b97f4a7c15;
    return ((sizes[0] * mixer + sizes[1]) * mixer + sizes[2]) * 8 + (hasLocal ? 4 : 0) + (hasOffset ? 2 : 0) + 1;
}

cl_int Grid::enqueue(const Queue& queue, cl_kernel kernel, EventSpan waits, cl_event* event) const
{
    return api.clEnqueueNDRangeKernel.unchecked(queue.handle(), kernel, dimensions, hasOffset ? offset.data() : nullptr,
                                                global.data(), hasLocal ? local.data() : nullptr, waits.size,
                                                waits.data, event);
}

void Grid::launch(const Queue& queue, cl_kernel kernel, const std::string& kernelName, EventSpan waits,
                  cl_event* event) const
{
    const cl_int status = enqueue(queue, kernel, waits, event);
    if (status == CL_INVALID_WORK_GROUP_SIZE || (status == CL_OUT_OF_RESOURCES && hasLocal)) {
        explainRefusal(*queue.device(), kernel, kernelName);
    }
    api.clEnqueueNDRangeKernel.check(status);
}

void Grid::explainRefusal(const Device& device, cl_kernel kernel, const std::string& kernelName) const
{
    const auto required =
        queryValue<Triple>(api.clGetKernelWorkGroupInfo, kernel, device.id, CL_KERNEL_COMPILE_WORK_GROUP_SIZE);
    for (size_t dimension = 0; required[0] != 0 && dimension < required.size(); ++dimension) {
        if (local[dimension] != required[dimension]) {
            refuse(names.local,
                   {"must be ", required[dimension], " in dimension ", dimension, ", as kernel \"", kernelName,
                    "\" requires groups of ", required[0], " x ", required[1], " x ", required[2]},
                   CL_INVALID_WORK_GROUP_SIZE);
        }
    }
    const auto limit = queryValue<size_t>(api.clGetKernelWorkGroupInfo, kernel, device.id, CL_KERNEL_WORK_GROUP_SIZE);
    if (product(local) > limit) {
        refuse(names.local,
               {"must hold at most ", limit, " work-items in all for kernel \"", kernelName, "\", but holds ",
                product(local)},
               CL_INVALID_WORK_GROUP_SIZE);
    }
    requireDivisible();
}

} // namespace rindow::cl
