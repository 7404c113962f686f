#pragma once

#include "cl/exec/queue.hpp"

// A driver moves ordinary memory through one small pinned buffer on one thread. Several threads fill the bus.
namespace rindow::cl {

enum class Direction { ToHost, ToDevice };

bool isWorthStaging(const Queue& queue, size_t size);
// How much pinned memory a transfer of that size goes through.
size_t stagingBytes(const Queue& queue, size_t size);
// A blocking transfer of `span` through `slots`, after the commands already in the queue. Call it within submit().
void transferStaged(Queue& queue, cl_mem buffer, Span span, char* host, Direction direction, char* slots);

} // namespace rindow::cl
