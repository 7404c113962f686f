#include "array/kernels/elementwise.hpp"

#include "array/kernels/crossing.hpp"
#include "array/kernels/fused_launch.hpp"
#include "cl/drivers/workarounds.hpp"

namespace rindow::kernels {
namespace {

using array::Operation;
using StrideKind = array::FusedExpression::StrideKind;

constexpr Skeleton elementwiseSkeleton{
    "elementwise",
#include "array/kernels/elementwise.cl"
};

// Larger expressions are bound by arithmetic, and copies of them would only take longer to compile.
constexpr size_t maxStepsToRepeat = 96;
constexpr int64_t elementsOfItem = 4;
// An item of a GPU takes its elements from several rows, unless those are few and long.
constexpr int64_t minRowsOfItems = 64;
constexpr int64_t minLongRow = 64;
constexpr int64_t crossingItems = 32;
constexpr int64_t nearItems = 8;
constexpr int64_t elementsOfTurningItem = 8;
constexpr int64_t minStoredRun = 32;
constexpr int64_t turnedTileWidth = 64;
constexpr int64_t cpuTileSide = 64;
constexpr int64_t cpuTileElements = 4096;
constexpr int64_t maxRowAlongY = 32;
constexpr int64_t shortCpuRun = 16;
constexpr int64_t maxRowOfShortAxes = 512;
// Fewer rows are read with strides that are part of the code.
constexpr int64_t minRowsInOneRun = 4;
constexpr int64_t maxRowsInOneRun = 63;

// True if so many elements fill none of a core's usual vectors.
bool isShort(int64_t length)
{
    return array::sizeClassOf(length + 1) <= shortCpuRun;
}

// For a core's loop of so many rounds.
Definitions vectorsFor(int64_t length)
{
    constexpr int64_t narrowWidth = 4;
    return isShort(length) && length >= narrowWidth ? Definitions().define("VECTOR_WIDTH", narrowWidth) : Definitions();
}

// The elements to compute, and the positions at which they are stored.
struct Placement {
    // Moves an axis back, to just in front of the later one at `before`.
    void moveAxis(size_t axis, size_t before)
    {
        array::Axes order;
        for (size_t at = 0; at < target.shape.size(); ++at) {
            const bool isShifted = at >= axis && at < before;
            order.add(static_cast<int64_t>(at + 1 == before ? axis : at + (isShifted ? 1 : 0)));
        }
        source.layout = source.layout.transposed(order);
        target = target.transposed(order);
    }

    array::Array source;
    array::Layout target;
};

// One launch. Without a dtype, the expression only writes.
class ElementwiseLaunch {
public:
    ElementwiseLaunch(Placement placement, const cl::DType* dtype)
        : queue_(*placement.source.queue()), device_(*queue_.device()), inGroups_(worksInGroups(device_)), dtype_(dtype)
    {
        const array::Shape shape = squeezed(placement.target.shape);
        placement = {placement.source.viewed(*placement.source.layout.reshaped(shape)),
                     *placement.target.reshaped(shape)};
        if (shape.size() > 1 && nearestAxisOf(placement.target) != shape.size() - 1) {
            placement.moveAxis(nearestAxisOf(placement.target), shape.size());
        }
        values_.emplace(placement.source);
        const std::optional<size_t> crossing = dtype != nullptr && shape.size() > 1
                                                   ? crossingAxisOf(*values_, std::max<int64_t>(dtype->size, 4))
                                                   : std::nullopt;
        const bool isInOrder = placement.target.offset == 0 && placement.target.isContiguous();
        if (!inGroups_ && dtype != nullptr && isInOrder && (arrangeInOneRun() || arrangeAlongLongAxis(crossing))) {
            return;
        }
        const size_t firstOfX = crossing ? firstOfXBeside(*crossing, placement) : shape.size();
        if (crossing && *crossing != firstOfX - 1) {
            placement.moveAxis(*crossing, firstOfX);
            values_.emplace(placement.source);
        }
        // A group would be mostly idle on one small matrix, and takes several whole ones if it goes in order.
        crosses_ = crossing && (!inGroups_ || sizeClassOf(values_->shape.part(firstOfX - 1, shape.size())) >=
                                                  groupItemsOn(device_) * elementsOfItem);
        if (placement.target.offset != 0 || !placement.target.isContiguous()) {
            places_.emplace(positionsOf(placement.source.queue(), placement.target));
        }
        arrange(crosses_ ? firstOfX : shape.size());
    }

