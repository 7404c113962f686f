#pragma once

#include "array/graph/node.hpp"

// Kernels in which each element is on its own. No array is empty.
namespace rindow::kernels {

// Queues a fill with the first `size` bytes of `bits`.
void fill(cl::Queue& queue, const cl::MemoryPtr& memory, cl::Span span, uint64_t bits, size_t size);
cl::MemoryPtr zerosOn(cl::Queue& queue, int64_t count, const cl::DType& dtype);
// Queues the computation of all elements, in C order.
array::Storage computeElements(const array::Array& source);
// Queues a Scatter or an AtomicMax, and returns what may go wrong with it.
array::PendingErrors perform(const array::Array& writes);
// Queues a write of `value` to a view of the same shape. Returns what may go wrong with it.
array::PendingErrors writeElements(const array::Array& target, const array::Array& value);

} // namespace rindow::kernels
