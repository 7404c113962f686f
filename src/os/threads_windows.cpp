#include "os/threads.hpp"

#include <windows.h>

namespace rindow::os {

// Windows has no signal masks.
std::vector<long> threadIds()
{
    return {};
}

void bindThreadsToCores(const std::vector<long>& /*ids*/) {}

SignalsBlocked::SignalsBlocked() = default;
SignalsBlocked::~SignalsBlocked() = default;
SignalHandlersKept::SignalHandlersKept() = default;
SignalHandlersKept::~SignalHandlersKept() = default;

bool runWithStack(size_t bytes, FunctionRef<void()> work)
{
    const auto start = [](void* data) -> DWORD {
        (*static_cast<FunctionRef<void()>*>(data))();
        return 0;
    };
    HANDLE thread = CreateThread(nullptr, bytes, start, &work, STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr);
    if (thread != nullptr) {
        WaitForSingleObject(thread, INFINITE);
        CloseHandle(thread);
    }
    return thread != nullptr;
}

} // namespace rindow::os
