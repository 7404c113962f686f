#include "os/process.hpp"

#include <cstdio>
#include <cstdlib>
#include <pthread.h>
#include <unistd.h>

namespace rindow::os {

void onForkInChild(void (*handler)())
{
    pthread_atfork(nullptr, nullptr, handler);
}

void skipExitHandlers()
{
#ifdef __GLIBC__
    // Handlers run in reverse order, and only this kind is told the status.
    on_exit(
        [](int status, void* /*unused*/) {
            std::fflush(nullptr);
            _exit(status);
        },
        nullptr);
#endif
}

uint64_t processId()
{
    return static_cast<uint64_t>(getpid());
}

} // namespace rindow::os
