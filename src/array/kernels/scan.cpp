#include "array/kernels/scan.hpp"

#include "array/kernels/fused_launch.hpp"

namespace rindow::kernels {
namespace {

constexpr std::string_view scanSource =
#include "array/kernels/warps.cl"
//
#include "array/kernels/scan.cl"
    ;
constexpr Skeleton scanTiles{"scan_tiles", scanSource};
constexpr Skeleton scanShortRows{"scan_short_rows", scanSource};
constexpr Skeleton scanColumns{"scan_columns", scanSource};
constexpr Skeleton scanRuns{"scan_runs", scanSource};

// Rounding errors pile up within a block, and over the blocks or tiles of a segment.
constexpr int64_t scanBlock = 256;
constexpr int64_t scannedBytesOfItem = 60;
constexpr int64_t scanGroupsPerUnit = 128;
constexpr int64_t minTilesToSplit = 4;
constexpr int64_t shortScannedRow = 128;
constexpr int64_t minGpuScanRun = 32;
constexpr int64_t scanLanes = 256;
constexpr int64_t minColumnsOfGroup = 8;
constexpr int64_t columnGroupsPerUnit = 4;

class Scan {
public:
    Scan(const array::Array& source, size_t first, size_t last, const Reduction& reduction)
        : source_(source), queue_(*source.queue()), device_(*queue_.device()), reduction_(reduction),
          working_(reduction.workingType(source.dtype())), expression_(source),
          outer_(countOf(source.shape().part(0, first))), length_(countOf(source.shape().part(first, last))),
          inner_(source.count() / outer_ / length_),
          itemsOfTile_(scannedBytesOfItem / std::max<int64_t>(working_.size, 4)), items_(groupItemsOn(device_)),
          lanes_(worksInGroups(device_) || inner_ == 1 ? 1 : scanLanes), lines_(outer_ * divideUp(inner_, lanes_))
    {
        const array::Shape& shape = source.shape();
        const int64_t outerClass = sizeClassOf(shape.part(0, first));
        const int64_t lengthClass = sizeClassOf(shape.part(first, last));
        const int64_t innerClass = sizeClassOf(shape.part(last, shape.size()));
        form_ = formFor(outerClass * innerClass, lengthClass);
        if (form_ == Form::Tiles) {
            items_ = std::clamp(powerOfTwoFor(lengthClass / itemsOfTile_), warpItemsOn(device_), items_);
        }
        if (form_ == Form::Columns) {
            itemsOfTile_ = std::min(itemsOfTile_, lengthClass);
        }
        // Totals take kernels of their own, so the size class alone decides whether there are any.
        isOnePass_ = form_ == Form::ShortRows || form_ == Form::Columns ||
                     runFor(outerClass, lengthClass, innerClass) >= lengthClass;
        run_ = std::max(runFor(outer_, length_, inner_),
                        isOnePass_ ? roundUp(length_, form_ == Form::Tiles ? tile() : 1) : 0);
        inner_ != 1 ? expression_.arrange(first, last) : expression_.arrange(0, first);
    }

    array::Array run()
    {
        if (isOnePass_) {
            return pass(*reduction_.dtype, source_.shape(), nullptr, false);
        }
        // With the dtypes of the usual case, the totals need no kernels of their own.
        Reduction ofTotals = reduction_;
        ofTotals.dtype = source_.dtype().size == working_.size ? &source_.dtype() : &working_;
        const array::Array totals = pass(*ofTotals.dtype, {outer_, divideUp(length_, run_), inner_}, nullptr, true);
        const array::Array carries = scan(totals, 1, 2, ofTotals);
        return pass(*reduction_.dtype, source_.shape(), &carries, false);
    }

private:
    // Each has a skeleton.
    enum class Form : uint8_t { Tiles, ShortRows, Columns, Runs };

    int64_t tile() const { return items_ * itemsOfTile_; }

    Form formFor(int64_t lines, int64_t length) const
    {
        if (!worksInGroups(device_)) {
            return Form::Runs;
        }
        if (inner_ == 1) {
            return length <= shortScannedRow && length < tile() ? Form::ShortRows : Form::Tiles;
        }
        const bool suitsColumns = lines >= enoughGroupsOn(device_, 1) * minColumnsOfGroup &&
                                  length <= scanBlock * tile() / columnsOfGroup(lines, length);
        return suitsColumns ? Form::Columns : Form::Runs;
    }

