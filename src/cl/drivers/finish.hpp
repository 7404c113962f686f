#pragma once

#include "cl/drivers/workarounds.hpp"

namespace rindow::cl {

inline cl_int finishByMarker(cl_command_queue queue) noexcept
{
    cl_event marker = nullptr;
    const auto mark = [&] { return api.clEnqueueMarkerWithWaitList.attempt(queue, 0U, nullptr, &marker); };
    // Memory may be freed next, so one refusal is not taken for an answer.
    const cl_int queued = mark() == CL_SUCCESS ? CL_SUCCESS : mark();
    // While we hold it, the driver can tell how it ended.
    const Event held = adopt(marker);
    const cl_int finished = api.clFinish.attempt(queue);
    return queued != CL_SUCCESS ? queued : finished;
}

// Waits for all commands of a queue, and gives the driver's status.
inline cl_int tryToFinish(const Device& device, cl_command_queue queue) noexcept
{
    if (!device.needs(Workaround::FinishByMarker)) {
        return api.clFinish.attempt(queue);
    }
    // The events before a marker are told of their end only after it, so it takes a second one.
    const cl_int status = finishByMarker(queue);
    return status != CL_SUCCESS ? status : finishByMarker(queue);
}

inline void finishQueue(const Device& device, cl_command_queue queue)
{
    if (api.clFinish.pointer == nullptr) {
        failUnavailable(api.clFinish.name);
    }
    api.clFinish.check(tryToFinish(device, queue));
}

} // namespace rindow::cl