    void run(const cl::MemoryPtr& result, array::PendingErrors& errors)
    {
        const bool repeats = values_->callbacks.size() <= 1 && values_->steps.size() <= maxStepsToRepeat &&
                             (values_->callbacks.empty() || !device_.needs(cl::Workaround::CutsLoops));
        if (!inGroups_) {
            crosses_ || isBetterAlongY() ? runTilesOnCores(result, errors) : runRowsOnCores(result, errors);
        } else if (repeats && dtype_ != nullptr && !places_ && !crosses_) {
            runByFours(result, errors);
        } else if (repeats && crosses_ && liesAcross(*values_)) {
            runTilesThroughLocalMemory(result, errors);
        } else {
            runTilesInGroups(repeats ? elementsOfItem : 1, result, errors);
        }
    }

private:
    // x gets the last axes that the values and the target both go through evenly. It takes more where those are
    // too short to be stored in one piece.
    size_t firstOfXBeside(size_t crossing, const Placement& placement) const
    {
        const array::Shape& shape = values_->shape;
        const array::FusedExpression target(positionsOf(placement.source.queue(), placement.target));
        const size_t least = std::max(crossing + 1, target.firstEvenAxis(shape.size()));
        size_t first = std::max(least, values_->firstEvenAxis(shape.size()));
        while (first > least && sizeClassOf(shape.part(first, shape.size())) < minStoredRun) {
            --first;
        }
        return first;
    }

    // x gets the last axes that all go through evenly, and y the next such ones, so that few kernels divide.
    // It gets those from `ofX` on in any case.
    void arrange(size_t ofX)
    {
        const array::Shape& shape = values_->shape;
        const auto firstEvenAxis = [this](size_t end) {
            return std::max(values_->firstEvenAxis(end), places_ ? places_->firstEvenAxis(end) : 0);
        };
        const size_t firstOfX = std::min(ofX, firstEvenAxis(shape.size()));
        size_t firstOfY = inGroups_ || crosses_ ? firstEvenAxis(firstOfX) : 0;
        firstOfY = !crosses_ && countOf(shape.part(firstOfY, firstOfX)) < minRowsOfItems ? 0 : firstOfY;
        values_->arrange(firstOfY, firstOfX);
        if (places_) {
            places_->arrange(firstOfY, firstOfX);
        }
        if (!inGroups_) {
            values_->vectoriseStrides();
            hasEvenRows_ = !places_ || (places_->patterns[0].strideKinds[0] == StrideKind::Unit &&
                                        places_->patterns[0].strideKinds[1] != StrideKind::PerAxis);
        }
    }

    // Where all arrays have a few rows interleaved, as the channels of an image are, a core computes a tile in the one
    // run in which it lies. Returns whether it does.
    bool arrangeInOneRun()
    {
        const size_t axes = values_->shape.size();
        // A check would report a position past the end of its row.
        if (axes < 2 || values_->patterns.empty() || !values_->origins.empty() || !values_->callbacks.empty()) {
            return false;
        }
        const size_t near = nearestAxisOf(values_->layoutOfPattern(0));
        const int64_t rows = values_->shape[near];
        if (near + 1 == axes || rows < minRowsInOneRun || rows > maxRowsInOneRun ||
            values_->firstEvenAxis(axes) > near + 1) {
            return false;
        }
        for (size_t at = 0; at < values_->patterns.size(); ++at) {
            const array::Axes& strides = values_->layoutOfPattern(at).strides;
            if (strides[axes - 1] != rows * strides[near]) {
                return false;
            }
        }
        values_->arrange(near, near + 1);
        return crosses_ = isOneRun_ = true;
    }

