#include "array/kernels/reduce.hpp"

#include "array/kernels/crossing.hpp"

namespace rindow::kernels {
namespace {

using array::sizeClassOf;

constexpr Skeleton reduceSkeleton{
    "reduce",
#include "array/kernels/reductions.cl"
//
#include "array/kernels/reduce.cl"
};

// The errors that a sum carries along are themselves added plainly, so one accumulator takes no more elements.
constexpr int64_t maxInOneAccumulator = 4096;
constexpr int64_t shortReducedRow = 128;

constexpr int64_t groupsPerUnit = 32;
constexpr int64_t minForMember = 48;
// With so few, what counts is how many loads an item waits for in turn.
constexpr int64_t fewTerms = 1 << 20;
constexpr int64_t minForMemberOfFew = 4;
constexpr int64_t warp = 32;

constexpr int64_t minForTask = 32768;
constexpr int64_t lanesAlong = 16;
// Copies of a larger expression would only take longer to compile.
constexpr size_t maxStepsToPair = 24;
constexpr int64_t minRowToPair = 64;
constexpr int64_t maxShortCpuRow = 16384;
constexpr int64_t lanesAcross = 1024;
constexpr int64_t minLanesAcross = 8;
constexpr int64_t maxLengthAcross = 16;

struct Extent {
    int64_t outer;
    int64_t length;
    int64_t inner;
    // The results lie as [inner, outer].
    bool innerComesFirst = false;
};

// Four of those are too few bytes to keep a GPU's memory busy.
bool readsNarrowElements(const array::FusedExpression& terms)
{
    const auto isNarrow = [](const array::FusedExpression::Step& step) {
        return step.operation == array::Operation::Memory && cl::dtypeOf(step.dtype).size <= 2;
    };
    return terms.steps.size() <= maxStepsToPair && terms.callbacks.empty() &&
           std::any_of(terms.steps.begin(), terms.steps.end(), isNarrow);
}

// What a pass reads: terms in one segment, terms of which it writes Parts, or Parts.
enum class Pass : uint8_t { Only, First, Merging };

// How one pass divides its work.
struct WorkSplit {
    WorkSplit(const cl::Device& device, const Extent& extent, Pass pass) : pass_(pass)
    {
        worksInGroups(device) ? amongTeams(device, extent) : amongCores(device, extent);
    }

    int64_t run = 0;
    int64_t segments = 0;
    int64_t groups = 0;
    // On a GPU, the items that share a segment.
    int64_t teamItems = 0;
    // On a CPU, the tasks of one item.
    int64_t batch = 0;

private:
    void cut(int64_t length, int64_t accumulators, int64_t multiple, int64_t wanted, int64_t shortest)
    {
        const int64_t even = std::max(divideUp(length, std::max<int64_t>(wanted, 1)), shortest);
        run = roundUp(pass_ == Pass::Only ? length : std::min({even, accumulators * maxInOneAccumulator, length}),
                      multiple * accumulators);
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
        const int64_t ofMember = outputs * extent.length < fewTerms ? minForMemberOfFew : minForMember;
        teamItems = powerOfTwoFor(extent.length / ofMember, std::max<int64_t>(items / side, 1));
        const int64_t blocks = divideUp(outputs, items / teamItems);
        // Parts that need one more pass anyway are spread thinly.
        const bool spreads = pass_ == Pass::Merging && extent.length > teamItems * minForMember;
        cut(extent.length, teamItems, 8, enough / blocks, teamItems * (spreads ? 2 * minForMemberOfFew : minForMember));
        groups = blocks * segments;
    }

    void amongCores(const cl::Device& device, const Extent& extent)
    {
        const int64_t enough = enoughGroupsOn(device, 0);
        const int64_t width = std::min(extent.inner, lanesAcross);
        const int64_t blocks = extent.outer * divideUp(extent.inner, lanesAcross);
        const int64_t accumulators = extent.inner == 1 && pass_ != Pass::Merging ? lanesAlong : 1;
        cut(extent.length, accumulators, 4, divideUp(enough, blocks), minForTask / width);
        const int64_t tasks = blocks * segments;
        batch = std::max(divideUp(tasks, enough), minForTask / (std::min(run, extent.length) * width));
        groups = divideUp(tasks, batch);
    }

    Pass pass_;
};

class Reducer {
public:
    Reducer(cl::Queue& queue, const ReductionGroup& group)
        : queue_(queue), group_(group), outputs_(group.allocateOutputs(queue))
    {
    }

