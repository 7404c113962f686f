#include "cl/exec/in_flight.hpp"

namespace rindow::cl {

void InFlight::keep(Fence until, std::shared_ptr<const void> resource)
{
    entries_.push_back({std::move(until), std::move(resource)});
}

void InFlight::collectNow()
{
    // The list is whole again before anything is destroyed, since a destructor may add to it.
    std::vector<Entry> ended;
    std::vector<Entry> pending;
    for (Entry& entry : entries_) {
        (userEvents_.isPassed(entry.until) ? ended : pending).push_back(std::move(entry));
    }
    entries_.swap(pending);
    nextCollection_ = 2 * entries_.size() + 1;
}

void InFlight::await(const void* resource, const char* call)
{
    for (Entry& entry : entries_) {
        if (entry.resource.get() != resource || entry.until.isEndless()) {
            continue;
        }
        for (const auto& event : entry.until.events()) {
            cl_event raw = event->get();
            if (statusOf(raw) > CL_COMPLETE) {
                if (userEvents_.held.holds(raw)) {
                    UserEvents::failEndlessWait(call);
                }
                api.clWaitForEvents(1U, &raw);
            }
        }
        entry.resource.reset();
    }
}

void InFlight::clear()
{
    while (!entries_.empty()) {
        const std::vector<Entry> ended = std::exchange(entries_, {});
    }
    nextCollection_ = 1;
}

} // namespace rindow::cl
