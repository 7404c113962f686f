#include "cl/exec/context_queues.hpp"

#include "cl/drivers/finish.hpp"

#include <algorithm>

namespace rindow::cl {
namespace {

template <class Item>
void removeFrom(std::vector<Item*>& items, Item* item)
{
    items.erase(std::remove(items.begin(), items.end(), item), items.end());
}

} // namespace

struct ContextQueues::Dropped {
    Dropped(ContextQueues& list, std::unique_ptr<Queue> dropped, Fence last)
        : queues(list), queue(std::move(dropped)), end(std::move(last))
    {
        queues.dropped_.push_back(this);
    }
    ~Dropped() { removeFrom(queues.dropped_, this); }
    Dropped(const Dropped&) = delete;
    Dropped& operator=(const Dropped&) = delete;

    ContextQueues& queues;
    std::unique_ptr<Queue> queue;
    Fence end;
};

QueuePtr ContextQueues::create(DevicePtr device, cl_command_queue_properties properties, cl_uint size)
{
    auto queue = std::make_unique<Queue>(context.shared_from_this(), work, std::move(device), properties, size);
    beforeLosingOrder_();
    live_.push_back(queue.get());
    return {queue.release(), [this](Queue* dropped) { retire(std::unique_ptr<Queue>(dropped)); }};
}

void ContextQueues::retire(std::unique_ptr<Queue> queue) noexcept
{
    removeFrom(live_, queue.get());
    if (work.isBetweenRequests || !queue->mayHaveCommands()) {
        return;
    }
    Fence end;
    queue->addEndTo(end);
    work.keep(end, std::make_shared<Dropped>(*this, std::move(queue), end));
}

Event ContextQueues::createUserEvent()
{
    if (work.isBetweenRequests) {
        fail(api.clCreateUserEvent.name, CL_INVALID_OPERATION, {"the request has ended"});
    }
    beforeLosingOrder_();
    mayHaveBacklog_ = context.needs(Workaround::KeepKernels);
    return work.userEvents.create(context);
}

const std::shared_ptr<const ServiceQueue>& ContextQueues::serviceQueue()
{
    if (!serviceQueue_) {
        const DevicePtr& device = context.devices().front();
        auto queue =
            adopt(api.clCreateCommandQueue.create(context.handle(), device->id, cl_command_queue_properties{0}));
        serviceQueue_ = std::make_shared<ServiceQueue>(ServiceQueue{device, std::move(queue)});
    }
    return serviceQueue_;
}

Queue* ContextQueues::find(cl_command_queue handle) const
{
    const auto found = std::find_if(live_.begin(), live_.end(), [=](Queue* each) { return each->hasHandle(handle); });
    return found != live_.end() ? *found : nullptr;
}

const Queue* ContextQueues::soleOrder() const
{
    const bool isOne = live_.size() == 1 && live_.front()->isInOrder() && dropped_.empty() && work.userEvents.empty();
    return isOne ? live_.front() : nullptr;
}

Fence ContextQueues::fence() noexcept
{
    Fence fence;
    if (work.isBetweenRequests) {
        return fence;
    }
    for (Queue* queue : live_) {
        if (queue->mayHaveCommands()) {
            queue->addEndTo(fence);
        }
    }
    for (const Dropped* dropped : dropped_) {
        for (const auto& event : dropped->end.events()) {
            fence.add(event);
        }
        if (dropped->end.isEndless()) {
            fence.makeEndless();
        }
    }
    return fence;
}

void ContextQueues::drain() noexcept
{
    const auto finish = [this](const Queue& queue) {
        const auto fails = [&queue] { return tryToFinish(*queue.device(), queue.handle()) != CL_SUCCESS; };
        // Host memory is freed next, so one refusal is not taken for an answer.
        if (queue.mayHaveCommands() && fails() && fails()) {
            broken_ = true;
        }
    };
    for (const Queue* queue : live_) {
        finish(*queue);
    }
    for (const Dropped* dropped : dropped_) {
        finish(*dropped->queue);
    }
}

size_t ContextQueues::finishDropped() noexcept
{
    size_t held = 0;
    for (const Dropped* dropped : dropped_) {
        if (const Queue& queue = *dropped->queue; queue.isHeld()) {
            ++held;
        } else {
            tryToFinish(*queue.device(), queue.handle());
        }
    }
    return held;
}

void ContextQueues::renew(cl_command_queue handle) noexcept
{
    Queue* queue = find(handle);
    for (const Dropped* dropped : dropped_) {
        queue = dropped->queue->handle() == handle ? dropped->queue.get() : queue;
    }
    try {
        if (queue != nullptr) {
            queue->renewHandle();
        }
    } catch (const Error&) {
        // The old handle stays, and its next wait throws.
        broken_ = true;
    }
}

// NVIDIA puts off the commands behind a user event, and those that follow them even after it is set. Such a launch is
// the one that reads a freed kernel. Events can spread a backlog, so it is gone only when every queue has finished.
void ContextQueues::clearBacklog(const Queue& queue)
{
    if (!mayHaveBacklog_) {
        return;
    }
    queue.finish();
    if (work.userEvents.empty()) {
        drain();
        mayHaveBacklog_ = false;
    }
}

} // namespace rindow::cl
