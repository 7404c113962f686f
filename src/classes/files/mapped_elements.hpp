#pragma once

#include "array/graph/node.hpp"
#include "cl/memory/host_memory.hpp"

namespace rindow::classes {

// Waits for the bytes of a stored, contiguous array, and maps them with CL_MAP_* flags. Null unless that spares a copy,
// as it does for the buffer of a CPU device that only arrays use.
cl::HostMemoryPtr mapElements(const array::Array& stored, cl_map_flags flags);

} // namespace rindow::classes
