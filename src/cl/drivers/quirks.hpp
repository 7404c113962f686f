#pragma once

#include "cl/core/device.hpp"
#include "cl/core/query.hpp"
#include "cl/runtime/thread_state.hpp"

// How drivers differ in queues, events and launches. Device::driver serves the other ways around their faults.
namespace rindow::cl {

inline Driver driverOf(cl_command_queue queue)
{
    auto* device = queryValue<cl_device_id>(api.clGetCommandQueueInfo, queue, CL_QUEUE_DEVICE);
    return driverOf(queryValue<cl_platform_id>(api.clGetDeviceInfo, device, CL_DEVICE_PLATFORM));
}

// Oclgrind runs a queue to its end when it is flushed, which behind an unset user event it never reaches.
inline void flushUnlessEndless(cl_command_queue queue)
{
    if (!thisThread().gates.holdsBack(queue) || driverOf(queue) != Driver::Oclgrind) {
        api.clFlush(queue);
    }
}

// Whether a command of an out-of-order queue can end before earlier ones. Oclgrind runs them all when it flushes a
// queue that waits for it, and a marker of PoCL 3.1 waits for them all whatever its wait list. NVIDIA keeps the order.
inline bool canOvertake(Driver driver, Ordering ordering)
{
    return driver != Driver::Oclgrind && driver != Driver::Nvidia &&
           !(ordering == Ordering::Marker && driver == Driver::Pocl);
}

// NVIDIA reads a kernel after freeing it, if a launch held its last reference.
inline bool needsKernelsKept(Driver driver)
{
    return driver == Driver::Nvidia;
}

// Intel's CPU runtime can fail only a plain chain of commands. It hangs or crashes after failing one that is in an
// out-of-order queue, or waits for more than one thing.
inline bool survivesAnyFailure(cl_command_queue queue) noexcept
{
    try {
        return driverOf(queue) != Driver::IntelCpu;
    } catch (const std::exception&) {
        return false;
    }
}

} // namespace rindow::cl
