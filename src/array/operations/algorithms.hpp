#pragma once

#include "array/kernels/reduce_by_key.hpp"

// The algorithms that are no nodes, on the host if they are small and else on the device. Each takes arrays whose
// expressions may be anything, and has the rules of its namesake in kernels/.
namespace rindow::array {

Array scan(const Array& source, AxisRange axes, const kernels::Reduction& reduction);
// The source may be empty.
Array keptWhere(const Array& mask, const Array& source);
Array countLess(const Array& sorted, const Array& values);
// Without values it counts.
Array reduceByKey(const Array& keys, const Array* values, int64_t bins, ReductionKind kind = ReductionKind::Sum,
                  const kernels::GreatestKey* greatest = nullptr);
Array reduceSpans(const Array& values, const Array& starts, ReductionKind kind);
PendingErrors perform(const Array& writes);
void writeElements(const Array& target, const Array& value);

} // namespace rindow::array
