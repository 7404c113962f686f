#pragma once

#include "cl/memory/memory.hpp"

// Copies whose two sides share bytes, which drivers seldom notice.
namespace rindow::cl {

// Where a block lies: its first byte, and the distances of its rows and slices.
struct Placement {
    size_t start;
    Pitches pitches;
};

bool overlap(const Triple& region, const Placement& one, const Placement& other);

// Throws if `host` is a view of `memory` or lies under it, and the two blocks share a byte. `inHost` starts at an
// address. The very same block is allowed, since that is how OpenCL brings host memory up to date.
void requireApart(const char* call, const Triple& region, const Memory& memory, Placement inMemory,
                  const HostMemory& host, const Placement& inHost);

} // namespace rindow::cl
