#include "array/kernels/spans.hpp"

#include "array/kernels/fused_launch.hpp"
#include "array/kernels/reduce.hpp"

namespace rindow::kernels {
namespace {

constexpr Skeleton spansSkeleton{
    "reduce_spans",
#include "array/kernels/spans.cl"
};

constexpr int64_t spanBlock = 64;

} // namespace

array::Array reduceSpans(array::Array values, const array::Array& starts, const Reduction& reduction)
{
    cl::Queue& queue = *starts.queue();
    const cl::DType& working = reduction.workingType(values.dtype());
    const int64_t count = values.count();
    const int64_t batch = batchOn(*queue.device(), starts.count(), 1);
    const uint64_t neutral = reduction.neutral(working);
    array::Storage totals{allocateOn(queue, starts.count(), working)};
    for (int64_t unit = 1;; unit *= spanBlock) {
        array::FusedExpression expression(values);
        expression.arrange(0, 0);
        FusedLaunch launch(queue, spansSkeleton, reduction.definitions(working).define("BLOCK", spanBlock));
        launch.fuse(Slot::Element, &expression).add("global Value* restrict totals", totals.memory);
        launch.add("global const long* restrict starts", starts).add("long spans", starts.count());
        launch.add("long count", count).add("long unit", unit).addBits("Value neutral", neutral, working.size);
        launch.add("long batch", batch)
            .run(divideUp(starts.count(), groupItemsOn(*queue.device()) * batch), totals.errors);
        const int64_t blocks = values.count() / spanBlock;
        if (blocks == 0) {
            return storedIn(starts.queue(), values.dtype(), starts.shape(), std::move(totals));
        }
        values = storedIn(starts.queue(), values.dtype(), {blocks},
                          reduce(values.viewed(array::Layout::of({blocks, spanBlock})), 1, 2, reduction));
    }
}

} // namespace rindow::kernels
