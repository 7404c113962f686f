#include "array/kernels/reduction_group.hpp"

namespace rindow::kernels {
namespace {

constexpr int64_t widestVector = 16;
constexpr int64_t maxRowOfHalfVectors = 128;
constexpr int64_t maxPlainTerms = 4;
// A CPU adds the terms of fewer rows in a tree.
constexpr int64_t minPlainCount = 1 << 16;

// Names the macros of reductions.cl that keep its partial results.
const char* partOf(Reduction::Kind kind, bool carriesErrors)
{
    switch (kind) {
    case Reduction::Kind::Sum:
        return carriesErrors ? "COMPENSATED" : "PLAIN";
    case Reduction::Kind::Argmin:
    case Reduction::Kind::Argmax:
        return "INDEXED";
    case Reduction::Kind::Product:
    case Reduction::Kind::Min:
    case Reduction::Kind::Max:
    case Reduction::Kind::Callback:
        break;
    }
    return "PLAIN";
}

} // namespace

bool addsPlainly(const array::Shape& shape, array::AxisRange axes)
{
    return countOf(shape.part(axes.first, axes.last)) <= maxPlainTerms && sizeClassOf(shape) >= minPlainCount;
}

bool ReductionGroup::showsOrder() const
{
    return std::any_of(reductions.begin(), reductions.end(), [](const Reduction& each) {
        return each.kind == Reduction::Kind::Product && each.dtype->isFloating();
    });
}

bool ReductionGroup::hasIndexes() const
{
    return std::any_of(reductions.begin(), reductions.end(), [](const Reduction& each) {
        return each.kind == Reduction::Kind::Argmin || each.kind == Reduction::Kind::Argmax;
    });
}

int64_t ReductionGroup::vectorWidth(int64_t length) const
{
    const size_t bytes = workingType(0).size;
    if (showsOrder()) {
        return widestVector / 2;
    }
    // With AVX2, LLVM packs and unpacks each condition of a vector that takes more than one register.
    if (hasIndexes()) {
        return bytes == 8 ? widestVector / 4 : widestVector / 2;
    }
    return bytes >= 4 && length <= maxRowOfHalfVectors ? widestVector / 2 : widestVector;
}

int64_t ReductionGroup::lanesFor(int64_t length) const
{
    return length > widestVector ? vectorWidth(length) : 1;
}

Definitions& ReductionGroup::defineVectors(Definitions& definitions, int64_t length) const
{
    const bool isNarrow = workingType(0).size <= 4 && sizeClassOf(terms.shape.part(axes.first, axes.last)) <= INT32_MAX;
    return definitions.define("VECTOR_WIDTH", vectorWidth(length)).defineIf(isNarrow, "NARROW_INDEXES");
}

Definitions ReductionGroup::definitions() const
{
    Definitions all;
    for (size_t at = 0; at < reductions.size(); ++at) {
        all.defineType({"VALUE_#", at}, workingType(at)).defineText({"MERGED_#(a, b)", at}, reductions[at].merged());
        all.defineText({"PART_#", at},
                       partOf(reductions[at].kind, workingType(at).isFloating() && !addsPlainly(terms.shape, axes)));
    }
    return all.defineEach("REDUCTIONS", reductions.size());
}

void ReductionGroup::addTo(FusedLaunch& launch) const
{
    for (size_t at = 0; at < reductions.size(); ++at) {
        launch.addBits({"FIRST(#) neutral_#", at}, reductions[at].neutral(workingType(at)), workingType(at).size);
    }
    launch.fuse(Slot::Combine, reductions.front().combine);
}

cl::MemoryPtr ReductionGroup::allocateParts(cl::Queue& queue, int64_t count) const
{
    return allocateOn(queue, count * 2 * static_cast<int64_t>(reductions.size()), array::int64Type());
}

Definitions& ReductionGroup::defineOutputs(Definitions& definitions) const
{
    for (size_t at = 0; at < epilogue.roots.size(); ++at) {
        definitions.defineType({"OUTPUT_#", at}, epilogue.dtypeOf(at));
    }
    return definitions.defineEach("OUTPUTS", epilogue.roots.size());
}

std::vector<array::Storage> ReductionGroup::allocateOutputs(cl::Queue& queue) const
{
    std::vector<array::Storage> outputs;
    outputs.reserve(epilogue.roots.size() + 1);
    for (size_t at = 0; at < epilogue.roots.size(); ++at) {
        outputs.push_back({allocateOn(queue, countOf(epilogue.shape), epilogue.dtypeOf(at))});
    }
    return outputs;
}

void ReductionGroup::addOutputsTo(FusedLaunch& launch, const std::vector<array::Storage>& outputs,
                                  const cl::MemoryPtr& parts) const
{
    launch.fuse(Slot::Epilogue, &epilogue);
    for (size_t at = 0; at < epilogue.roots.size(); ++at) {
        launch.add({"global OUTPUT_#* restrict output_#", at}, at == 0 && parts ? parts : outputs[at].memory);
    }
}

} // namespace rindow::kernels
