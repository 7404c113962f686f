#pragma once

#include "array/operations/reductions.hpp"

// Groups all elements by the value of a key. These functions wait for the number of groups.
namespace rindow::array {

struct Groups {
    // The keys ascend, and have at most one NaN.
    Array keys;
    Array values;
};

struct KeyedTotals {
    Array keys;
    Array counts;
    Array totals = {};
};

// The values are the counts.
Groups unique(const Array& keys);
// Returns the index of each key among the distinct ones that unique() has found.
Array inverseOf(const Array& keys, const Array& distinct);
// The values have the keys' shape, or else a row for each of the flat keys, which nothing may write then. They are
// reduced in that dtype, which is no float16.
KeyedTotals totalsByKey(const Array& keys, const Array& values, const cl::DType& dtype, ReductionKind kind);

// Both are good only as operands.
struct IntRange {
    // From the least key to the greatest, in their dtype.
    Array everyInt;
    // The index of each key among those.
    Array placeOfEach;
};
// Nothing unless the keys are ints, whose range is no longer than their number.
std::optional<IntRange> narrowRangeOf(const Array& keys);

void requireShapeOf(const Array& source, const Array& other, const char* parameter);

} // namespace rindow::array
