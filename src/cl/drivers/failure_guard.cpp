#include "cl/drivers/failure_guard.hpp"

#include "cl/core/query.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

namespace rindow::cl {
namespace {

// A status of CL_COMPLETE does not prove that PoCL has told a command's waiters. Its letting go does.
bool isOnlyOurs(const Event& event) noexcept
{
    return queryOr<cl_uint>(1, api.clGetEventInfo, event.get(), CL_EVENT_REFERENCE_COUNT) == 1;
}

} // namespace

void insistOnStatus(cl_event userEvent, cl_int status) noexcept
{
    if (api.clSetUserEventStatus.attempt(userEvent, status) != CL_SUCCESS) {
        api.clSetUserEventStatus.attempt(userEvent, status);
    }
}

void Latch::open() noexcept
{
    if (const Event unset = std::move(event_)) {
        insistOnStatus(unset.get(), CL_COMPLETE);
    }
}

void FailureGuard::addWitness(cl_command_queue queue)
{
    cl_event marker = nullptr;
    api.clEnqueueMarkerWithWaitList(queue, 0U, nullptr, &marker);
    witnesses_.push_back({adopt(marker), queue});
}

void FailureGuard::awaitWitnesses(cl_command_queue queue) noexcept
{
    for (const Witness& witness : witnesses_) {
        if (cl_event marker = witness.marker.get(); witness.queue == queue) {
            api.clWaitForEvents.attempt(1U, &marker);
        }
    }
}

void FailureGuard::keepAwaited(Event command)
{
    cl_event key = command.get();
    awaited_.try_emplace(key, std::move(command));
}

void FailureGuard::prune(bool userEventsRemain) noexcept
{
    if (!userEventsRemain) {
        pruneWitnesses();
        awaited_.clear();
        nextPruning_ = 0;
    } else {
        pruneAwaited();
    }
}

void FailureGuard::pruneAwaited() noexcept
{
    if (awaited_.size() + witnesses_.size() < nextPruning_) {
        return;
    }
    pruneWitnesses();
    for (auto entry = awaited_.begin(); entry != awaited_.end();) {
        entry = isOnlyOurs(entry->second) ? awaited_.erase(entry) : std::next(entry);
    }
    nextPruning_ = 2 * (awaited_.size() + witnesses_.size()) + 1;
}

void FailureGuard::pruneWitnesses() noexcept
{
    const auto isDone = [](const Witness& witness) { return isOnlyOurs(witness.marker); };
    witnesses_.erase(std::remove_if(witnesses_.begin(), witnesses_.end(), isDone), witnesses_.end());
}

void FailureGuard::releaseAll() noexcept
{
    // A driver thread is a few instructions from done, unless its queue could not be finished.
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(2);
    for (prune(false); !witnesses_.empty() && std::chrono::steady_clock::now() < deadline; pruneWitnesses()) {
        std::this_thread::yield();
    }
    witnesses_.clear();
    failed_ = std::vector<Event>();
}

} // namespace rindow::cl
