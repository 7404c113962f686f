#pragma once

#include "array/graph/node.hpp"

// Sorting, searching and selecting, as the kernels of those names do. No array is empty.
namespace rindow::host {

// An array that was not wanted has no node.
struct Ordered {
    array::Array values;
    array::Array indexes;
};

// Returns the first `k` of each row along the last axis, after a stable sort with NaN last.
Ordered firstInOrder(const array::Array& source, int64_t k, bool isDescending, bool givesValues, bool givesIndexes);
array::Array countLess(const array::Array& sorted, const array::Array& values);
array::Array keptWhere(const array::Array& mask, const array::Array& source);
// Returns the elements that a sort of all would put at those ascending places, or NaN for each if any element is.
std::vector<double> elementsOfRanks(const array::Array& source, const std::vector<int64_t>& ranks);

} // namespace rindow::host
