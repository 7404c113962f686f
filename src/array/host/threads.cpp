#include "array/host/threads.hpp"

#include "os/threads.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

namespace rindow::host {
namespace {

// Some four times as long as it takes to start one.
constexpr double minStepsOfThread = 1 << 20;
// A thread that falls behind leaves its later ranges to the others.
constexpr int64_t rangesOfThread = 8;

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
    const auto takeRanges = [&] {
        for (int64_t range = next++; range < ranges; range = next++) {
            work(count * range / ranges, count * (range + 1) / ranges);
        }
    };
    std::vector<std::future<void>> others;
    {
        const os::SignalsBlocked blocked;
        for (int64_t started = 1; started < std::min(threads, ranges); ++started) {
            // With both policies, one that gets no thread runs in get().
            others.push_back(std::async(std::launch::async | std::launch::deferred, takeRanges));
        }
    }
    takeRanges();
    for (std::future<void>& other : others) {
        other.get();
    }
}

} // namespace rindow::host
