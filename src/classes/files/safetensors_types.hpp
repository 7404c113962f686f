#pragma once

#include "cl/core/dtype.hpp"

// The types of elements in a .safetensors file.
namespace rindow::classes {

struct TensorType {
    std::string_view name;
    // What it loads as.
    cl::DTypeCode dtype;
    // Set for the floats that no array has. It turns `count` elements of `storedSize` bytes into float32.
    void (*widen)(const char* stored, char* floats, size_t count) = nullptr;
    size_t narrowSize = 0;

    size_t storedSize() const { return widen != nullptr ? narrowSize : cl::dtypeOf(dtype).size; }
};

// Each gives null if there is no such type.
const TensorType* findTensorType(std::string_view name);
const TensorType* findTensorType(const cl::DType& dtype);

} // namespace rindow::classes
