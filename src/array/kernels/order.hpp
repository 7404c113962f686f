#pragma once

#include "array/kernels/definitions.hpp"

#include <optional>

namespace rindow::kernels {

struct SortWanted {
    bool isDescending;
    bool values;
    bool indexes;
    // The bits of the least and the greatest int, where they are known. A narrow range takes fewer passes.
    std::optional<std::pair<uint64_t, uint64_t>> bounds = std::nullopt;
};

// Returns the unsigned int dtype of the same size.
const cl::DType& unsignedLike(const cl::DType& dtype);

// What order.cl needs to turn elements into keys.
struct Order {
    Order(const cl::DType& dtype, bool isDescending);

    // Returns the least key and the bits that the others need above it, given the bits of the least and the greatest
    // int.
    std::pair<uint64_t, int64_t> rangeOf(const std::optional<std::pair<uint64_t, uint64_t>>& bounds) const;

    const cl::DType& key;
    Definitions definitions;
    uint64_t flip = 0;
};

} // namespace rindow::kernels
