#pragma once

#include "array/graph/node.hpp"

namespace rindow::kernels {

// Queues [..., rows, inner] times the transposed [..., columns, inner], and gives [matrices, rows, columns] of `dtype`:
// float32, float64, uint32 or uint64. Each side has all the matrices, or just one. Neither is empty.
array::Array multiplyMatrices(const array::Array& left, const array::Array& right, const cl::DType& dtype);
// Whether the scratch memory of that call fits the device's buffers.
bool fitsBuffers(const array::Array& left, const array::Array& right, const cl::DType& dtype);

} // namespace rindow::kernels
