#pragma once

#include "array/kernels/kernel_source.hpp"
#include "array/kernels/matmul_tiling.hpp"

// What a product has of its own where its Tiling uses warpgroups.
namespace rindow::kernels {

extern const Skeleton multiplyInWarpgroups;

// Returns the panels of both float16 sides, which one launch packs.
std::pair<array::Array, array::Array> packForWarpgroups(const cl::QueuePtr& queue, const array::FusedExpression& left,
                                                        const array::FusedExpression& right, const Tiling& tiling);

} // namespace rindow::kernels
