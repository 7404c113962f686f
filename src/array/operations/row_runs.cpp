#include "array/operations/row_runs.hpp"

#include "array/operations/rearranging.hpp"
#include "array/operations/reductions.hpp"
#include "array/operations/running.hpp"

namespace rindow::array {
namespace {

// Runs of unlike lengths are cut into chunks, of which a run of the mean length has so many.
constexpr int64_t chunksOfMeanRun = 4;
constexpr int64_t minChunk = 4;

Array sum(const Array& one, const Array& other)
{
    return addStep(Operation::Add, int64Type(), {one, other});
}

Array difference(const Array& one, const Array& other)
{
    return addStep(Operation::Subtract, int64Type(), {one, other});
}

// Pads each run to `length` rows, which makes it an axis for a plain reduction. An extreme takes the last row again.
Array totalsOfPadded(const Array& rows, const RowRuns& runs, int64_t length, const cl::DType& dtype, ReductionKind kind)
{
    const cl::QueuePtr& queue = rows.queue();
    const auto eachRun = [](const Array& line) { return line.viewed(line.layout.withStillAxes(1, 1, {1, 1})); };
    const Shape shape{runs.starts.count(), length, rows.shape()[1]};
    const Array slots = indexesAlong(queue, {length, 1}, 0);
    const Array lasts = eachRun(withInteger(Operation::Subtract, runs.counts, 1));
    const Array places = sum(eachRun(runs.starts), addStep(Operation::Minimum, int64Type(), {slots, lasts}));
    const Array firsts =
        withInteger(Operation::Multiply, runs.order.node ? gather(runs.order, places) : places, rows.layout.strides[0]);
    const Array columns = positionsOf(queue, rows.layout.withStillAxes(0, 1, {}));
    Array terms = cast(gather(rows, sum(storedInOrder(firsts), columns)), dtype);
    if (kind == ReductionKind::Sum) {
        const Array isOwn = addStep(Operation::LessEqual, boolType(), {slots, lasts});
        terms = keptOr(isOwn, terms, Number::of(int64_t{0}));
    }
    return addStep(dtype, {shape[0], shape[2]}, {Operation::Reduce, {terms}, ReducedAxes{kind, {1, 2}}});
}

} // namespace

Array totalsOfRowRuns(const Array& rows, const RowRuns& runs, const cl::DType& dtype, ReductionKind kind)
{
    const int64_t longest = valuesOf(reduce(Statistic::Max, runs.counts, std::nullopt, false))[0].integer;
    const int64_t mean = rows.shape()[0] / runs.counts.count();
    if (longest <= std::max(mean + mean / 2, minChunk)) {
        return totalsOfPadded(rows, runs, longest, dtype, kind);
    }
    const int64_t chunk = std::max(mean / chunksOfMeanRun, minChunk);
    const Array chunkCounts =
        storedInOrder(withInteger(Operation::Quotient, withInteger(Operation::Add, runs.counts, chunk - 1), chunk));
    const Array firstChunks = storedInOrder(difference(runningSum(chunkCounts, 0), chunkCounts));
    const Array owners = indexesOfRuns(chunkCounts);
    const Array before =
        withInteger(Operation::Multiply,
                    difference(indexesAlong(rows.queue(), owners.shape(), 0), gather(firstChunks, owners)), chunk);
    const RowRuns chunks{
        runs.order, storedInOrder(sum(gather(runs.starts, owners), before)),
        storedInOrder(withInteger(Operation::Minimum, difference(gather(runs.counts, owners), before), chunk))};
    return totalsOfRowRuns(storedInOrder(totalsOfPadded(rows, chunks, chunk, dtype, kind)),
                           {{}, firstChunks, chunkCounts}, dtype, kind);
}

} // namespace rindow::array
