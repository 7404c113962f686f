#pragma once

#include "array/kernels/definitions.hpp"

namespace rindow::kernels {

// Returns the unsigned int dtype of the same size.
const cl::DType& unsignedLike(const cl::DType& dtype);

// What order.cl needs to turn elements into keys.
struct Order {
    Order(const cl::DType& dtype, bool isDescending);

    const cl::DType& key;
    Definitions definitions;
    uint64_t flip = 0;
};

} // namespace rindow::kernels
