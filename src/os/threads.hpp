#pragma once

#include "support/function_ref.hpp"

#include <cstddef>
#include <vector>

namespace rindow::os {

// Runs `work`, which must not throw, on a thread with a stack of that size, and waits. False if there is no such
// thread.
bool runWithStack(size_t bytes, FunctionRef<void()> work);

// The system's ids of this process's threads. It is empty where those cannot be listed.
std::vector<long> threadIds();
// If there is exactly one of these threads for each core that the process may use, each is bound to its own.
void bindThreadsToCores(const std::vector<long>& ids);

// Threads started meanwhile inherit the mask, so PHP's timeouts and pcntl's signals never run on them.
class SignalsBlocked {
public:
    SignalsBlocked();
    ~SignalsBlocked();
    SignalsBlocked(const SignalsBlocked&) = delete;
    SignalsBlocked& operator=(const SignalsBlocked&) = delete;

private:
    alignas(8) unsigned char previous_[128] = {};
};

// Puts back the signal handlers that a driver replaces meanwhile, as LLVM does with those of PHP, pcntl and php-fpm.
class SignalHandlersKept {
public:
    SignalHandlersKept();
    ~SignalHandlersKept();
    SignalHandlersKept(const SignalHandlersKept&) = delete;
    SignalHandlersKept& operator=(const SignalHandlersKept&) = delete;

private:
    std::vector<unsigned char> saved_;
};

} // namespace rindow::os
