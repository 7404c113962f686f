#include "array/kernels/matmul_tiling.hpp"

#include "array/kernels/work_split.hpp"
#include "cl/drivers/workarounds.hpp"
#include "cl/program/hopper_build.hpp"

namespace rindow::kernels {
namespace {

constexpr int64_t bytesOfStep = 64;
// A group has dozens of copies of a side that is not packed, and other groups compute the same elements.
constexpr size_t maxCostUnpacked = 16;

// With eight vectors of sums, a core seldom waits for one. Twelve need fewer loads, but waste more of a short side.
constexpr int64_t fewSumsOfCore = 8;
constexpr int64_t manySumsOfCore = 12;
constexpr int64_t maxShortSide = 32;
// Both sides of a small, deep product stay in a core's cache for so much of the depth.
constexpr int64_t maxSmallSide = 128;
constexpr int64_t minDeep = 8192;
constexpr int64_t cachedDepth = 512;
constexpr int64_t depthForRow = 16;

constexpr int64_t minTileSide = 32;
constexpr int64_t usualTileWidth = 128;
constexpr int64_t usualTileArea = 64 * usualTileWidth;
constexpr int64_t minGroup = 64;
constexpr int64_t narrowGroupsOfUnit = 4;
constexpr int64_t itemsOfFewGroups = 256;
constexpr int64_t paddingOfSides = 8;
constexpr int64_t minSideToPack = 1024;
constexpr int64_t minStep = 8;
constexpr int64_t maxStages = 4;
// So many items, each with its sums in registers, fill a unit.
constexpr int64_t itemsOfUnit = 384;

constexpr int64_t minDepthToSlice = 1024;
constexpr int64_t maxSlicedArea = 256;
constexpr int64_t slicedStep = 64;
constexpr int64_t slicedGroupsOfUnit = 6;

constexpr int64_t warpgroupItems = 128;
constexpr int64_t warpgroupHeight = 128;
constexpr int64_t warpgroupStep = 32;
constexpr double minProductsInWarpgroups = 1 << 30;

// For size classes. Below these, mirroring a symmetric result takes as long as computing its other half.
constexpr int64_t minSideToMirror = 256;
constexpr int64_t minDepthToMirror = 4096;
constexpr double minProductsToMirror = 1LL << 32;

// Rounding errors pile up along the depth, and few tiles would leave units idle.
constexpr int64_t maxSplitDepth = 16384;
constexpr int64_t minSplitDepth = 256;

int64_t ptxGenerationOf(const cl::Device& device)
{
    return device.needs(cl::Workaround::WarpsInPtx) && groupItemsOn(device) >= 256 ? device.ptxGeneration : 0;
}

} // namespace

array::FusedExpression expressionOfSide(const array::Array& side)
{
    array::FusedExpression expression(side);
    expression.arrange(side.shape().size() - 2, side.shape().size() - 1);
    return expression;
}

bool isCheapToRepeat(const array::FusedExpression& side)
{
    size_t cost = 0;
    for (const array::FusedExpression::Step& step : side.steps) {
        cost += step.operation != array::Operation::Gather ? infoOf(step.operation).cost : 1;
    }
    return side.callbacks.empty() && side.origins.empty() && cost <= maxCostUnpacked;
}

Definitions definitionsOfSides(const array::FusedExpression& left, const array::FusedExpression& right)
{
    Definitions all;
    all.define("ALONG_DEPTH_Left", left.readsInOrder() ? 1 : 0).define("IN_FOURS_Left", left.readsInFours() ? 1 : 0);
    all.define("ALONG_DEPTH_Right", right.readsInOrder() ? 1 : 0);
    return all.define("IN_FOURS_Right", right.readsInFours() ? 1 : 0);
}

Sides Sides::of(const array::Array& left, const array::Array& right)
{
    const auto matricesIn = [](const array::Shape& side) { return countOf(side.part(0, side.size() - 2)); };
    const array::Shape& one = left.shape();
    const array::Shape& other = right.shape();
    Sides sides{matricesIn(one),         matricesIn(other),   one[one.size() - 2],
                other[other.size() - 2], one[one.size() - 1], right.layout.strides[other.size() - 2] == 1};
    sides.isSymmetric = left.node == right.node && left.layout == right.layout;
    return sides;
}

Sides Sides::of(const array::Node& matmul)
{
    Sides sides = of(matmul.step.operands[0], matmul.step.operands[1]);
    sides.isUpperOnly = matmul.step.get<array::MatmulParts>().isUpperOnly;
    return sides;
}

Sides Sides::sizeClasses() const
{
    using array::sizeClassOf;
    return {sizeClassOf(lefts), sizeClassOf(rights), sizeClassOf(rows), sizeClassOf(columns),
            sizeClassOf(depth), isRightAcross,       isSymmetric,       isUpperOnly};
}

double Sides::products() const
{
    return static_cast<double>(matrices() * rows) * static_cast<double>(columns) * static_cast<double>(depth);
}

bool Sides::suitsSlices() const
{
    const int64_t longer = std::max(rows, columns);
    return depth >= minDepthToSlice && longer <= minTileSide &&
           longer * std::max(std::min(rows, columns), thinSide) <= maxSlicedArea;
}

bool Sides::suitsMirroring() const
{
    // A result that is larger than its sides may never be stored, which a mirror image would need.
    return isSymmetric && rows >= minSideToMirror && depth >= std::max(minDepthToMirror, rows) &&
           products() >= minProductsToMirror;
}

Tiling::Tiling(const cl::Device& on, const Sides& sides, const cl::DType& given, const cl::DType& dtype)
    : device(on), value(dtype), word(&dtype), step(bytesOfStep / dtype.size)
{
    const Sides sizes = sides.sizeClasses();
    if (!worksInGroups(device)) {
        fitToCores(sizes);
    } else if (sizes.suitsSlices()) {
        fitToSlices(sizes);
    } else {
        fitToGroups(sizes, given);
    }
}

void Tiling::fitToCores(const Sides& sizes)
{
    vector = std::clamp<int64_t>(powerOfTwoFor(static_cast<int64_t>(device.vectorFloats)) * 4 / value.size, 2, 16);
    const int64_t across = sizes.columns > vector ? 2 : 1;
    width = columnsOfItem = across * vector;
    const int64_t sums = across == 1 || sizes.rows <= maxShortSide ? fewSumsOfCore : manySumsOfCore;
    height = rowsOfItem = std::min(sums / across, sizes.rows);
}

bool Tiling::fitToWarpgroups(const Sides& sizes, bool isOfHalves)
{
    if (!cl::runsSm90a(device) || ptxGenerationOf(device) == 0 || !value.isFloating() ||
        sizes.products() < minProductsInWarpgroups || sizes.rows < warpgroupHeight || sizes.depth <= warpgroupStep ||
        (isOfHalves && !prefersPacking)) {
        return false;
    }
    usesWarpgroups = usesTensorCores = true;
    prefersPacking = isOfHalves;
    // Only float32 is much work to bring to local memory.
    items = warpgroupItems * (isOfHalves || value.size == 8 ? 3 : 4);
    step = warpgroupStep * 4 / value.size;
    height = warpgroupHeight;
    width = std::clamp(sizes.columns, minTileSide, usualTileWidth * inWord);
    while (!fillsUnits(tilesOf(sizes) * divideUp(sizes.depth, 4 * minSplitDepth)) && width > minTileSide) {
        width /= 2;
    }
    return true;
}

void Tiling::fitToSlices(const Sides& sizes)
{
    prefersPacking = false;
    rowsOfItem = columnsOfItem = thinSide;
    height = std::max(sizes.rows, thinSide);
    width = std::max(sizes.columns, thinSide);
    shrinkToGroup();
    step = slicedStep;
    shortenStep();
    slices = std::min(groupItemsOn(device) / items, step);
    items *= slices;
}

void Tiling::fitToGroups(const Sides& sizes, const cl::DType& given)
{
    const bool isOfHalves = given.code == cl::DTypeCode::Float16 && ptxGenerationOf(device) >= 8;
    // Other generations have no such instruction for float64, or a slow one.
    usesTensorCores = isOfHalves || (value.code == cl::DTypeCode::Float64 && ptxGenerationOf(device) == 9);
    word = isOfHalves ? &cl::dtypeOf(cl::DTypeCode::Uint32) : word;
    inWord = isOfHalves ? 2 : 1;
    prefersPacking = std::min(sizes.rows, sizes.columns) * inWord >= minSideToPack;
    if (fitToWarpgroups(sizes, isOfHalves)) {
        return;
    }

    // The tile takes the shape of the product, and shrinks until most units have one.
    const int64_t area = usualTileArea * (prefersPacking ? inWord : 1);
    const int64_t narrow = std::clamp(std::min(sizes.rows, sizes.columns), minTileSide, area / usualTileWidth);
    const int64_t broad = std::clamp(std::max(sizes.rows, sizes.columns), minTileSide, area / narrow);
    height = sizes.columns >= broad ? narrow : broad;
    width = sizes.columns >= broad ? broad : narrow;
    const auto groups = [&] { return tilesOf(sizes) * divideUp(sizes.depth, 4 * minSplitDepth); };
    // A narrow product waits for memory, so each unit needs several.
    while (!fillsUnits(groups() / (narrow == minTileSide ? narrowGroupsOfUnit : 1)) &&
           height * width > minTileSide * minTileSide) {
        (width > height ? width : height) /= 2;
    }

    // Where groups are few, each item takes fewer results, so that a unit has more warps to switch between.
    const bool isFew = groups() < 2 * static_cast<int64_t>(device.computeUnits);
    const int64_t ofItem = height * width / (isFew ? itemsOfFewGroups : minGroup);
    rowsOfItem = ofItem >= 32 && (!usesTensorCores || height >= 64) ? 8 : 4;
    columnsOfItem = ofItem >= 64 ? 8 : 4;
    shrinkToGroup();

    // A step is longer where its wait would otherwise show.
    step *= (isFew && rowsOfItem == 4) || (usesTensorCores && prefersPacking && !isOfHalves) ? 2 : 1;
    step = std::min(step, std::max(sizes.depth / inWord, minStep));
    shortenStep();
}

void Tiling::shrinkToGroup()
{
    while (height * width > groupItemsOn(device) * rowsOfItem * columnsOfItem) {
        (width / columnsOfItem > height / rowsOfItem ? width : height) /= 2;
    }
    items = height * width / (rowsOfItem * columnsOfItem);
}

void Tiling::shortenStep()
{
    // A driver may keep a few bytes for itself, which NVIDIA's does not.
    const int64_t room = (static_cast<int64_t>(device.localBytes) - (usesTensorCores ? 0 : 1)) / word->size;
    while (2 * step * (height + width + (usesTensorCores ? 0 : paddingOfSides)) > room && step > 4) {
        step /= 2;
    }
}

bool Tiling::fillsUnits(int64_t groups) const
{
    return 4 * groups >= 3 * static_cast<int64_t>(device.computeUnits);
}

int64_t Tiling::tilesOf(const Sides& sides) const
{
    const int64_t down = divideUp(sides.rows, height);
    const int64_t across = divideUp(sides.columns, width);
    int64_t below = 0;
    for (int64_t column = 1; sides.isUpperOnly && column < across; ++column) {
        below += down - divideUp(column * width, height);
    }
    return sides.matrices() * (down * across - below);
}

int64_t Tiling::splitDepthOf(const Sides& sides) const
{
    if (!worksInGroups(device) && std::max(sides.rows, sides.columns) <= maxSmallSide && 2 * sides.depth > minDeep) {
        return cachedDepth;
    }
    // Few rows wait for the memory of the right side, which a narrow band would read in small pieces.
    if (!worksInGroups(device) && sides.isRightAcross && sides.rows <= maxShortSide && sides.columns > maxSmallSide &&
        sides.depth > cachedDepth) {
        return depthForRow * array::sizeClassOf(sides.rows);
    }
    const int64_t tiles = tilesOf(sides);
    // Slices meet in local memory, where no reduction can follow. So they always have two splits, with a sum of their
    // own.
    if (slices > 1) {
        const int64_t splits = std::max<int64_t>(enoughGroupsOn(device, slicedGroupsOfUnit) / tiles, 2);
        return roundUp(std::clamp(divideUp(sides.depth, splits), minSplitDepth, maxSplitDepth), step);
    }
    const int64_t enough = enoughGroupsOn(device, std::max<int64_t>(itemsOfUnit / items, 1));
    // On a GPU, one group more than fits would take a second round.
    const int64_t splits = !worksInGroups(device) ? divideUp(enough, tiles) : (fillsUnits(tiles) ? 1 : enough / tiles);
    return roundUp(std::clamp(divideUp(sides.depth, splits), minSplitDepth, maxSplitDepth), step * inWord);
}

std::pair<double, double> Tiling::packedOf(const Sides& sides) const
{
    const auto each = static_cast<double>(roundUp(sides.depth, step * inWord));
    return {static_cast<double>(sides.lefts * roundUp(sides.rows, height)) * each,
            static_cast<double>(sides.rights * roundUp(sides.columns, width)) * each};
}

array::Shape Tiling::panelsOf(const array::FusedExpression& side, int64_t linesOfPanel) const
{
    const auto [inner, lines, matrices] = side.lengths;
    return {matrices, divideUp(lines, linesOfPanel), divideUp(inner, step * inWord) * step, linesOfPanel};
}

Definitions Tiling::wordDefinitions() const
{
    Definitions all;
    all.defineType("VALUE", value).define("STEP", usesWarpgroups ? step * inWord : step);
    if (usesWarpgroups) {
        all.define("WIDTH", width).define("VALUE_BYTES", value.size);
    }
    return worksInGroups(device) ? all.defineType("WORD", *word).define("IN_WORD", inWord) : all;
}

Definitions Tiling::tileDefinitions(bool isPacked) const
{
    Definitions all = wordDefinitions();
    if (usesWarpgroups) {
        all.define("LAST_BLOCK", width / 16 - 1).defineEach("BLOCKS_BEFORE_LAST", static_cast<size_t>(width / 16 - 1));
        return all.defineText("SM_90A", cl::onlyForSm90a).define("STAGES", maxStages).defineIf(isPacked, "PACKED");
    }
    all.define("ROWS", rowsOfItem).define("COLUMNS", columnsOfItem);
    if (!worksInGroups(device)) {
        return all.define("VECTOR", vector);
    }
    const bool copiesAsynchronously = isPacked && ptxGenerationOf(device) >= 8 && (usesTensorCores || word->size == 4);
    const int64_t fitting = static_cast<int64_t>(device.localBytes) / (step * (height + width) * word->size);
    all.define("ACROSS", width / columnsOfItem)
        .define("SLICES", slices)
        .define("WORD_BYTES", word->size)
        .define("TERMS_AT_ONCE", usesTensorCores ? 2 : (prefersPacking ? step : 4));
    all.define("STAGES", copiesAsynchronously ? usesTensorCores ? std::min(fitting, maxStages) : 2 : 2);
    return all.define("STAGES_IN_FLIGHT", copiesAsynchronously ? 1 : 0)
        .defineIf(isPacked, "PACKED")
        .defineIf(usesTensorCores, "TENSOR_CORES");
}

} // namespace rindow::kernels
