#pragma once

#include "cl/memory/mapping.hpp"
#include "classes/host/host_buffer.hpp"
#include "classes/queues/command.hpp"

namespace rindow::classes {

// Makes the clEnqueue*Map* call, blocking, given its three event arguments.
using MapCall = FunctionRef<std::shared_ptr<cl::Mapping>(cl_uint, const cl_event*, cl_event*)>;

// Makes `target` the MappedBuffer of what `map` maps.
HostBufferObject& mapInto(zval* target, Command& command, const char* call, cl_map_flags flags, const cl::DType& dtype,
                          MapCall map);

} // namespace rindow::classes
