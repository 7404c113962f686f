#include "array/kernels/reduce.hpp"

#include "array/kernels/elementwise.hpp"
#include "array/kernels/fused_launch.hpp"

namespace rindow::kernels {
namespace {

using Kind = Reduction::Kind;

constexpr Skeleton reduceSkeleton{
    "reduce",
#include "array/kernels/reduce.cl"
};

// The errors that a sum carries along are themselves added plainly, so one accumulator takes no more elements.
constexpr int64_t maxInOneAccumulator = 4096;
constexpr int64_t minColumnsOfRows = 256;

constexpr int64_t groupsPerUnit = 32;
constexpr int64_t minForMember = 48;
constexpr int64_t warp = 32;

constexpr int64_t minForTask = 32768;
constexpr int64_t lanesAlong = 128;
constexpr int64_t lanesAcross = 1024;
constexpr int64_t maxLengthAcross = 16;

struct Extent {
    int64_t outer;
    int64_t length;
    int64_t inner;
};

// How one pass shares out its work.
struct WorkSplit {
    WorkSplit(const cl::Device& device, const Extent& extent)
    {
        worksInGroups(device) ? amongTeams(device, extent) : amongCores(device, extent);
    }

    void cut(int64_t length, int64_t accumulators, int64_t wanted, int64_t shortest)
    {
        const int64_t even = std::max(divideUp(length, std::max<int64_t>(wanted, 1)), shortest);
        run = divideUp(std::min({even, accumulators * maxInOneAccumulator, length}), 4 * accumulators) * 4 *
              accumulators;
        segments = divideUp(length, run);
    }

    void amongTeams(const cl::Device& device, const Extent& extent)
    {
        const int64_t items = groupItemsOn(device);
        const int64_t outputs = extent.outer * extent.inner;
        const int64_t enough = enoughGroupsOn(device, groupsPerUnit);
        // Neighbours along the inner axis must still load together.
        const int64_t side =
            extent.inner == 1 ? 1 : powerOfTwoFor(extent.inner, outputs >= enough * items ? items : warp);
        detail = powerOfTwoFor(extent.length / minForMember, std::max<int64_t>(items / side, 1));
        const int64_t blocks = divideUp(outputs, items / detail);
        cut(extent.length, detail, enough / blocks, detail * minForMember);
        groups = blocks * segments;
    }

    void amongCores(const cl::Device& device, const Extent& extent)
    {
        const int64_t enough = enoughGroupsOn(device, 0);
        const int64_t width = std::min(extent.inner, lanesAcross);
        const int64_t blocks = extent.outer * divideUp(extent.inner, lanesAcross);
        cut(extent.length, extent.inner == 1 ? lanesAlong : 1, divideUp(enough, blocks), minForTask / width);
        const int64_t tasks = blocks * segments;
        detail = std::max(divideUp(tasks, enough), minForTask / (std::min(run, extent.length) * width));
        groups = divideUp(tasks, detail);
    }

    int64_t run = 0;
    int64_t segments = 0;
    int64_t groups = 0;
    // The items of a team, or the tasks of an item.
    int64_t detail = 0;
};

class Reducer {
public:
    Reducer(const array::Array& source, const Reduction& reduction)
        : queue_(*source.queue()), reduction_(reduction), value_(reduction.workingType(source.dtype()))
    {
    }

    // With `joinsRows`, all the outer axis is reduced too.
    array::Storage run(const array::FusedExpression& expression, Extent extent, bool joinsRows)
    {
        array::Storage stage;
        for (bool isLast = false; !isLast;) {
            const WorkSplit sharing(*queue_.device(), extent);
            isLast = sharing.segments == 1 && !joinsRows;
            const int64_t count = extent.outer * sharing.segments * extent.inner;
            // A Part has room in two int64.
            const cl::MemoryPtr parts =
                std::exchange(stage.memory, isLast ? allocateOn(queue_, count, *reduction_.dtype)
                                                   : allocateOn(queue_, 2 * count, array::int64Type()));
            FusedLaunch launch(queue_, reduceSkeleton, definitions(extent, parts != nullptr), parts ? nullptr : &expression,
                               reduction_.combine);
            const uint64_t initial = reduction_.neutral(value_);
            const uint64_t divisor = bytesOfNumber(value_.isFloating() ? reduction_.divisor : 1, value_);
            launch.add(stage.memory).add(isLast ? 1 : 0).add(extent.outer).add(extent.length).add(extent.inner);
            launch.add(sharing.segments).add(sharing.run).add(joinsRows ? extent.length : 0);
            launch.addBytes(&initial, value_.size).addBytes(&divisor, value_.size).add(reduction_.takesRoot ? 1 : 0);
            launch.add(sharing.detail);
            (parts ? launch.add(parts) : launch).run(sharing.groups, stage.errors);
            extent = std::exchange(joinsRows, false) ? Extent{1, extent.outer * sharing.segments, 1}
                                                     : Extent{extent.outer, sharing.segments, extent.inner};
        }
        return stage;
    }

private:
    std::string definitions(const Extent& extent, bool isFromParts) const
    {
        const char* const byKind[] = {value_.isFloating() ? "#define ADD_FLOATS\n" : "",
                                      "",
                                      "",
                                      "",
                                      "#define BEFORE <\n",
                                      "#define BEFORE >\n",
                                      "#if !IS_STRAIGHT\n#define ONE_BY_ONE\n#endif\n"};
        return join({reduction_.definitions(value_), defineType("RESULT", *reduction_.dtype),
                     byKind[static_cast<size_t>(reduction_.kind)], isFromParts ? "#define FROM_PARTS\n" : "",
                     extent.inner != 1 ? "#define ACROSS\n" : "", "#define LANES ",
                     extent.inner != 1 ? lanesAcross : lanesAlong, "\n"});
    }

    cl::Queue& queue_;
    const Reduction& reduction_;
    const cl::DType& value_;
};

} // namespace

array::Storage reduce(const array::Array& source, size_t first, size_t last, const Reduction& reduction)
{
    const array::Shape& shape = source.shape();
    // A core is quicker going across many short rows than along each.
    if (const int64_t length = countOf(shape.part(first, last));
        !worksInGroups(*source.queue()->device()) && first != 0 && last == shape.size() &&
        length <= maxLengthAcross && source.count() / length >= lanesAcross) {
        array::Axes order = shape;
        for (size_t axis = 0; axis < shape.size(); ++axis) {
            order[axis] = static_cast<int64_t>((axis + first) % shape.size());
        }
        return reduce(source.viewed(source.layout.transposed(order)), 0, last - first, reduction);
    }
    array::FusedExpression expression = fuse(source, nullptr, reduction.combine);
    Reducer reducer(source, reduction);
    if (countOf(shape.part(last, shape.size())) != 1) {
        expression.arrange(first, last);
        return reducer.run(expression, {expression.lengths[2], expression.lengths[1], expression.lengths[0]}, false);
    }
    // Where all is reduced, rows spare the kernel a division for each element. They change the order, which would
    // show in floats that carry no errors along.
    const bool showsOrder = source.dtype().isFloating() && reduction.kind == Kind::Product;
    const size_t firstOfX = first == 0 && !showsOrder ? expression.firstAxisOfRows(minColumnsOfRows) : first;
    expression.arrange(0, firstOfX);
    return reducer.run(expression, {expression.lengths[1], expression.lengths[0], 1}, firstOfX != first);
}

} // namespace rindow::kernels