    // Few enough to leave groups for all units, and enough to leave no item without rows.
    int64_t columnsOfGroup(int64_t columns, int64_t length) const
    {
        const int64_t even =
            powerOfTwoFor(columns / enoughGroupsOn(device_, columnGroupsPerUnit), warpItemsOn(device_));
        return std::min(std::max({even, minColumnsOfGroup, items_ / powerOfTwoFor(divideUp(length, itemsOfTile_))}),
                        items_);
    }

    int64_t runFor(int64_t outer, int64_t length, int64_t inner) const
    {
        const bool isTiled = form_ == Form::Tiles;
        const int64_t enough = enoughGroupsOn(device_, scanGroupsPerUnit) * (isTiled ? 1 : groupItemsOn(device_));
        const int64_t even = divideUp(length, divideUp(enough, outer * divideUp(inner, lanes_)));
        if (isTiled) {
            return roundUp(length < tile() * minTilesToSplit ? length : std::min(even, tile() * scanBlock), tile());
        }
        return std::max(std::min(even, maxRunOn(device_, scanBlock * scanBlock)),
                        worksInGroups(device_) ? minGpuScanRun : minCpuRun / std::min(inner, lanes_));
    }

    array::Array pass(const cl::DType& dtype, const array::Shape& shape, const array::Array* carries,
                      bool givesTotals) const
    {
        // Only -0.0 leaves the sign of a zero alone.
        const bool addsFloats = reduction_.kind == Reduction::Kind::Sum && working_.isFloating();
        const uint64_t neutral = addsFloats ? bytesOfNumber(-0.0, working_) : reduction_.neutral(working_);
        const int64_t segments = divideUp(length_, run_);
        array::Storage result{allocateOn(queue_, countOf(shape), dtype)};
        Definitions definitions = reduction_.definitions(working_);
        definitions.defineType("RESULT", dtype).define("ITEMS", itemsOfTile_).define("LANES", lanes_);
        definitions.define("BLOCK", scanBlock).defineIf(inner_ != 1, "ACROSS");
        form_ == Form::Runs ? definitions.defineText("TOTALS", "givesTotals")
                            : definitions.define("TOTALS", givesTotals ? 1 : 0);
        const Skeleton* const skeletons[] = {&scanTiles, &scanShortRows, &scanColumns, &scanRuns};
        FusedLaunch launch(queue_, *skeletons[static_cast<size_t>(form_)], definitions, items_);
        launch.fuse(Slot::Element, &expression_).fuse(Slot::Combine, reduction_.combine);
        launch.add("global RESULT* restrict result", result.memory);
        carries != nullptr ? launch.add("global const Value* carries", *carries)
                           : launch.add("global const Value* carries", result.memory);
        launch.add("long outer", outer_).add("long length", length_).add("long inner", inner_);
        launch.add("long segments", segments).add("long run", run_).addBits("Value neutral", neutral, working_.size);
        launch.run(divideWork(launch, segments, givesTotals), result.errors);
        return storedIn(source_.queue(), dtype, shape, std::move(result));
    }

    // Adds what says which work a group has, and returns the number of groups.
    int64_t divideWork(FusedLaunch& launch, int64_t segments, bool givesTotals) const
    {
        switch (form_) {
        case Form::Tiles:
            return lines_ * segments;
        case Form::ShortRows: {
            const int64_t rows = tile() / (length_ | 1);
            launch.add("long rowsOfGroup", rows);
            return divideUp(lines_, rows);
        }
        case Form::Columns: {
            const int64_t across = columnsOfGroup(lines_, length_);
            launch.add("long acrossBits", bitsFor(across - 1));
            return divideUp(lines_, across);
        }
        case Form::Runs:
            break;
        }
        const int64_t batch = batchOn(device_, lines_ * segments, std::min(run_, length_) * std::min(inner_, lanes_));
        launch.add("long batch", batch).add("long givesTotals", givesTotals ? 1 : 0);
        return divideUp(lines_ * segments, batch * items_);
    }

    const array::Array& source_;
    cl::Queue& queue_;
    const cl::Device& device_;
    const Reduction& reduction_;
    const cl::DType& working_;
    array::FusedExpression expression_;
    int64_t outer_;
    int64_t length_;
    int64_t inner_;
    int64_t itemsOfTile_;
    int64_t items_;
    int64_t lanes_;
    int64_t lines_;
    int64_t run_ = 0;
    bool isOnePass_ = false;
    Form form_ = Form::Runs;
};

} // namespace

array::Array scan(const array::Array& source, size_t first, size_t last, const Reduction& reduction)
{
    return Scan(source, first, last, reduction).run();
}

array::Array runningTotals(const array::Array& counts)
{
    return scan(counts, 0, counts.shape().size(), {Reduction::Kind::Sum, &counts.dtype()});
}

} // namespace rindow::kernels
