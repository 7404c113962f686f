#pragma once

#include "cl/exec/queue.hpp"
#include <functional>

namespace rindow::cl {

// A queue of our own, which no user command ever waits in. It outlives the context if pinned memory does.
struct ServiceQueue {
    DevicePtr device;
    Handle<cl_command_queue> handle;
};

// The queues of one context, with those that were dropped while commands were still in them.
class ContextQueues {
public:
    // `beforeLosingOrder` is called before a second queue or a user event comes to be.
    ContextQueues(Context& owner, ThreadWork& threadWork, std::function<void()> beforeLosingOrder)
        : context(owner), work(threadWork), beforeLosingOrder_(std::move(beforeLosingOrder))
    {
    }

    // The queue keeps the context alive, and outlives its last owner until its commands have ended.
    QueuePtr create(DevicePtr device, cl_command_queue_properties properties, cl_uint size);
    // An unset user event with one holder.
    Event createUserEvent();
    const std::shared_ptr<const ServiceQueue>& serviceQueue();

    // Null if the queue has been dropped.
    Queue* find(cl_command_queue handle) const;
    // The one queue, if all commands run in the order in which they are queued. Else null.
    const Queue* soleOrder() const;
    // Passed once every command queued so far has ended.
    Fence fence() noexcept;
    // Holds on to a resource until then.
    void keep(std::shared_ptr<const void> resource) { work.keep(fence(), std::move(resource)); }
    // Finishes every queue. If one fails, they count as broken.
    void drain() noexcept;
    size_t liveCount() const { return live_.size(); }
    size_t droppedCount() const { return dropped_.size(); }
    // Returns how many it cannot finish, since a user event holds them back.
    size_t finishDropped() noexcept;
    // Does nothing unless the handle is that of a queue of this context.
    void renew(cl_command_queue handle) noexcept;
    bool areBroken() const { return broken_; }
    // Call it before code that releases its kernels with their launches pending. It may wait for any queue.
    void clearBacklog(const Queue& queue);

    Context& context;
    ThreadWork& work;

private:
    struct Dropped;

    void retire(std::unique_ptr<Queue> queue) noexcept;

    std::function<void()> beforeLosingOrder_;
    std::shared_ptr<const ServiceQueue> serviceQueue_;
    std::vector<Queue*> live_;
    // Oldest first.
    std::vector<Dropped*> dropped_;
    bool broken_ = false;
    bool mayHaveBacklog_ = false;
};

} // namespace rindow::cl
