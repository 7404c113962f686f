#pragma once

#include "array/kernels/reduce_by_key.hpp"

// The algorithms that are no nodes, on the host if they are small and else on the device. Each takes arrays whose
// expressions may be anything, and has the rules of its namesake in kernels/.
namespace rindow::array {

// Returns a stored copy in order, if a core would read a large array across its layout, or would divide to find each
// element of a row that has the axes from `firstOfRow` on. Otherwise it returns the array.
Array inOrderForCores(const Array& source, size_t firstOfRow = maxAxes);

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
