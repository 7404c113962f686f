#pragma once

#include "array/graph/shape.hpp"
#include "cl/core/dtype.hpp"
#include "support/function_ref.hpp"

// The header of NumPy's .npy format, versions 1 to 3.
namespace rindow::array {

struct NpyHeader {
    size_t bytes() const { return static_cast<size_t>(countOf(shape)) * dtype->size; }

    const cl::DType* dtype = nullptr;
    Shape shape = {};
    bool isBigEndian = false;
    bool isFortranOrder = false;
};

// `read` gives fewer bytes than it is asked for only at the end. What is wrong is refused as $file.
NpyHeader readNpyHeader(FunctionRef<size_t(char*, size_t)> read);
// Returns the header for little-endian elements in C order.
std::string npyHeaderFor(const cl::DType& dtype, const Shape& shape);

} // namespace rindow::array
