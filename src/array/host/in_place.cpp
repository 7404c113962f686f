#include "array/host/in_place.hpp"

#include "array/host/copies.hpp"
#include "array/host/direct_reductions.hpp"
#include "array/host/direct_steps.hpp"
#include "array/host/placement.hpp"

namespace rindow::host {
namespace {

// A kernel transposes in tiles. That pays if a line is long, and reads each element from another line of the cache.
constexpr int64_t minCrossedLine = 8;
constexpr int64_t minCrossedBytes = 32;
// Up to here the launch of a reduction shows in its time. Beyond, a kernel is quicker for all but long or strided rows.
constexpr int64_t maxReducedForLaunch = 1 << 19;
constexpr int64_t minRowOfAnyCount = 4096;
// A kernel reads the terms of several reductions once, which pays where they do not stay in the cache.
constexpr int64_t maxReadAgain = 1 << 21;
// Up to here the launch of a product shows in its time.
constexpr double maxProducts = 1 << 26;
// A thinner product only waits for memory, and a deeper one has too few results to gain by fusing with later steps.
constexpr int64_t maxThinSide = 4;
constexpr int64_t minThinDepth = 8;
constexpr int64_t minDepth = 64;
// The host keeps so short a row of results in one vector, where a kernel pads its tiles.
constexpr int64_t maxNarrowBytes = 32;
// Between thin and wide, and for batches, the kernel is quicker than OpenBLAS.
constexpr int64_t minWideSide = 64;

bool crosses(const array::Layout& place, const array::Array& source)
{
    if (place.shape.empty()) {
        return false;
    }
    const size_t line = nearestAxisOf(place);
    return nearestAxisOf(source.layout) != line && place.shape[line] >= minCrossedLine &&
           std::abs(source.layout.strides[line]) * source.dtype().size >= minCrossedBytes;
}

} // namespace

bool canCopyInPlace(const array::Layout& place, const array::Array& value)
{
    const std::optional<array::Array> original = worksInPlace(*value.queue()) ? originalOf(value) : std::nullopt;
    return original && liesInPlace(*original->node) && !crosses(place, *original);
}

bool canComputeInPlace(const array::Node::Step& step)
{
    return isDirectStep(step) && std::all_of(step.operands.begin(), step.operands.end(),
                                             [](const array::Array& operand) { return liesInPlace(*operand.node); });
}

bool canReduceInPlace(const std::vector<array::NodePtr>& reductions)
{
    return std::all_of(reductions.begin(), reductions.end(), [&reductions](const array::NodePtr& node) {
        const array::Array& terms = node->step.operands[0];
        const auto [kind, axes] = node->step.get<array::ReducedAxes>();
        if (!worksInPlace(*node->queue) || !canReduceDirectly(terms, axes, kind)) {
            return false;
        }
        const array::Node& stored = terms.node->storage ? *terms.node : *terms.node->step.operands[0].node;
        const bool isOfRows = axes.last == terms.shape().size();
        const bool isOfLongRows = isOfRows && terms.count() >= minRowOfAnyCount * node->count;
        const bool isOfStridedRows = isOfRows && terms.layout.strides[axes.last - 1] > 1;
        const bool isAsQuick = (isOfLongRows || isOfStridedRows) && (terms.node->storage || stored.dtype.size >= 4);
        return (isAsQuick || terms.count() <= maxReducedForLaunch) &&
               (reductions.size() == 1 || terms.count() <= maxReadAgain) && liesInPlace(stored);
    });
}

bool canMultiplyInPlace(const array::Array& left, const array::Array& right, int64_t results)
{
    const size_t last = left.shape().size() - 1;
    const int64_t depth = left.shape()[last];
    const int64_t rows = left.shape()[last - 1];
    const int64_t columns = right.shape()[right.shape().size() - 2];
    const auto isReadable = [](const array::Array& side) {
        const array::Axes& strides = side.layout.strides;
        return canCompute(side) || (side.node->storage && liesInPlace(*side.node) &&
                                    (strides[strides.size() - 1] == 1 || strides[strides.size() - 2] == 1));
    };
    if (!worksInPlace(*left.queue()) || !left.dtype().isFloating() || left.dtype().size < sizeof(float) ||
        !isReadable(left) || !isReadable(right)) {
        return false;
    }
    const int64_t shorter = std::min(rows, columns);
    const bool isNarrow =
        shorter > 1 && shorter * left.dtype().size <= maxNarrowBytes && std::max(rows, columns) >= minWideSide;
    if (isNarrow && (rows > columns || rows <= maxThinSide || right.layout.strides[right.shape().size() - 1] == 1)) {
        return true;
    }
    return shorter <= maxThinSide ? depth >= minThinDepth
                                  : results == rows * columns && shorter >= minWideSide && depth >= minDepth &&
                                        static_cast<double>(results) * static_cast<double>(depth) <= maxProducts;
}

} // namespace rindow::host
