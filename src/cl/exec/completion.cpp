#include "cl/exec/completion.hpp"

#include "cl/core/api.hpp"

#include <algorithm>
#include <mutex>
#include <unordered_map>

namespace rindow::cl {
namespace {

// A callback cannot be taken back, so an event gets one, however often it is watched.
struct WatchedEvents {
    std::mutex mutex;
    std::unordered_map<cl_event, Watchers> watchers;
};

// Never destroyed: a driver may call back while the process exits.
WatchedEvents& watchedEvents()
{
    static auto* const all = new WatchedEvents();
    return *all;
}

// Runs on a driver thread.
void CL_CALLBACK letGo(cl_event /*event*/, cl_int /*status*/, void* event)
{
    WatchedEvents& all = watchedEvents();
    const std::lock_guard<std::mutex> lock(all.mutex);
    all.watchers.erase(static_cast<cl_event>(event));
}

} // namespace

Completion::~Completion()
{
    // A forked child shares the socket, and must not wake the parent.
    if (!isCancelled_ && !isForkedChild()) {
        os::signalSocket(writer_);
    }
    cancel();
}

void Completion::cancel()
{
    if (!isCancelled_.exchange(true)) {
        os::closeSocket(writer_);
    }
}

void Completion::holdUntilEnded(const std::shared_ptr<Completion>& completion, cl_event event)
{
    WatchedEvents& all = watchedEvents();
    std::unique_lock<std::mutex> lock(all.mutex);
    const auto [entry, isNew] = all.watchers.try_emplace(event);
    addWatcher(entry->second, completion);
    lock.unlock();
    if (const cl_int status = isNew ? api.clSetEventCallback.attempt(event, CL_COMPLETE, letGo, event) : CL_SUCCESS;
        status != CL_SUCCESS) {
        letGo(event, status, event);
        api.clSetEventCallback.check(status);
    }
}

void addWatcher(Watchers& watchers, const std::shared_ptr<Completion>& completion)
{
    if (watchers.size() == watchers.capacity()) {
        const auto isCancelled = [](const auto& each) { return each->isCancelled(); };
        watchers.erase(std::remove_if(watchers.begin(), watchers.end(), isCancelled), watchers.end());
    }
    watchers.push_back(completion);
}

} // namespace rindow::cl
