#include "os/threads.hpp"

#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <iterator>
#include <pthread.h>
#include <sched.h>

namespace rindow::os {
namespace {

constexpr int phpSignals[] = {SIGALRM, SIGPROF, SIGHUP,  SIGINT,  SIGQUIT, SIGTERM,
                              SIGUSR1, SIGUSR2, SIGCHLD, SIGXCPU, SIGXFSZ};

} // namespace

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

std::vector<long> threadIds()
{
    std::vector<long> ids;
    std::error_code error;
    for (std::filesystem::directory_iterator task("/proc/self/task", error), end; task != end; task.increment(error)) {
        ids.push_back(std::strtol(task->path().filename().c_str(), nullptr, 10));
    }
    return ids;
}

void bindThreadsToCores([[maybe_unused]] const std::vector<long>& ids)
{
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof(allowed), &allowed) != 0 ||
        static_cast<size_t>(CPU_COUNT(&allowed)) != ids.size()) {
        return;
    }
    for (size_t core = 0, next = 0; next < ids.size(); ++core) {
        if (CPU_ISSET(core, &allowed)) {
            cpu_set_t own;
            CPU_ZERO(&own);
            CPU_SET(core, &own);
            sched_setaffinity(static_cast<pid_t>(ids[next++]), sizeof(own), &own);
        }
    }
#endif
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

} // namespace rindow::os