    // With `joinsRows`, all the outer axis is reduced too, in a later pass.
    std::vector<array::Storage> fromTerms(const Extent& extent, const Extent& sizeClass, bool joinsRows)
    {
        // Parts make another kernel, so the size class alone decides whether there are any.
        const bool isAlone = !joinsRows && WorkSplit(*queue_.device(), sizeClass, Pass::First).segments == 1;
        const Pass kind = isAlone ? Pass::Only : Pass::First;
        const WorkSplit split(*queue_.device(), extent, kind);
        array::Storage parts;
        terms_ = &group_.terms;
        rowClass_ = joinsRows ? sizeClassOf(extent.length) : (extent.inner != 1 ? sizeClass.inner : sizeClass.length);
        pass(kind, extent, split, joinsRows ? extent.length : 0, parts);
        return isAlone ? finished(parts.errors)
                       : fromParts(std::move(parts), joinsRows ? Extent{1, extent.outer * split.segments, 1}
                                                               : Extent{extent.outer, split.segments, extent.inner,
                                                                        extent.innerComesFirst});
    }

    std::vector<array::Storage> fromParts(array::Storage parts, Extent extent)
    {
        for (;;) {
            const WorkSplit split(*queue_.device(), extent, Pass::Merging);
            pass(Pass::Merging, extent, split, 0, parts);
            if (split.segments == 1) {
                return finished(parts.errors);
            }
            extent.length = split.segments;
        }
    }

private:
    bool mayPair(bool isAcross) const
    {
        return terms_ != nullptr && terms_->steps.size() <= maxStepsToPair && !terms_->isCostly() &&
               (isAcross || rowClass_ >= minRowToPair) && group_.reductions.front().combine == nullptr &&
               !group_.showsOrder();
    }

    // Reads `parts`, if it merges, and replaces them with those that it writes.
    void pass(Pass kind, const Extent& extent, const WorkSplit& split, int64_t rowIndex, array::Storage& parts) const
    {
        const bool merges = kind == Pass::Merging;
        const bool isLast = merges ? split.segments == 1 : kind == Pass::Only;
        const bool isAcross = extent.inner != 1;
        const bool inGroups = worksInGroups(*queue_.device());
        Definitions definitions = group_.definitions();
        group_.defineOutputs(definitions).defineIf(kind != Pass::Only, "HAS_PARTS").defineIf(isAcross, "ACROSS");
        definitions.defineIf(group_.reductions.front().combine != nullptr, "CALLS_BACK");
        definitions.defineIf(extent.innerComesFirst, "INNER_COMES_FIRST");
        definitions.define("SHORT_ROWS",
                           terms_ != nullptr && rowClass_ <= maxShortCpuRow && !inGroups && !isAcross ? 1 : 0);
        definitions.define("MAY_PAIR", !inGroups && mayPair(isAcross) ? 1 : 0);
        definitions.define("LANES", isAcross || inGroups ? lanesAcross : group_.lanesFor(rowClass_));
        if (inGroups) {
            definitions.define("QUADS", terms_ != nullptr && !isAcross && readsNarrowElements(*terms_) ? 2 : 1);
        } else if (terms_ != nullptr) {
            group_.defineVectors(definitions, rowClass_);
        }
        FusedLaunch launch(queue_, reduceSkeleton, definitions);
        const cl::MemoryPtr given = std::exchange(
            parts.memory,
            isLast ? nullptr : group_.allocateParts(queue_, extent.outer * split.segments * extent.inner));
        launch.fuse(Slot::Element, terms_, !merges);
        group_.addTo(launch);
        group_.addOutputsTo(launch, outputs_, parts.memory);
        if (kind != Pass::Only) {
            launch.add("global const Part* restrict parts", merges ? given : parts.memory);
            launch.add("long merges", merges ? 1 : 0).add("long isLast", isLast ? 1 : 0);
        }
        launch.add("long outer", extent.outer).add("long length", extent.length).add("long inner", extent.inner);
        launch.add("long segments", split.segments).add("long run", split.run).add("long rowIndex", rowIndex);
        inGroups ? launch.add("long teamItems", split.teamItems) : launch.add("long batch", split.batch);
        launch.run(split.groups, parts.errors);
    }

    std::vector<array::Storage> finished(const array::PendingErrors& errors)
    {
        for (array::Storage& output : outputs_) {
            output.errors = errors;
        }
        return std::move(outputs_);
    }

