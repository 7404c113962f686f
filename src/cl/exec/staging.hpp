#pragma once

#include "cl/exec/queue.hpp"
#include "cl/memory/memory.hpp"

// A driver moves ordinary memory through one small pinned buffer on one thread. Several threads fill the bus.
namespace rindow::cl {

enum class Direction { ToHost, ToDevice };

bool isWorthStaging(const Queue& queue, size_t size);
// A blocking transfer of `span`, after the commands already in an in-order queue.
void transferStaged(Queue& queue, const Memory& buffer, Span span, char* host, Direction direction);

} // namespace rindow::cl
