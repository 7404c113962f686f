#include "os/system.hpp"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>
#include <pthread.h>
#include <unistd.h>

namespace rindow::cl::system {
namespace {

constexpr int phpSignals[] = {SIGALRM, SIGPROF, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGCHLD};

} // namespace

const char* loaderName()
{
#ifdef __APPLE__
    return "/System/Library/Frameworks/OpenCL.framework/OpenCL";
#else
    return "libOpenCL.so.1";
#endif
}

void* openLibrary(const char* path)
{
    return dlopen(path, RTLD_NOW | RTLD_LOCAL);
}

std::string libraryError()
{
    const char* error = dlerror();
    return error != nullptr ? error : "no reason given";
}

void* findSymbol(void* library, const char* name)
{
    return dlsym(library, name);
}

void pinOwnLibrary()
{
    Dl_info self = {};
    if (dladdr(reinterpret_cast<void*>(&pinOwnLibrary), &self) != 0) {
        dlopen(self.dli_fname, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
    }
}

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

bool runWithStack(size_t bytes, FunctionRef<void()> work)
{
    const auto start = [](void* data) -> void* {
        (*static_cast<FunctionRef<void()>*>(data))();
        return nullptr;
    };
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, bytes);
    pthread_t thread{};
    bool started = false;
    {
        const SignalsBlocked signals;
        started = pthread_create(&thread, &attributes, start, &work) == 0;
    }
    pthread_attr_destroy(&attributes);
    if (started) {
        pthread_join(thread, nullptr);
    }
    return started;
}

SignalsBlocked::SignalsBlocked()
{
    static_assert(sizeof(sigset_t) <= sizeof(previous_));
    sigset_t blocked;
    sigemptyset(&blocked);
    for (const int number : phpSignals) {
        sigaddset(&blocked, number);
    }
    pthread_sigmask(SIG_BLOCK, &blocked, reinterpret_cast<sigset_t*>(previous_));
}

SignalsBlocked::~SignalsBlocked()
{
    pthread_sigmask(SIG_SETMASK, reinterpret_cast<sigset_t*>(previous_), nullptr);
}

SignalHandlersKept::SignalHandlersKept() : saved_(std::size(phpSignals) * sizeof(struct sigaction))
{
    auto* action = reinterpret_cast<struct sigaction*>(saved_.data());
    for (const int number : phpSignals) {
        sigaction(number, nullptr, action++);
    }
}

SignalHandlersKept::~SignalHandlersKept()
{
    const auto* action = reinterpret_cast<const struct sigaction*>(saved_.data());
    for (const int number : phpSignals) {
        sigaction(number, action++, nullptr);
    }
}

} // namespace rindow::cl::system
