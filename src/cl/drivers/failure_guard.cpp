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

std::vector<cl_event> FailureGuard::latchesOf(const std::vector<cl_event>& gates) const
{
    std::vector<cl_event> latches;
    for (cl_event gate : gates) {
        if (const auto latch = latches_.find(gate); latch != latches_.end()) {
            latches.push_back(latch->second.get());
        }
    }
    return latches;
}

Event FailureGuard::takeLatch(cl_event gate)
{
    auto latch = latches_.extract(gate);
    return latch ? std::move(latch.mapped()) : Event();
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

void FailureGuard::prune(bool gatesRemain) noexcept
{
    pruneWitnesses();
    if (!gatesRemain) {
        awaited_.clear();
        nextPruning_ = 0;
    } else {
        pruneAwaited();
    }
}

void FailureGuard::pruneAwaited() noexcept
{
    if (awaited_.size() < nextPruning_) {
        return;
    }
    for (auto entry = awaited_.begin(); entry != awaited_.end();) {
        entry = isOnlyOurs(entry->second) ? awaited_.erase(entry) : std::next(entry);
    }
    nextPruning_ = 2 * awaited_.size() + 1;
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
    failed_.clear();
}

} // namespace rindow::cl
