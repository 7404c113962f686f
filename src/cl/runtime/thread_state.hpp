#pragma once

#include "cl/runtime/fault_log.hpp"

namespace rindow::cl {

// All that one PHP thread keeps between calls, and between requests. No other thread touches it.
class ThreadState final : private AllQueues, public ThreadWork {
public:
    ThreadState();
    ~ThreadState() override;
    ThreadState(const ThreadState&) = delete;
    ThreadState& operator=(const ThreadState&) = delete;

    // Also makes this the state that thisThread() returns.
    void startRequest();
    // Leaves no command running, since the engine then frees objects in its own order.
    // Returns the failures of work-items that nobody has collected.
    std::vector<ItemFailure> endRequest() noexcept;

    ServicesPtr createContext(Devices devices);
    ServicesPtr persistentContext(const std::string& id, const std::string& wish);
    // No command may wait for an unset user event.
    void drainContexts() noexcept;
    void trimPools();
    // Lets go of dropped queues that have run dry, and waits for some if there are many. It may run PHP destructors.
    void boundDroppedQueues();
    // The in-order queue on a persistent context that all code of this request shares.
    QueuePtr sharedQueue(ContextServices& context);
    // That of CommandQueue::host().
    const QueuePtr& hostQueue();

    std::vector<ContextServices*> contexts;
    FaultLog faults;

private:
    struct PersistentContext {
        void drop();

        // Null after it has broken, until it is asked for again.
        ServicesPtr context;
        PersistentStores stores;
    };

    void finishAllQueues() noexcept override { drainContexts(); }
    void renewQueue(cl_command_queue handle) noexcept override;

    // The dropped queues that a user event held back when all were last waited for.
    size_t heldDropped_ = 0;
    std::map<const Context*, QueuePtr> sharedQueues_;
    QueuePtr hostQueue_;
    std::map<std::pair<std::string, std::string>, PersistentContext> persistent_;
};

ThreadState& thisThread();

} // namespace rindow::cl
