#include "array/kernels/rows.hpp"

namespace rindow::kernels {
namespace {

constexpr Skeleton rowsSkeleton{
    "reduce_rows",
#include "array/kernels/warps.cl"
//
#include "array/kernels/reductions.cl"
//
#include "array/kernels/rows.cl"
};

// A row's terms are kept in the registers of a group, or on a core's stack.
constexpr int64_t maxTermsOfItem = 32;
constexpr int64_t maxCpuRow = 8192;
constexpr int64_t termsOfItem = 16;
constexpr int64_t minTermsOfItem = 4;
constexpr int64_t usualGroup = 128;
// A core is quicker going across many shorter rows than along each.
constexpr int64_t minCpuRow = 32;
constexpr int64_t fewCpuRows = 256;

int64_t teamFor(const cl::Device& device, int64_t room)
{
    // Within a warp, members cost little. Beyond it they need a barrier, so each takes more terms first.
    const int64_t team = std::max(std::min(room / minTermsOfItem, warpItemsOn(device)), room / termsOfItem);
    return std::clamp<int64_t>(team, 1, groupItemsOn(device));
}

} // namespace

bool suitsRowKernel(const cl::Device& device, int64_t rows, int64_t length)
{
    if (worksInGroups(device)) {
        return length > 1 && length <= groupItemsOn(device) * maxTermsOfItem;
    }
    return length > 1 && length <= maxCpuRow && (length >= minCpuRow || rows <= fewCpuRows);
}

std::vector<array::Storage> reduceRows(cl::Queue& queue, ReductionGroup& group)
{
    const cl::Device& device = *queue.device();
    array::FusedExpression& terms = group.terms;
    terms.arrange(0, group.axes.first);
    const auto [length, rows, unused] = terms.lengths;
    const int64_t room = array::sizeClassOf(length);
    const int64_t team = teamFor(device, room);
    const int64_t items = std::min(std::max(team, usualGroup), groupItemsOn(device));
    const size_t stages = group.reductions.size();
    const bool givesElements = terms.roots.size() > stages;
    Definitions definitions = group.definitions();
    group.defineOutputs(definitions).define("TEAM", team).define("LANES", group.lanesFor(length));
    if (!worksInGroups(device)) {
        group.defineVectors(definitions, length);
        terms.vectoriseStrides();
    }
    definitions.define("ITEMS", room / team);
    if (givesElements) {
        definitions.defineType("RESULT", terms.dtypeOf(stages)).define("LAST_ROOT", static_cast<int64_t>(stages));
    }
    FusedLaunch launch(queue, rowsSkeleton, definitions, items);
    std::vector<array::Storage> outputs = group.allocateOutputs(queue);
    group.addTo(launch);
    group.addOutputsTo(launch, outputs);
    if (givesElements) {
        outputs.push_back({allocateOn(queue, rows * length, terms.dtypeOf(stages))});
        launch.add("global RESULT* restrict result", outputs.back().memory);
    }
    const int64_t batch = batchOn(device, rows, length);
    launch.fuse(Slot::Element, &terms).add("long rows", rows).add("long batch", batch);
    launch.addBits("int length", static_cast<uint64_t>(length), sizeof(int32_t));
    launch.run(divideUp(rows, items / team * batch), outputs.front().errors);
    for (array::Storage& output : outputs) {
        output.errors = outputs.front().errors;
    }
    return outputs;
}

} // namespace rindow::kernels
