#pragma once

#include "array/kernels/reduction.hpp"

// Counts and reductions for each int key from 0 up to `bins`; other keys are passed over. No array is empty.
namespace rindow::kernels {

// Returns the most bins that each group or core can have to itself, which a GreatestKey needs.
int64_t maxOwnBinsOn(const cl::Device& device, int64_t count);
// Returns the most bins that are worth having for so many keys. With more, sorting is quicker or more accurate.
// With no reduction they are counted.
int64_t maxBinsOn(const cl::Device& device, int64_t count, const std::optional<Reduction>& reduction);

// The greatest key so far, and a stored uint32 with it, which is raised to any greater one. Negative keys are greatest.
struct GreatestKey {
    int64_t known;
    array::Array word;
};

// The counts are int64 or uint32.
array::Array countByKey(const array::Array& keys, int64_t bins, const GreatestKey* greatest = nullptr);
// The values have the keys' shape. A bin without any has the neutral value.
array::Array reduceByKey(const array::Array& keys, const array::Array& values, int64_t bins, const Reduction& reduction,
                         const GreatestKey* greatest = nullptr);

} // namespace rindow::kernels
