#pragma once

#include "cl/memory/host_memory.hpp"
#include "support/function_ref.hpp"

// Making room. All of it may run PHP destructors.
namespace rindow::classes {

// Frees pooled buffers and those whose commands have ended; if `thoroughly`, those in cycles of PHP objects too.
void reclaimMemory(bool thoroughly);

// Runs code that does nothing but allocate. If memory is short, it makes room and runs it again; and so it
// does if a kernel of arrays needs smaller groups.
void allocating(FunctionRef<void()> attempt);
cl::HostMemoryPtr allocateHost(size_t bytes);

} // namespace rindow::classes
