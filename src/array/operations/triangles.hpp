#pragma once

#include "array/operations/steps.hpp"

// Matrices that are told by the diagonal on which each element lies. A positive one is above the main one.
namespace rindow::array {

// A null dtype is the device's widest float.
Array eye(const cl::QueuePtr& queue, int64_t rows, int64_t columns, int64_t diagonal, const cl::DType* dtype);

enum class Triangle : uint8_t { Lower, Upper };
// Keeps that side of the last two axes, with the diagonal itself, and makes the rest 0. A vector is each row of a
// square.
Array triangleOf(const Array& source, Triangle side, int64_t diagonal);
// Returns the symmetric matrices that have that side of these square ones.
Array mirrored(const Array& source, Triangle side);

} // namespace rindow::array
