#pragma once

#include "cl/runtime/context_services.hpp"

namespace rindow::cl {

// All that one PHP thread keeps between calls, and between requests. No other thread touches it.
class ThreadState : public ThreadWork {
public:
    ThreadState();
    ~ThreadState();
    ThreadState(const ThreadState&) = delete;
    ThreadState& operator=(const ThreadState&) = delete;

    // Also makes this the state that thisThread() returns.
    void startRequest();
    // Leaves no command running, since the engine then frees objects in its own order.
    void endRequest() noexcept;

    ServicesPtr createContext(Devices devices);
    ServicesPtr persistentContext(const std::string& id, const std::string& wish);
    // No user event may be unset.
    void drainContexts() noexcept;
    void trimPools();

    std::vector<ContextServices*> contexts;

private:
    std::map<std::pair<std::string, std::string>, ServicesPtr> persistent_;
};

ThreadState& thisThread();

} // namespace rindow::cl
