#pragma once

#include "cl/core/handle.hpp"

#include <memory>
#include <vector>

namespace rindow::cl {

// Borrowed events. The data is null when there are none, as OpenCL demands of a wait list.
struct EventSpan {
    const cl_event* data = nullptr;
    cl_uint size = 0;

    static EventSpan of(const std::vector<cl_event>& events)
    {
        return {events.empty() ? nullptr : events.data(), static_cast<cl_uint>(events.size())};
    }
    const cl_event* begin() const { return data; }
    const cl_event* end() const { return data + size; }
};

// Positive while pending, CL_COMPLETE, or a negative error.
cl_int statusOf(cl_event event);
// The same for clean-up: an event that cannot be asked counts as pending.
cl_int knownStatusOf(cl_event event) noexcept;
// From now on these two confirm CL_COMPLETE by a wait: see Workaround::StatusFromWait.
void doubtCompletedEvents();
// Waits for all that can still complete, then throws if any has failed.
void waitFor(EventSpan events);

// A point that some commands have or have not passed. The default one has been passed.
class Fence {
public:
    void add(std::shared_ptr<const Event> event) { events_.push_back(std::move(event)); }
    // For when the driver gave no event: only the end of the request proves anything then.
    void makeEndless() { endless_ = true; }

    bool isEndless() const { return endless_; }
    // A failed command ends at once. `failuresAreEarly` says that earlier ones of its queue may then still be waiting.
    bool isPassed(bool failuresAreEarly) const noexcept;
    const std::vector<std::shared_ptr<const Event>>& events() const { return events_; }

private:
    std::vector<std::shared_ptr<const Event>> events_;
    bool endless_ = false;
};

} // namespace rindow::cl
