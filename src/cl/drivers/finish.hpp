#pragma once

#include "cl/drivers/workarounds.hpp"

namespace rindow::cl {

// Waits for all commands of a queue, and gives the driver's status.
inline cl_int tryToFinish(const Device& device, cl_command_queue queue) noexcept
{
    return api.clFinish.attempt(queue);
}

inline void finishQueue(const Device& device, cl_command_queue queue)
{
    if (api.clFinish.pointer == nullptr) {
        failUnavailable(api.clFinish.name);
    }
    api.clFinish.check(tryToFinish(device, queue));
}

} // namespace rindow::cl
