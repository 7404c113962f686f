#include "cl/exec/events.hpp"

#include "cl/core/query.hpp"

#include <algorithm>

namespace rindow::cl {
namespace {

thread_local bool mayHideFailures = false;

cl_int withHiddenFailure(cl_event event, cl_int status) noexcept
{
    constexpr cl_int failed = CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST;
    return status == CL_COMPLETE && mayHideFailures && api.clWaitForEvents.attempt(1U, &event) == failed ? failed
                                                                                                         : status;
}

} // namespace

void doubtCompletedEvents()
{
    mayHideFailures = true;
}

cl_int statusOf(cl_event event)
{
    return withHiddenFailure(event, queryValue<cl_int>(api.clGetEventInfo, event, CL_EVENT_COMMAND_EXECUTION_STATUS));
}

cl_int knownStatusOf(cl_event event) noexcept
{
    return withHiddenFailure(event,
                             queryOr<cl_int>(CL_QUEUED, api.clGetEventInfo, event, CL_EVENT_COMMAND_EXECUTION_STATUS));
}

void waitFor(EventSpan events)
{
    // One at a time: a list may mix contexts, and drivers hang on an event that has already failed.
    for (const cl_event& event : events) {
        if (statusOf(event) >= 0) {
            const cl_int status = api.clWaitForEvents.unchecked(1U, &event);
            if (status != CL_SUCCESS && statusOf(event) >= 0) {
                api.clWaitForEvents.check(status);
            }
        }
    }
    for (cl_uint index = 0; index < events.size; ++index) {
        if (const cl_int status = statusOf(events.data[index]); status < 0) {
            fail(api.clWaitForEvents.name, CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST,
                 {"event ", index, " has failed with status ", status});
        }
    }
}

bool Fence::isPassed(bool failuresAreEarly) const noexcept
{
    return !endless_ && std::all_of(events_.begin(), events_.end(), [=](const std::shared_ptr<const Event>& event) {
        const cl_int status = knownStatusOf(event->get());
        return status == CL_COMPLETE || (status < 0 && !failuresAreEarly);
    });
}

} // namespace rindow::cl