    // Where a core would fill no vector along the last axes or the crossing one, it takes a long axis for y, and all
    // that follow it for x. Returns whether it does.
    bool arrangeAlongLongAxis(std::optional<size_t> crossing)
    {
        const array::Shape shape = values_->shape;
        const size_t firstOfRow = values_->firstEvenAxis(shape.size());
        const size_t end = crossing ? *crossing + 1 : shape.size();
        if (!isShort(countOf(shape.part(values_->firstEvenAxis(end), end))) ||
            (!crossing && values_->firstEvenAxis(firstOfRow) == 0)) {
            return false;
        }
        for (size_t firstOfX = firstOfRow; firstOfX != 0; --firstOfX) {
            if (sizeClassOf(shape.part(firstOfX, shape.size())) <= maxRowOfShortAxes && !isShort(shape[firstOfX - 1])) {
                values_->arrange(values_->firstEvenAxis(firstOfX), firstOfX);
                values_->vectoriseStrides();
                return crosses_ = true;
            }
        }
        return false;
    }

    // Much of a short row fills no vector, which matters more than the order of reading if its steps are costly.
    bool isBetterAlongY() const
    {
        return dtype_ != nullptr && values_->isCostly() && values_->axisCounts[1] == 0 &&
               array::sizeClassOf(values_->lengths[0]) <= maxRowAlongY && values_->lengths[1] > cpuTileElements;
    }

    FusedLaunch launchWith(Definitions definitions, const cl::MemoryPtr& result) const
    {
        if (dtype_ != nullptr) {
            definitions.defineType("RESULT", *dtype_).defineIf(places_.has_value(), "PLACED");
        }
        FusedLaunch launch(queue_, elementwiseSkeleton, definitions);
        launch.fuse(Slot::Element, &*values_).fuse(Slot::Other, places_ ? &*places_ : nullptr);
        launch.add("long columns", values_->lengths[0]).add("long rows", values_->lengths[1]);
        if (dtype_ != nullptr) {
            launch.add("global RESULT* restrict result", result);
        }
        return launch;
    }

    // Lets the kernel count in 32 bits, if it can.
    Definitions narrowed()
    {
        const bool isNarrow = values_->narrowPositions() && (!places_ || places_->narrowPositions());
        return Definitions().defineText("INDEX", isNarrow ? "uint" : "long");
    }

    void runByFours(const cl::MemoryPtr& result, array::PendingErrors& errors)
    {
        const auto [columns, rows, layers] = values_->lengths;
        const int64_t groups = divideUp(divideUp(columns, 4) * rows * layers, groupItemsOn(device_));
        if (rows * layers == 1 && values_->readsInOrder()) {
            return launchWith(Definitions().defineText("BY_FOURS", ""), result).run(groups, errors);
        }
        launchWith(narrowed().defineText("ROWS_BY_FOURS", "").define("HAS_LAYERS", layers > 1 ? 1 : 0), result)
            .add("long lines", rows * layers)
            .run(groups, errors);
    }

    void runTilesThroughLocalMemory(const cl::MemoryPtr& result, array::PendingErrors& errors)
    {
        const auto [columns, rows, layers] = values_->lengths;
        const int64_t items = groupItemsOn(device_);
        const int64_t across = array::sizeClassOf(columns);
        const int64_t down = array::sizeClassOf(rows);
        const int64_t area = std::clamp(across * down, items, elementsOfTurningItem * items);
        const int64_t width = std::min({across, area, std::max(turnedTileWidth, area / down)});
        const int64_t tilesAcross = divideUp(columns, width);
        const int64_t tilesDown = divideUp(rows, area / width);
        launchWith(narrowed().define("EACH", area / items).define("TILE_WIDTH", width), result)
            .add("long tilesAcross", tilesAcross)
            .add("long tilesDown", tilesDown)
            .run(tilesAcross * tilesDown * layers, errors);
    }

