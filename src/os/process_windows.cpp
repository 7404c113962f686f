#include "os/process.hpp"

#include <windows.h>

namespace rindow::os {

// Windows has no fork.
void onForkInChild(void (*)()) {}
void skipExitHandlers() {}

uint64_t processId()
{
    return GetCurrentProcessId();
}

} // namespace rindow::os
