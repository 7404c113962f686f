#include "cl/core/context.hpp"

#include "cl/drivers/quirks.hpp"
#include "cl/exec/queue.hpp"
#include "cl/exec/trace.hpp"
#include "cl/runtime/persistent_store.hpp"
#include "os/system.hpp"

#include <algorithm>

namespace rindow::cl {
namespace {

template <class Item>
void removeFrom(std::vector<Item*>& items, Item* item)
{
    items.erase(std::remove(items.begin(), items.end(), item), items.end());
}

} // namespace

struct Context::RetiredQueue {
    RetiredQueue(ContextPtr owner, Handle<cl_command_queue> queue, Fence end)
        : context(std::move(owner)), handle(std::move(queue)), fence(std::move(end))
    {
        context->retired_.push_back(this);
    }
    ~RetiredQueue() { removeFrom(context->retired_, this); }
    RetiredQueue(const RetiredQueue&) = delete;
    RetiredQueue& operator=(const RetiredQueue&) = delete;

    ContextPtr context;
    Handle<cl_command_queue> handle;
    Fence fence;
};

Context::Context(Devices devices) : thread(thisThread()), devices_(std::move(devices))
{
    const TraceSpan span(thread, "create", "Context", {devices_.front()->name});
    const auto ids = idsOf(devices_);
    const system::SignalsBlocked signals;
    handle_ =
        adopt(api.clCreateContext.create(nullptr, static_cast<cl_uint>(ids.size()), ids.data(), nullptr, nullptr));
    thread.contexts.push_back(this);
}

Context::~Context()
{
    removeFrom(thread.contexts, this);
}

void Context::require(Feature feature, const char* call) const
{
    for (const DevicePtr& device : devices_) {
        device->require(feature, call);
    }
}

void Context::refuseForeign(const char* parameter)
{
    refuse(parameter, {"must belong to the same context as the other objects of the call"}, CL_INVALID_CONTEXT);
}

Event Context::createUserEvent()
{
    if (thread.isBetweenRequests()) {
        fail(api.clCreateUserEvent.name, CL_INVALID_OPERATION, {"the request has ended"});
    }
    leaveOneOrder();
    mayHaveBacklog_ = needsKernelsKept(driver());
    return thread.gates.create(handle(), driver());
}

const std::shared_ptr<const ServiceQueue>& Context::serviceQueue()
{
    if (!serviceQueue_) {
        const DevicePtr& device = devices_.front();
        auto queue = adopt(api.clCreateCommandQueue.create(handle(), device->id, cl_command_queue_properties{0}));
        serviceQueue_ = std::make_shared<ServiceQueue>(ServiceQueue{device, std::move(queue)});
    }
    return serviceQueue_;
}

void Context::addQueue(Queue& queue)
{
    leaveOneOrder();
    queues_.push_back(&queue);
}

void Context::retireQueue(Queue& queue, Handle<cl_command_queue> handle) noexcept
{
    removeFrom(queues_, &queue);
    if (thread.isBetweenRequests() || queue.isOnDevice()) {
        return;
    }
    Fence end;
    queue.addEndTo(end, handle.get());
    thread.keep(end, std::make_shared<RetiredQueue>(shared_from_this(), std::move(handle), end));
}

Queue* Context::findQueue(cl_command_queue handle) const
{
    const auto found =
        std::find_if(queues_.begin(), queues_.end(), [=](Queue* each) { return each->handle() == handle; });
    return found != queues_.end() ? *found : nullptr;
}

Fence Context::fence() noexcept
{
    Fence fence;
    if (thread.isBetweenRequests()) {
        return fence;
    }
    for (Queue* queue : queues_) {
        if (!queue->isOnDevice()) {
            queue->addEndTo(fence, queue->handle());
        }
    }
    for (const RetiredQueue* queue : retired_) {
        for (const auto& event : queue->fence.events()) {
            fence.add(event);
        }
        if (queue->fence.isEndless()) {
            fence.makeEndless();
        }
    }
    return fence;
}

void Context::drain() noexcept
{
    const auto finish = [this](cl_command_queue queue) {
        // Host memory is freed next, so one refusal is not taken for an answer.
        if (api.clFinish.attempt(queue) != CL_SUCCESS && api.clFinish.attempt(queue) != CL_SUCCESS) {
            broken_ = true;
        }
    };
    for (const Queue* queue : queues_) {
        if (!queue->isOnDevice()) {
            finish(queue->handle());
        }
    }
    for (const RetiredQueue* queue : retired_) {
        finish(queue->handle.get());
    }
}

// NVIDIA puts off the commands behind a user event, and those that follow them even after it is set. Such a launch is
// the one that reads a freed kernel. Events can spread a backlog, so it is gone only when every queue has finished.
void Context::clearBacklog(const Queue& queue)
{
    if (!mayHaveBacklog_) {
        return;
    }
    queue.finish();
    if (thread.gates.empty()) {
        drain();
        mayHaveBacklog_ = false;
    }
}

size_t Context::poolLimit() const
{
    return std::min(thread.settings.poolBytes, devices_.front()->globalBytes / 4);
}

bool Context::hasOneOrder() const
{
    return queues_.size() == 1 && queues_.front()->isInOrder() && retired_.empty() && thread.gates.empty();
}

// Called before a second queue or a gate exists, so nothing can hold back the commands that it waits for.
void Context::leaveOneOrder()
{
    if (pool.reliesOnOrder() && pool.stopRelyingOnOrder(fence())) {
        drain();
    }
}

void Context::recycle(Handle<cl_mem> buffer, cl_mem_flags flags, size_t size) noexcept
{
    const size_t limit = poolLimit();
    const size_t maxBuffers = thread.settings.poolBuffers;
    if (size <= limit && maxBuffers != 0 && !thread.isBetweenRequests()) {
        const bool ordered = hasOneOrder();
        if (Fence until = ordered ? Fence() : fence(); !until.isEndless()) {
            pool.put(std::move(buffer), flags, size, std::move(until), ordered);
        }
    }
    pool.trim(limit, maxBuffers);
}

void Context::startPersisting()
{
    store_ = std::make_unique<PersistentStore>();
}

// Stored buffers hold this context, so the store must go first.
void Context::stopPersisting()
{
    store_.reset();
}

} // namespace rindow::cl