    void runTilesInGroups(int64_t each, const cl::MemoryPtr& result, array::PendingErrors& errors)
    {
        const auto [columns, rows, layers] = values_->lengths;
        const int64_t items = groupItemsOn(device_);
        // Each item goes along the longer side of a tile.
        const bool isAlongX = rows < (crosses_ ? crossingItems : minRowsOfItems) && columns >= minLongRow;
        const int64_t widest = crosses_ ? std::min(std::max(crossingItems, items / powerOfTwoFor(rows)), items) : items;
        const int64_t across = powerOfTwoFor(divideUp(columns, isAlongX ? each : 1), widest);
        const int64_t tilesAcross = divideUp(columns, across * (isAlongX ? each : 1));
        const int64_t tilesDown = divideUp(rows, items / across * (isAlongX ? 1 : each));
        launchWith(narrowed().define("EACH", each).define("ALONG_X", isAlongX ? 1 : 0), result)
            .add("long tilesAcross", tilesAcross)
            .add("long tilesDown", tilesDown)
            .add("long acrossBits", bitsFor(across - 1))
            .add("long nearBits", bitsFor((crosses_ ? std::min(across, nearItems) : across) - 1))
            .run(tilesAcross * tilesDown * layers, errors);
    }

    void runTilesOnCores(const cl::MemoryPtr& result, array::PendingErrors& errors) const
    {
        const auto [columns, rows, layers] = values_->lengths;
        const int64_t width = std::min(columns, isOneRun_ ? cpuTileElements / rows / 16 * 16 : cpuTileSide);
        const int64_t height = isOneRun_ ? rows : std::min(roundUp(rows, 32), cpuTileElements / width / 32 * 32);
        const bool isHalf = dtype_->code == cl::DTypeCode::Float16;
        const int64_t tilesAcross = divideUp(columns, width);
        const int64_t tilesDown = divideUp(rows, height);
        const int64_t tasks = tilesAcross * tilesDown * layers;
        const int64_t batch = batchOn(device_, tasks, width * std::min(height, rows));
        Definitions form = isOneRun_ ? Definitions() : vectorsFor(rows);
        form.defineText("CROSSES", "").define("TILE", cpuTileElements + 16 * cpuTileSide);
        form.define("IS_ONE_RUN", isOneRun_ ? 1 : 0).define("TURNS", hasEvenRows_ && !isHalf ? 1 : 0);
        FusedLaunch launch = launchWith(form.define("FEW_COLUMNS", columns < 4 ? columns : 0), result);
        launch.add("long tilesAcross", tilesAcross).add("long tilesDown", tilesDown).add("long tasks", tasks);
        launch.add("long tileWidth", width).add("long tileHeight", height).add("long batch", batch);
        launch.run(divideUp(tasks, batch), errors);
    }

    void runRowsOnCores(const cl::MemoryPtr& result, array::PendingErrors& errors) const
    {
        const int64_t count = countOf(values_->shape);
        const int64_t run = roundUp(batchOn(device_, count, 1), minCpuRun);
        launchWith(vectorsFor(values_->lengths[0]), result).add("long run", run).run(divideUp(count, run), errors);
    }

