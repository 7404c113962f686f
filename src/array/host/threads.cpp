#include "array/host/threads.hpp"

#include "os/libraries.hpp"
#include "os/process.hpp"
#include "os/threads.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace rindow::host {
namespace {

// About as long as it takes to wake one.
constexpr double minStepsOfThread = 1 << 16;
// A thread that falls behind leaves its later ranges to the others.
constexpr int64_t rangesOfThread = 8;
// A program's next step usually comes within this time.
constexpr std::chrono::microseconds timeAwake{100};

// Lets threads wait for a condition on atomics.
class Signal {
public:
    template <class Condition>
    void await(const Condition& holds)
    {
        for (const auto end = std::chrono::steady_clock::now() + timeAwake; !holds(); std::this_thread::yield()) {
            if (std::chrono::steady_clock::now() > end) {
                std::unique_lock lock(mutex_);
                return changed_.wait(lock, holds);
            }
        }
    }

    void wakeOne()
    {
        // Whoever has seen the old state is asleep once the mutex is free.
        mutex_.lock();
        mutex_.unlock();
        changed_.notify_one();
    }

private:
    std::mutex mutex_;
    std::condition_variable changed_;
};

// Threads that last as long as the process. The caller starts on a job at once, and never waits for one to wake.
class Helpers {
public:
    // It is never destroyed, since its threads never end. A forked child has none of them, and starts afresh.
    static Helpers& ofProcess()
    {
        static Helpers* helpers = [] {
            os::pinOwnLibrary();
            os::onForkInChild([] { new (&ofProcess()) Helpers; });
            return new Helpers;
        }();
        return *helpers;
    }

    // Up to so many helpers call `job` too, which does not throw. None does while they have another job.
    void run(int64_t wanted, FunctionRef<void()> job)
    {
        if (isTaken_.exchange(true)) {
            return job();
        }
        startUpTo(wanted);
        job_ = &job;
        seats_ = wanted;
        posted_.wakeOne();
        job();
        seats_ = 0;
        ended_.await([this] { return working_ == 0; });
        isTaken_ = false;
    }

private:
    void startUpTo(int64_t wanted) noexcept
    {
        try {
            for (; started_ < wanted; ++started_) {
                const os::SignalsBlocked blocked;
                std::thread([this] { serve(); }).detach();
            }
        } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): the others do its share
        }
    }

    [[noreturn]] void serve()
    {
        for (;;) {
            posted_.await([this] { return seats_ > 0; });
            ++working_;
            int64_t seats = seats_;
            if (seats > 0 && seats_.compare_exchange_strong(seats, seats - 1)) {
                // Each wakes two more, so that the caller pays for only one.
                for (int64_t woken = 1; woken < std::min<int64_t>(seats, 3); ++woken) {
                    posted_.wakeOne();
                }
                (*job_)();
            }
            if (--working_ == 0) {
                ended_.wakeOne();
            }
        }
    }

    std::atomic<bool> isTaken_ = false;
    int64_t started_ = 0;
    const FunctionRef<void()>* job_ = nullptr;
    // So many more may join the job.
    std::atomic<int64_t> seats_ = 0;
    std::atomic<int64_t> working_ = 0;
    Signal posted_;
    Signal ended_;
};

} // namespace

int64_t threadsFor(const cl::Device& device, double steps)
{
    static const unsigned cores = std::max(std::thread::hardware_concurrency(), 1U);
    const double most = device.isCpu() ? std::min<double>(device.computeUnits, cores) : 1;
    return static_cast<int64_t>(std::max(std::min(steps / minStepsOfThread, most), 1.0));
}

void shareAmongThreads(int64_t count, int64_t threads, FunctionRef<void(int64_t first, int64_t end)> work)
{
    if (threads == 1 || count == 1) {
        return work(0, count);
    }
    const int64_t ranges = std::min(count, threads * rangesOfThread);
    std::atomic<int64_t> next = 0;
    std::atomic<bool> hasFailed = false;
    std::exception_ptr failure;
    Helpers::ofProcess().run(std::min(threads, ranges) - 1, [&] {
        try {
            for (int64_t range = next++; range < ranges; range = next++) {
                work(count * range / ranges, count * (range + 1) / ranges);
            }
        } catch (...) {
            next = ranges;
            if (!hasFailed.exchange(true)) {
                failure = std::current_exception();
            }
        }
    });
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace rindow::host
