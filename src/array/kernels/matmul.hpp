#pragma once

#include "array/kernels/reduction_group.hpp"

// The tiled product of [..., rows, depth] and the transposed [..., columns, depth]. Each side has all the matrices, or
// just one, and neither is empty. It computes in float32, float64, uint32 or uint64.
namespace rindow::kernels {

// With more, a GPU would be short of local memory.
constexpr size_t maxReductionsAfterMatmul = 2;

// How the tiled kernel would do a product.
struct MatmulLayout {
    MatmulLayout(const array::Array& left, const array::Array& right, const cl::DType& dtype);

    // The depth is cut into splits, each with a result of its own: [matrices, splits, rows, columns].
    array::Shape shape;
    int64_t splitDepth;
    // The result is symmetric, and its elements below the diagonal are unspecified.
    bool isUpperOnly;
    // Its scratch memory fits the device's buffers.
    bool fitsBuffers;
};

// True if a pending Matmul packs its sides however simple they are, which computes any expression of theirs once.
bool packsSides(const array::Node& matmul);
// Queues a pending Matmul. The epilogue is given each of its elements, and has as many, which are returned.
array::Storage multiply(const array::Node& matmul, array::FusedExpression& epilogue);
// The same, with the reductions of a group over the columns. Its terms are given the elements, which are never stored.
std::vector<array::Storage> multiplyAndReduce(const array::Node& matmul, ReductionGroup& group);

} // namespace rindow::kernels
