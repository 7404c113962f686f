#pragma once

#include "cl/core/device.hpp"
#include "cl/memory/pool.hpp"
#include "cl/runtime/thread_state.hpp"

namespace rindow::cl {

class HostMemory;
class Queue;
struct PersistentStore;

// A queue of our own, which no user command ever waits in. It outlives the context if pinned memory does.
struct ServiceQueue {
    DevicePtr device;
    Handle<cl_command_queue> handle;
};

class Context : public std::enable_shared_from_this<Context> {
public:
    // The devices are distinct, and of one platform.
    explicit Context(Devices devices);
    ~Context();
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;

    cl_context handle() const { return handle_.get(); }
    const Devices& devices() const { return devices_; }
    Driver driver() const { return devices_.front()->driver; }
    // Throws unless every device has the feature.
    void require(Feature feature, const char* call) const;
    void requireOwn(const Context& other, const char* parameter) const
    {
        if (&other != this) {
            refuseForeign(parameter);
        }
    }

    // An unset user event with one holder.
    Event createUserEvent();
    const std::shared_ptr<const ServiceQueue>& serviceQueue();

    void addQueue(Queue& queue);
    // Keeps the handle, and this context, until the queue's commands have ended.
    void retireQueue(Queue& queue, Handle<cl_command_queue> handle) noexcept;
    // Null if the queue has been dropped.
    Queue* findQueue(cl_command_queue handle) const;
    // Passed once every command queued so far has ended.
    Fence fence() noexcept;
    // Finishes every queue. If one fails, the context is broken.
    void drain() noexcept;
    bool isBroken() const { return broken_; }
    // Call it before code that releases its kernels with their launches pending. It may wait for any queue.
    void clearBacklog(const Queue& queue);

    size_t poolLimit() const;
    void recycle(Handle<cl_mem> buffer, cl_mem_flags flags, size_t size) noexcept;

    void startPersisting();
    void stopPersisting();
    // Null unless the context outlives requests.
    PersistentStore* store() const { return store_.get(); }

    ThreadState& thread;
    // The PHP object that stands for this context now, if any.
    void* owner = nullptr;

private:
    struct RetiredQueue;

    [[noreturn]] static void refuseForeign(const char* parameter);
    bool hasOneOrder() const;
    void leaveOneOrder();

    Devices devices_;
    Handle<cl_context> handle_;
    std::shared_ptr<const ServiceQueue> serviceQueue_;
    std::vector<Queue*> queues_;
    std::vector<RetiredQueue*> retired_;
    std::unique_ptr<PersistentStore> store_;
    bool broken_ = false;
    bool mayHaveBacklog_ = false;

public:
    // Last, so that their memory is released before the context is.
    Pool pool;
    std::shared_ptr<HostMemory> stagingMemory;
};

using ContextPtr = std::shared_ptr<Context>;

} // namespace rindow::cl
