#include "classes/common/allocation.hpp"

#include "array/kernels/work_split.hpp"
#include "cl/memory/live_bytes.hpp"
#include "cl/runtime/thread_state.hpp"
#include "zend/boundary.hpp"

#include <algorithm>

namespace rindow::classes {
namespace {

// PHP collects cycles after thousands of objects, whatever they hold, and a system that overcommits kills the process
// before any allocation fails. So cycles are collected whenever the memory in use has doubled.
void collectCyclesUnderPressure()
{
    constexpr size_t leastGrowth = size_t{256} << 20U;
    static thread_local size_t settled = 0;
    const size_t live = cl::LiveBytes::total();
    settled = std::min(settled, live);
    if (live - settled > std::max(settled, leastGrowth) && gc_enabled()) {
        settled = live;
        zend::guarded([] { gc_collect_cycles(); });
        settled = cl::LiveBytes::total();
    }
}

void withGroupsThatFit(FunctionRef<void()> attempt)
{
    for (;;) {
        try {
            return attempt();
        } catch (const kernels::GroupsLowered&) { // NOLINT(bugprone-empty-catch): it cannot go on for ever
        }
    }
}

} // namespace

void reclaimMemory(bool thoroughly)
{
    cl::ThreadState& thread = cl::thisThread();
    if (thoroughly) {
        zend::guarded([] { gc_collect_cycles(); });
        // A released buffer is freed only once its commands have ended.
        if (thread.userEvents.empty()) {
            thread.drainContexts();
        }
    }
    zend::guarded([&thread] { thread.inFlight.collect(); });
    thread.trimPools();
}

void allocating(FunctionRef<void()> attempt)
{
    collectCyclesUnderPressure();
    for (const bool thoroughly : {false, true}) {
        try {
            return withGroupsThatFit(attempt);
        } catch (const cl::Error& error) {
            if (error.code() != CL_MEM_OBJECT_ALLOCATION_FAILURE && error.code() != CL_OUT_OF_HOST_MEMORY) {
                throw;
            }
        } catch (const std::bad_alloc&) { // NOLINT(bugprone-empty-catch): the last attempt throws it
        }
        reclaimMemory(thoroughly);
    }
    withGroupsThatFit(attempt);
}

cl::HostMemoryPtr allocateHost(size_t bytes)
{
    cl::HostMemoryPtr memory;
    allocating([&] { memory = cl::HostMemory::allocate(bytes); });
    return memory;
}

} // namespace rindow::classes
