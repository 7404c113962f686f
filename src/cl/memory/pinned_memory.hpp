#pragma once

#include "cl/exec/context_queues.hpp"
#include "cl/memory/host_memory.hpp"

namespace rindow::cl {

// Page-locked and not zeroed.
HostMemoryPtr allocatePinned(ContextQueues& queues, size_t size);

} // namespace rindow::cl
