#pragma once

#include "array/operations/steps.hpp"

namespace rindow::array {

// Stored int64 that say which rows of a matrix belong together.
struct RowRuns {
    // The rows, one run after another. It has no node if they lie in that order.
    Array order;
    // For each run, where it starts in that order and how long it is. None is empty.
    Array starts;
    Array counts;
};

// Returns a row of totals for each run, in a dtype that is no float16. It waits for the length of the longest run.
Array totalsOfRowRuns(const Array& rows, const RowRuns& runs, const cl::DType& dtype, ReductionKind kind);

} // namespace rindow::array
