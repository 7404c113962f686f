#pragma once

#include "cl/core/device.hpp"
#include "support/function_ref.hpp"

namespace rindow::host {

// Returns how many threads so many simple steps are worth, when the host does the work of a CPU device.
int64_t threadsFor(const cl::Device& device, double steps);
// Calls `work` with ranges that together go from 0 up to `count`, on up to so many threads, and waits for all.
void shareAmongThreads(int64_t count, int64_t threads, FunctionRef<void(int64_t first, int64_t end)> work);

} // namespace rindow::host
