#pragma once

#include "cl/exec/staging.hpp"
#include "cl/memory/memory.hpp"
#include "classes/queues/command.hpp"

namespace rindow::classes {

// Moves a span, which is not empty, between a buffer and the host.
void transfer(Command& command, const cl::Memory& memory, cl::Span span, char* host, cl::Direction direction);

} // namespace rindow::classes
