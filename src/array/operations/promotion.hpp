#pragma once

#include "cl/core/device.hpp"
#include "cl/core/dtype.hpp"

// NumPy 2's rules for dtypes. Where they give float64, a device without it gets float32.
namespace rindow::array {

const cl::DType& widestFloatOn(const cl::Device& device);
// Returns the dtype that PHP's values get, once they have been read as bool, int64 or float64.
const cl::DType& defaultFor(const cl::DType& ofPhp, const cl::Device& device);
// Returns the dtype that holds the values of two arrays.
const cl::DType& promote(const cl::DType& one, const cl::DType& other, const cl::Device& device);
// The same for an array and PHP's values, which widen it only to another kind of number.
const cl::DType& promoteWeakly(const cl::DType& ofArray, const cl::DType& ofPhp, const cl::Device& device);
// Whether every value of `other` is one of `dtype` too. One of the two is of ints.
bool holdsAllOf(const cl::DType& dtype, const cl::DType& other);
// Returns the dtype of sqrt() and other float functions.
const cl::DType& floatFor(const cl::DType& dtype, const cl::Device& device);
// Returns the least complex dtype that holds those floats.
const cl::DType& complexFor(const cl::DType& dtype, const cl::Device& device);
const cl::DType& typeOfSum(const cl::DType& dtype);
const cl::DType& typeOfMean(const cl::DType& dtype, const cl::Device& device);
// Returns the dtype itself, or float32 for float16, which kernels cannot hold in a variable.
const cl::DType& typeInKernels(const cl::DType& dtype);

} // namespace rindow::array
