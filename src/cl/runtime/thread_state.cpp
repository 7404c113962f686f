#include "cl/runtime/thread_state.hpp"

#include "cl/core/context.hpp"
#include "cl/drivers/device_choice.hpp"
#include "cl/exec/trace.hpp"

namespace rindow::cl {
namespace {

thread_local ThreadState* current = nullptr;

} // namespace

ThreadState& thisThread()
{
    return *current;
}

ThreadState::ThreadState() = default;

ThreadState::~ThreadState()
{
    for (const auto& [key, context] : persistent_) {
        context->stopPersisting();
    }
    persistent_.clear();
}

void ThreadState::startRequest()
{
    current = this;
    betweenRequests_ = false;
    if (!tracer && !processSettings.tracePath.empty()) {
        tracer = std::make_unique<Tracer>();
    }
}

void ThreadState::endRequest() noexcept
{
    betweenRequests_ = true;
    gates.failAll();
    drainContexts();
    gates.guard.releaseAll();
    if (tracer) {
        tracer->flush();
    }
    trimPools();
    for (auto entry = persistent_.begin(); entry != persistent_.end();) {
        if (entry->second->isBroken()) {
            entry->second->stopPersisting();
            entry = persistent_.erase(entry);
        } else {
            ++entry;
        }
    }
    inFlight.clear();
}

void ThreadState::keep(Fence until, std::shared_ptr<const void> resource)
{
    if (!betweenRequests_) {
        inFlight.keep(std::move(until), std::move(resource));
    }
}

void ThreadState::drainContexts() noexcept
{
    for (Context* context : contexts) {
        context->drain();
    }
}

bool ThreadState::trimPools()
{
    size_t freed = 0;
    for (Context* context : contexts) {
        freed += context->pool.trim(0);
    }
    return freed != 0;
}

std::shared_ptr<Context> ThreadState::persistentContext(const std::string& id, const std::string& wish)
{
    if (isForkedChild()) {
        failUnavailable(api.clCreateContext.name);
    }
    if (const auto found = persistent_.find({id, wish}); found != persistent_.end()) {
        return found->second;
    }
    auto context = std::make_shared<Context>(Devices{chooseDevice(wish)});
    context->startPersisting();
    return persistent_[{id, wish}] = context;
}

} // namespace rindow::cl
