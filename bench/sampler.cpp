// Preloaded into PHP by profile.php, to tell whose time a workload's is. It times every OpenCL call, CLBlast's too, and
// between those it samples which library the main thread is in. At exit it writes both to $SAMPLER_OUTPUT as a trace.

#include "cl/core/api.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <dlfcn.h>
#include <execinfo.h>
#include <unistd.h>
#include <utility>
#include <vector>

namespace {

constexpr long periodNs = 250000;
constexpr size_t maxSamples = 400000;
// The signal's handler and its trampoline.
constexpr int ownFrames = 2;

struct Call {
    const char* name;
    double start;
    double duration;
};

struct Sample {
    double time;
    int depth;
    std::array<void*, 12> frames;
};

double microseconds()
{
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return static_cast<double>(now.tv_sec) * 1e6 + static_cast<double>(now.tv_nsec) / 1e3;
}

// Time in the C and C++ libraries counts for their caller.
const char* ownerOf(const Sample& sample)
{
    for (int frame = ownFrames; frame < sample.depth; ++frame) {
        Dl_info place{};
        const char* path = dladdr(sample.frames.at(frame), &place) != 0 ? place.dli_fname : "";
        const char* file = basename(path);
        for (const auto& [prefix, owner] : {std::pair("rindow_opencl", "this extension"),
                                            {"libclblast", "CLBlast"},
                                            {"sampler", "this profiler"},
                                            {"php", "PHP"}}) {
            if (std::strncmp(file, prefix, std::strlen(prefix)) == 0) {
                return owner;
            }
        }
    }
    return "other libraries";
}

class Recording {
public:
    Recording() noexcept;
    ~Recording();
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;

    // Of calls that overlap in several threads, only the first is recorded.
    std::atomic<int> runningCalls{0};
    std::deque<Call> calls;
    std::vector<Sample> samples;

private:
    timer_t timer_{};
    FILE* file_ = std::fopen(std::getenv("SAMPLER_OUTPUT"), "we");
} recording;

void takeSample(int /*signal*/)
{
    if (recording.runningCalls == 0 && recording.samples.size() < maxSamples) {
        Sample& sample = recording.samples.emplace_back();
        sample.time = microseconds();
        sample.depth = backtrace(sample.frames.data(), static_cast<int>(sample.frames.size()));
    }
}

Recording::Recording() noexcept
{
    // A driver may start a linker, which must not write over our file.
    unsetenv("LD_PRELOAD");
    // The handler must not allocate, which the first backtrace does.
    samples.reserve(maxSamples);
    takeSample(0);

    struct sigaction action {};
    action.sa_handler = takeSample;
    action.sa_flags = SA_RESTART;
    sigevent event{};
    event.sigev_notify = SIGEV_THREAD_ID;
    event.sigev_signo = SIGRTMIN + 5;
    event._sigev_un._tid = gettid();
    const itimerspec every{{0, periodNs}, {0, periodNs}};
    sigaction(event.sigev_signo, &action, nullptr);
    timer_create(CLOCK_MONOTONIC, &event, &timer_);
    timer_settime(timer_, 0, &every, nullptr);
}

Recording::~Recording()
{
    timer_delete(timer_);
    ++runningCalls;
    if (file_ == nullptr) {
        return;
    }
    char separator = '[';
    const auto write = [&](const char* category, const Call& slice) {
        (void)std::fprintf(file_, R"(%c{"ph":"X","cat":"%s","name":"%s","ts":%.3f,"dur":%.3f})",
                           std::exchange(separator, ','), category, slice.name, slice.start, slice.duration);
    };
    for (const Call& call : calls) {
        write("driver", call);
    }
    for (const Sample& sample : samples) {
        write("sample", {ownerOf(sample), sample.time, periodNs / 1e3});
    }
    (void)std::fputs("]", file_);
    (void)std::fclose(file_);
}

class TimedCall {
public:
    explicit TimedCall(const char* name) : name_(name), isFirst_(recording.runningCalls++ == 0) {}
    ~TimedCall()
    {
        if (isFirst_) {
            recording.calls.push_back({name_, start_, microseconds() - start_});
        }
        --recording.runningCalls;
    }
    TimedCall(const TimedCall&) = delete;
    TimedCall& operator=(const TimedCall&) = delete;

private:
    const char* name_;
    bool isFirst_;
    double start_ = microseconds();
};

template <const char* Name, class Result, class... Arguments>
Result forward(Arguments... arguments)
{
    static const auto real =
        reinterpret_cast<Result (*)(Arguments...)>(dlsym(dlopen("libOpenCL.so.1", RTLD_NOW), Name));
    const TimedCall timed(Name);
    return real(arguments...);
}

template <const char* Name, class Result, class... Arguments>
constexpr auto forwarderFor(Result (* /*declaration*/)(Arguments...))
{
    return &forward<Name, Result, Arguments...>;
}

} // namespace

#define EXPORT_FORWARDER(name)                                                                                         \
    constexpr char name##Name[] = #name;                                                                               \
    extern "C" decltype(&name) name##Resolver()                                                                        \
    {                                                                                                                  \
        return forwarderFor<name##Name>(decltype (&name)(nullptr));                                                    \
    }                                                                                                                  \
    extern "C" decltype(name) name __attribute__((ifunc(#name "Resolver")));
RINDOW_OPENCL_FUNCTIONS(EXPORT_FORWARDER)
RINDOW_OPENCL_1_2_FUNCTIONS(EXPORT_FORWARDER)
