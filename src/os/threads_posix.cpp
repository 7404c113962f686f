#include "os/threads.hpp"

#include <csignal>
#include <iterator>
#include <pthread.h>

namespace rindow::os {
namespace {

constexpr int phpSignals[] = {SIGALRM, SIGPROF, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGCHLD};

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
