#pragma once

#include "cl/device.hpp"
#include "cl/query.hpp"
#include "cl/thread_state.hpp"

namespace rindow::cl {

// For ways around commands that crash or hang PoCL.
inline bool isPocl(const Device& device)
{
    return platformName(device.platform) == "Portable Computing Language";
}

// Oclgrind runs a queue to its end when it is flushed, which behind an unset user event it never reaches.
inline void flushUnlessEndless(cl_command_queue queue)
{
    if (thisThread().gates.holdsBack(queue)) {
        auto* device = queryValue<cl_device_id>(api.clGetCommandQueueInfo, queue, CL_QUEUE_DEVICE);
        if (platformName(queryValue<cl_platform_id>(api.clGetDeviceInfo, device, CL_DEVICE_PLATFORM)) == "Oclgrind") {
            return;
        }
    }
    api.clFlush(queue);
}

} // namespace rindow::cl
