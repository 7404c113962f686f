#include "array/kernels/select.hpp"

#include "array/kernels/crossing.hpp"
#include "array/kernels/fetch.hpp"
#include "array/kernels/fused_launch.hpp"
#include "array/kernels/scan.hpp"
#include "cl/core/query.hpp"

#include <numeric>

namespace rindow::kernels {
namespace {

constexpr std::string_view selectSource =
#include "array/kernels/warps.cl"
//
#include "array/kernels/select.cl"
    ;
constexpr Skeleton countKept{"count_kept", selectSource};
constexpr Skeleton writeKept{"write_kept", selectSource};
constexpr Skeleton keepRuns{"keep_runs", selectSource};

constexpr int64_t selectingGroupsPerUnit = 128;
constexpr int64_t selectedAtOnce = 4;
constexpr int64_t shortSelectedRow = 7;
// Of a group, which must not run for long.
constexpr int64_t maxSelectedRun = 1 << 24;

class Selection {
public:
    Selection(const array::Array& mask, const array::Array& source)
        : queue_(mask.queue()), device_(*queue_->device()), dtype_(source.dtype()), holds_(mask), values_(source),
          count_(mask.count()), warps_(groupItemsOn(device_) / warpItemsOn(device_))
    {
        // Rows spare a core a division for each element of a view.
        const size_t firstOfX =
            worksInGroups(device_) || holds_.shape != values_.shape
                ? 0
                : std::max(holds_.firstAxisOfRows(shortSelectedRow), values_.firstAxisOfRows(shortSelectedRow));
        holds_.arrange(0, firstOfX);
        values_.arrange(0, firstOfX);
        if (!worksInGroups(device_)) {
            holds_.vectoriseStrides();
        }
        const int64_t even = divideUp(count_, enoughGroupsOn(device_, selectingGroupsPerUnit) * warps_);
        run_ = roundUp(std::min(even, maxRunOn(device_, maxSelectedRun) / warps_),
                       worksInGroups(device_) ? warpItemsOn(device_) * selectedAtOnce : minCpuRun);
        groups_ = divideUp(count_, run_ * warps_);
    }

    // Waits for the first pass, and returns how many elements are kept.
    int64_t count()
    {
        array::Storage counts{allocateOn(*queue_, groups_ * warps_, array::int64Type())};
        FusedLaunch launch = worksInGroups(device_)
                                 ? launchOf(countKept, {}).add("global long* restrict counts", counts.memory)
                                 : passOnCpu(true, counts.memory, counts.memory);
        launch.run(groups_, counts.errors);
        counts_ = storedIn(queue_, array::int64Type(), {groups_ * warps_}, std::move(counts));
        counts_ = worksInGroups(device_) ? runningTotals(counts_) : counts_;
        const std::vector<int64_t> read = cl::asList<int64_t>(
            fetch(worksInGroups(device_) ? counts_.viewed({{}, {}, counts_.count() - 1}) : counts_));
        return std::accumulate(read.begin(), read.end(), int64_t{0});
    }

    void writeTo(array::Storage& kept) const
    {
        FusedLaunch launch = worksInGroups(device_)
                                 ? launchOf(writeKept, Definitions().defineType("RESULT", dtype_))
                                       .fuse(Slot::Other, &values_)
                                       .add("global RESULT* restrict result", kept.memory)
                                       .add("global const long* restrict ends", counts_)
                                 : passOnCpu(false, counts_.node->storage->readOnDevice(*queue_), kept.memory);
        launch.run(groups_, kept.errors);
    }

private:
    FusedLaunch launchOf(const Skeleton& skeleton, Definitions definitions) const
    {
        FusedLaunch launch(*queue_, skeleton, definitions.define("ITEMS", selectedAtOnce));
        launch.fuse(Slot::Element, &holds_).add("long count", count_).add("long run", run_);
        return launch;
    }

    FusedLaunch passOnCpu(bool isCounting, const cl::MemoryPtr& counts, const cl::MemoryPtr& result) const
    {
        FusedLaunch launch = launchOf(keepRuns, Definitions().defineType("RESULT", dtype_));
        launch.fuse(Slot::Other, &values_, !isCounting).add("long isCounting", isCounting ? 1 : 0);
        launch.add("long columns", holds_.lengths[0]);
        launch.add("global long* restrict counts", counts).add("global RESULT* restrict result", result);
        return launch;
    }

    const cl::QueuePtr& queue_;
    const cl::Device& device_;
    const cl::DType& dtype_;
    array::FusedExpression holds_;
    array::FusedExpression values_;
    int64_t count_;
    // Of one group.
    int64_t warps_;
    int64_t run_ = 0;
    int64_t groups_ = 0;
    // One for each warp. On a GPU they are added up.
    array::Array counts_;
};

} // namespace

bool hasShortRows(const array::Array& operand)
{
    const array::FusedExpression elements(operand);
    return elements.firstEvenAxis(elements.shape.size()) != 0 && elements.firstAxisOfRows(shortSelectedRow) == 0;
}

bool isReadAcross(const array::Array& mask)
{
    return mask.shape().size() > 1 && crossingAxisOf(array::FusedExpression(mask), sizeof(float));
}

array::Array keptWhere(const array::Array& mask, const array::Array& source)
{
    array::Storage kept;
    if (source.node->storage) {
        kept.errors = source.node->storage->errors;
    }
    std::optional<Selection> selection;
    const int64_t total = mask.count() != 0 ? selection.emplace(mask, source).count() : 0;
    kept.memory = allocateOn(*mask.queue(), total, source.dtype());
    if (selection && total != 0) {
        selection->writeTo(kept);
    }
    return storedIn(mask.queue(), source.dtype(), {total}, std::move(kept));
}

} // namespace rindow::kernels
