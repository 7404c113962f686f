#include "cl/runtime/thread_state.hpp"

#include "cl/drivers/device_choice.hpp"

namespace rindow::cl {
namespace {

thread_local ThreadState* current = nullptr;

} // namespace

ThreadState& thisThread()
{
    return *current;
}

ThreadState::ThreadState() : ThreadWork(static_cast<AllQueues&>(*this)) {}

ThreadState::~ThreadState()
{
    for (auto& [key, each] : persistent_) {
        each.drop();
    }
}

void ThreadState::PersistentContext::drop()
{
    stores.buffers.loseAll();
    stores.arrays.loseAll();
    if (const ServicesPtr dropped = std::exchange(context, nullptr)) {
        dropped->persistent = nullptr;
    }
}

void ThreadState::startRequest()
{
    current = this;
    countRequest();
    isBetweenRequests = false;
    if (!tracer && !processSettings.tracePath.empty()) {
        tracer = std::make_unique<Tracer>();
    }
}

std::vector<ItemFailure> ThreadState::endRequest() noexcept
{
    faults.closeAll();
    isBetweenRequests = true;
    userEvents.failAll();
    drainContexts();
    std::vector<ItemFailure> uncollected = faults.takeAll();
    userEvents.guard.releaseAll();
    if (tracer) {
        tracer->flush();
    }
    sharedQueues_.clear();
    trimPools();
    for (auto& [key, each] : persistent_) {
        if (each.context && each.context->queues.areBroken()) {
            each.drop();
        }
    }
    inFlight.clear();
    return uncollected;
}

ServicesPtr ThreadState::createContext(Devices devices)
{
    const TraceSpan span(tracer, "create", "Context", {devices.front()->name});
    auto context = std::make_shared<ContextServices>(std::move(devices), *this, contexts);
    if (tracer) {
        context->handle();
    }
    return context;
}

void ThreadState::drainContexts() noexcept
{
    for (ContextServices* context : contexts) {
        context->queues.drain();
    }
}

void ThreadState::renewQueue(cl_command_queue handle) noexcept
{
    for (ContextServices* context : contexts) {
        context->queues.renew(handle);
    }
}

void ThreadState::boundDroppedQueues()
{
    constexpr size_t maxDropped = 128;
    inFlight.collectSometimes();
    size_t dropped = 0;
    for (const ContextServices* context : contexts) {
        dropped += context->queues.droppedCount();
    }
    if (dropped >= maxDropped + heldDropped_) {
        heldDropped_ = 0;
        for (ContextServices* context : contexts) {
            heldDropped_ += context->queues.finishDropped();
        }
        inFlight.collect();
    }
    heldDropped_ = std::min(heldDropped_, dropped);
}

QueuePtr ThreadState::sharedQueue(ContextServices& context)
{
    if (const auto known = sharedQueues_.find(&context); known != sharedQueues_.end()) {
        return known->second;
    }
    QueuePtr queue = context.queues.create(context.devices().front(), 0, 0);
    if (!isBetweenRequests) {
        sharedQueues_[&context] = queue;
    }
    return queue;
}

const QueuePtr& ThreadState::hostQueue()
{
    return hostQueue_ ? hostQueue_ : hostQueue_ = std::make_shared<Queue>(*this);
}

void ThreadState::trimPools()
{
    for (ContextServices* context : contexts) {
        context->memory.pool.trim(0);
    }
}

ServicesPtr ThreadState::persistentContext(const std::string& id, const std::string& wish)
{
    if (isForkedChild()) {
        failUnavailable(api.clCreateContext.name);
    }
    if (const auto found = persistent_.find({id, wish}); found != persistent_.end() && found->second.context) {
        return found->second.context;
    }
    ServicesPtr context = createContext({chooseDevice(wish)});
    PersistentContext& kept = persistent_[{id, wish}];
    context->persistent = &kept.stores;
    return kept.context = std::move(context);
}

} // namespace rindow::cl
