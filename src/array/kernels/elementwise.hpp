#pragma once

#include "array/graph/fused_expression.hpp"

namespace rindow::kernels {

// Queues what stores the node, unless it is stored.
void evaluate(array::Node& node);
// Queues a Scatter or a AtomicMax, which is not empty, and returns what may go wrong with it.
array::PendingErrors perform(array::Node& node);
// That of an array which is not empty. Whatever cannot be fused is evaluated first. `beside` is in the same kernel.
array::FusedExpression fuse(const array::Array& root, const array::Node* target = nullptr,
                        const array::FusedExpression* beside = nullptr);
// For one kernel.
std::pair<array::FusedExpression, array::FusedExpression> fuseBoth(const array::Array& one, const array::Array& other);
// Waits for the few elements of a stored, contiguous array, and throws what has gone wrong with them.
std::string fetch(const array::Array& ready);
// NVIDIA faults on a fill that goes past 2 GiB, and a kernel is as quick there.
bool canFillUpTo(int64_t end, const cl::DType& dtype);
// Sets `count` elements from `first` on to that of a Scalar, with no kernel.
void fill(const cl::Memory& memory, int64_t first, int64_t count, const array::Node& scalar);

} // namespace rindow::kernels
