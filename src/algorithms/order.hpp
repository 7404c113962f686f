#pragma once

#include "cl/core/dtype.hpp"

#include <string>

namespace rindow::algorithms {

// What order.cl needs to turn elements into keys.
struct Order {
    Order(const cl::DType& dtype, bool isDescending);

    // The unsigned int of the same size.
    const cl::DType& key;
    std::string definitions;
    uint64_t flip = 0;
};

} // namespace rindow::algorithms