    cl::Queue& queue_;
    const cl::Device& device_;
    bool inGroups_;
    const cl::DType* dtype_;
    std::optional<array::FusedExpression> values_;
    // Nothing if the results lie in C order.
    std::optional<array::FusedExpression> places_;
    // Some array lies along y.
    bool crosses_ = false;
    // The elements of a column follow those of the one before it, in all arrays.
    bool isOneRun_ = false;
    // The results of a row lie together, and the rows at even distances.
    bool hasEvenRows_ = true;
};

// Returns the Scalar that all its elements are, or null.
const array::Node* constantOf(const array::Node& node)
{
    const array::Node& source = node.step.operation == Operation::Cast ? *node.step.operands[0].node : node;
    return source.step.operation == Operation::Scalar && &source.dtype == &node.dtype ? &source : nullptr;
}

// Sets `count` elements from `first` on with no kernel, if the value and the driver allow that.
bool tryFill(const cl::MemoryPtr& memory, int64_t first, int64_t count, const array::Node& value)
{
    const array::Node* scalar = constantOf(value);
    const size_t size = value.dtype.size;
    cl::Queue& queue = *value.queue;
    if (scalar == nullptr ||
        ((first + count) * size > INT32_MAX && queue.device()->needs(cl::Workaround::FarFillsByCopy))) {
        return false;
    }
    fill(queue, memory, array::bytesBetween(first, first + count, value.dtype),
         scalar->step.get<array::ScalarBits>().bits, size);
    return true;
}

// The same for a stored value that lies in order. A true in a Buffer may be any byte, so bools take a kernel.
bool tryCopy(const array::Array& target, const array::Array& value)
{
    array::Storage* from = value.node->storage.get();
    if (from == nullptr || !value.layout.isContiguous() || &value.dtype() == &array::boolType()) {
        return false;
    }
    if (DryRun::current == nullptr) {
        const auto& call = cl::api.clEnqueueCopyBuffer;
        cl::Queue& queue = *target.queue();
        const auto bytesOf = [&](int64_t elements) { return static_cast<size_t>(elements) * value.dtype().size; };
        cl_mem source = from->readOnDevice(queue)->handle();
        cl_mem destination = target.node->storage->memory->handle();
        queue.throttle(0);
        queue.submit({call.name, {}}, [&](cl_uint waitCount, const cl_event* waits, cl_event* event) {
            call(queue.handle(), source, destination, bytesOf(value.layout.offset), bytesOf(target.layout.offset),
                 bytesOf(value.count()), waitCount, waits, event);
        });
        from->awaitIfShared(queue);
    }
    return true;
}

} // namespace

void fill(cl::Queue& queue, const cl::MemoryPtr& memory, cl::Span span, uint64_t bits, size_t size)
{
    if (DryRun::current == nullptr) {
        const auto& call = cl::api.clEnqueueFillBuffer;
        queue.throttle(0);
        queue.submit({call.name, {}}, [&](cl_uint waitCount, const cl_event* waits, cl_event* event) {
            call(queue.handle(), memory->handle(), &bits, size, span.offset, span.size, waitCount, waits, event);
        });
    }
}

cl::MemoryPtr zerosOn(cl::Queue& queue, int64_t count, const cl::DType& dtype)
{
    cl::MemoryPtr memory = allocateOn(queue, count, dtype);
    fill(queue, memory, {0, static_cast<size_t>(count) * dtype.size}, 0, dtype.size);
    return memory;
}

array::Storage computeElements(const array::Array& source)
{
    array::Storage result{allocateOn(*source.queue(), source.count(), source.dtype())};
    if (!tryFill(result.memory, 0, source.count(), *source.node)) {
        ElementwiseLaunch({source, array::Layout::of(source.shape())}, &source.dtype())
            .run(result.memory, result.errors);
    }
    return result;
}

array::PendingErrors perform(const array::Array& writes)
{
    writes.node->step.operands.back().node->storage->writeOnDevice(*writes.queue());
    array::PendingErrors errors;
    ElementwiseLaunch({writes, array::Layout::of(writes.shape())}, nullptr).run(nullptr, errors);
    return errors;
}

array::PendingErrors writeElements(const array::Array& target, const array::Array& value)
{
    const cl::QueuePtr& queue = target.queue();
    array::Storage& storage = *target.node->storage;
    const cl::MemoryPtr& memory = storage.writeOnDevice(*queue);
    if (target.layout.isContiguous() &&
        (tryFill(memory, target.layout.offset, target.count(), *value.node) || tryCopy(target, value))) {
        array::PendingErrors errors = value.node->storage ? value.node->storage->errors : array::PendingErrors();
        storage.awaitIfShared(*queue);
        return errors;
    }
    array::PendingErrors errors;
    ElementwiseLaunch({value, target.layout}, &target.dtype()).run(memory, errors);
    storage.awaitIfShared(*queue);
    return errors;
}

} // namespace rindow::kernels
