#pragma once

#include "cl/core/opencl.hpp"
#include "os/sockets.hpp"

#include <atomic>
#include <memory>
#include <vector>

namespace rindow::cl {

// Signals a socket when its last owner lets go. Each watched event is an owner until it ends.
class Completion {
public:
    explicit Completion(os::Socket writer) : writer_(writer) {}
    ~Completion();
    Completion(const Completion&) = delete;
    Completion& operator=(const Completion&) = delete;

    // The event must be pending, and flushed.
    static void holdUntilEnded(const std::shared_ptr<Completion>& completion, cl_event event);

    // Closes the socket now, since nobody reads it any more.
    void cancel();
    bool isCancelled() const { return isCancelled_; }

private:
    os::Socket writer_;
    std::atomic<bool> isCancelled_{false};
};

using Watchers = std::vector<std::shared_ptr<Completion>>;

// Drops the cancelled ones before the list grows.
void addWatcher(Watchers& watchers, const std::shared_ptr<Completion>& completion);

} // namespace rindow::cl
