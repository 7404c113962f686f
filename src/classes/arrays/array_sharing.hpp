#pragma once

#include "classes/arrays/array_object.hpp"

// Memory that a DeviceArray shares with Buffers and kernels.
namespace rindow::classes {

// All of a Buffer's memory, as an array with one axis. `refuse` is given the rule that it breaks.
array::Array arrayOver(const cl::MemoryPtr& memory, const cl::DType& dtype, const cl::QueuePtr& queue,
                       FunctionRef<void(Pieces)> refuse);
// Just the array's elements. If others `mayWrite` them unseen, steps that read them are no longer put off.
cl::MemoryPtr sharedMemoryOf(const array::Array& source, bool mayWrite, FunctionRef<void(Pieces)> refuse);

} // namespace rindow::classes