    cl::Queue& queue_;
    const ReductionGroup& group_;
    std::vector<array::Storage> outputs_;
    // Null if another kernel has made the first Parts.
    const array::FusedExpression* terms_ = nullptr;
    // The size class of x.
    int64_t rowClass_ = 1;
};

// Cuts the axes of the result in two after `axis`, unless that is their last, or leaves a part in two pieces.
std::optional<std::pair<array::AxisRange, array::AxisRange>> keptAround(size_t axis, array::AxisRange reduced,
                                                                        size_t axes)
{
    const size_t cut = axis + 1;
    if (cut < reduced.first && reduced.last == axes) {
        return {{{0, cut}, {cut, reduced.first}}};
    }
    if (cut == reduced.first && reduced.last < axes) {
        return {{{0, cut}, {reduced.last, axes}}};
    }
    if (reduced.first == 0 && axis >= reduced.last && cut < axes) {
        return {{{reduced.last, cut}, {cut, axes}}};
    }
    return std::nullopt;
}

} // namespace

std::vector<array::Storage> reduce(cl::Queue& queue, ReductionGroup& group)
{
    array::FusedExpression& terms = group.terms;
    const array::Shape& shape = terms.shape;
    const auto [first, last] = group.axes;
    const Extent sizeClass{sizeClassOf(shape.part(0, first)), sizeClassOf(shape.part(first, last)),
                           sizeClassOf(shape.part(last, shape.size()))};
    Reducer reducer(queue, group);
    const auto arrange = [&](array::AxisRange x, array::AxisRange y, array::AxisRange z) {
        terms.arrange(x, y, z);
        if (!worksInGroups(*queue.device())) {
            terms.vectoriseStrides();
        }
    };
    // A kernel goes the way that a transposed array lies. Where that is along its results, it goes across.
    const std::optional<size_t> crossing =
        shape.size() < 2 || group.showsOrder() ? std::nullopt : crossingAxisOf(terms, sizeof(float));
    if (crossing && sizeClass.outer == 1 && sizeClass.inner != 1 && *crossing + 1 == last &&
        sizeClass.length > maxLengthAcross) {
        arrange({0, last}, {last, shape.size()}, {});
        return reducer.fromTerms({terms.lengths[1], terms.lengths[0], 1}, {sizeClass.inner, sizeClass.length, 1},
                                 false);
    }
    if (crossing == 0U && first == 0 && last == shape.size() && sizeClassOf(shape[0]) > shortReducedRow &&
        !group.hasIndexes()) {
        arrange({0, 1}, {1, last}, {});
        return reducer.fromTerms({terms.lengths[1], terms.lengths[0], 1}, sizeClass, true);
    }
    if (const auto kept = crossing ? keptAround(*crossing, group.axes, shape.size()) : std::nullopt;
        kept && sizeClassOf(shape[*crossing]) >= minLanesAcross) {
        const auto [front, back] = *kept;
        arrange(front, group.axes, back);
        const auto classOf = [&](array::AxisRange axes) { return sizeClassOf(shape.part(axes.first, axes.last)); };
        return reducer.fromTerms({terms.lengths[2], terms.lengths[1], terms.lengths[0], true},
                                 {classOf(back), sizeClass.length, classOf(front)}, false);
    }
    if (sizeClass.inner != 1) {
        arrange({last, shape.size()}, {first, last}, {0, first});
        return reducer.fromTerms({terms.lengths[2], terms.lengths[1], terms.lengths[0]}, sizeClass, false);
    }
    // A core is quicker going across many short rows than along each.
    const bool hasManyShortRows = sizeClass.length <= maxLengthAcross && sizeClass.outer >= lanesAcross;
    if ((hasManyShortRows && !worksInGroups(*queue.device())) || (crossing && *crossing + 1 == first)) {
        arrange({0, first}, {first, shape.size()}, {});
        return reducer.fromTerms({1, terms.lengths[1], terms.lengths[0]}, {1, sizeClass.length, sizeClass.outer},
                                 false);
    }
    // Where all is reduced, rows spare the kernel a division for each element. They change the order.
    const size_t firstOfX = first == 0 && !group.showsOrder() ? terms.firstAxisOfRows(shortReducedRow) : first;
    arrange({firstOfX, shape.size()}, {0, firstOfX}, {});
    if (worksInGroups(*queue.device()) && readsNarrowElements(terms)) {
        terms.readInFours();
    }
    return reducer.fromTerms({terms.lengths[1], terms.lengths[0], 1}, sizeClass, firstOfX != first);
}

std::vector<array::Storage> reduceParts(cl::Queue& queue, const ReductionGroup& group, array::Storage parts,
                                        int64_t length)
{
    return Reducer(queue, group).fromParts(std::move(parts), {countOf(group.epilogue.shape), length, 1});
}

array::Storage reduce(const array::Array& source, size_t first, size_t last, const Reduction& reduction)
{
    const array::Shape results{source.count() / countOf(source.shape().part(first, last))};
    const array::Array result = array::argumentOf(source.queue(), *reduction.dtype);
    ReductionGroup group{
        {reduction}, array::FusedExpression(source), {first, last}, {results, {result}, {result.node}}};
    group.epilogue.arrange(0, 0);
    return std::move(reduce(*source.queue(), group).front());
}

} // namespace rindow::kernels
