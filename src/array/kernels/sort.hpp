#pragma once

#include "array/graph/node.hpp"

namespace rindow::kernels {

struct SortWanted {
    bool isDescending;
    bool values;
    bool indexes;
    // The bits of the least and the greatest int, where they are known. A narrow range takes fewer passes.
    std::optional<std::pair<uint64_t, uint64_t>> bounds = std::nullopt;
};

// What was not wanted has no node.
struct Sorted {
    array::Array values;
    array::Array indexes;
};

// For rows of that length, with `count` elements in all: whether comparing all pairs takes about as long as a launch,
// and whether they are sorted so.
bool isLittleToRank(const cl::Device& device, int64_t length, int64_t count);
bool sortsAtOnce(const cl::Device& device, int64_t length, int64_t count);
// Queues a stable sort along the last axis. The array is stored, contiguous and not empty, and nothing else writes it.
Sorted sortRows(const array::Array& ready, const SortWanted& wanted);

} // namespace rindow::kernels
