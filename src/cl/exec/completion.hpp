#pragma once

#include "cl/core/opencl.hpp"
#include "os/sockets.hpp"

#include <memory>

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

private:
    os::Socket writer_;
};

} // namespace rindow::cl
