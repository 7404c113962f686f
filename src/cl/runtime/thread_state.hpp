#pragma once

#include "cl/core/settings.hpp"
#include "cl/exec/in_flight.hpp"
#include "cl/exec/user_events.hpp"

#include <map>

namespace rindow::cl {

class Context;
class Tracer;

// All that one PHP thread keeps between calls, and between requests. No other thread touches it.
class ThreadState {
public:
    ThreadState();
    ~ThreadState();
    ThreadState(const ThreadState&) = delete;
    ThreadState& operator=(const ThreadState&) = delete;

    // Also makes this the state that thisThread() returns.
    void startRequest();
    // Leaves no command running, since the engine then frees objects in its own order.
    void endRequest() noexcept;
    // Between requests every command finishes before its call returns, and nothing is kept or pooled.
    bool isBetweenRequests() const { return betweenRequests_; }

    void keep(Fence until, std::shared_ptr<const void> resource);
    // No gate may be unset.
    void drainContexts() noexcept;
    // True if any pool gave memory back.
    bool trimPools();
    std::shared_ptr<Context> persistentContext(const std::string& id, const std::string& wish);

    Settings settings;
    Gates gates;
    InFlight inFlight;
    std::vector<Context*> contexts;
    // Null unless tracing is on.
    std::unique_ptr<Tracer> tracer;

private:
    std::map<std::pair<std::string, std::string>, std::shared_ptr<Context>> persistent_;
    bool betweenRequests_ = true;
};

ThreadState& thisThread();

} // namespace rindow::cl
