#pragma once

#include "array/kernels/reduction.hpp"

// Counts and reductions for each int key from 0 up to `bins`; other keys are passed over. No array is empty.
namespace rindow::kernels {

// Returns the most bins that are worth having for so many keys. With more, sorting is quicker.
int64_t maxBinsOn(const cl::Device& device, int64_t count);
// The same where they are only counted, with no GreatestKey.
int64_t maxCountedBinsOn(const cl::Device& device, int64_t count);

// A bin adds up to millions of values plainly, which float32 cannot bear. Sorted runs are summed in blocks.
inline bool staysAccurateInBins(const Reduction& reduction)
{
    return reduction.kind != Reduction::Kind::Sum || reduction.dtype->code != cl::DTypeCode::Float32;
}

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
