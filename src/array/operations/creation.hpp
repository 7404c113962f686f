#pragma once

#include "array/operations/steps.hpp"

// New arrays. A dtype is one that the device has; null is the default for the numbers.
namespace rindow::array {

Array full(const cl::QueuePtr& queue, const Shape& shape, Number value, const cl::DType* dtype);
Array arange(const cl::QueuePtr& queue, Number start, Number stop, Number step, const cl::DType* dtype);
Array linspace(const cl::QueuePtr& queue, double start, double stop, int64_t count, const cl::DType* dtype);
// Returns a grid for each vector. The first runs along axis 1 and the second along axis 0, as x and y do in a picture.
std::vector<Array> meshgrid(const cl::QueuePtr& queue, const std::vector<Operand>& vectors);
// The operation is Uniform or Normal.
Array randomFloats(Operation operation, const cl::QueuePtr& queue, const Shape& shape, int64_t seed,
                   const cl::DType* dtype);
Array randomIntegers(const cl::QueuePtr& queue, const Shape& shape, int64_t least, int64_t most, int64_t seed,
                     const cl::DType* dtype);
// Joins the parts along an axis that they have, or along a new one. There is at least one part.
Array joined(const cl::QueuePtr& queue, const std::vector<Operand>& parts, int64_t axis, bool isNewAxis,
             OriginFinder origin = nullptr);

} // namespace rindow::array
