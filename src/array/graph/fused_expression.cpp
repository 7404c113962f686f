#include "array/graph/fused_expression.hpp"

#include "array/graph/complex.hpp"

#include <cstring>
#include <stdexcept>

namespace rindow::array {
namespace {

template <class Items, class Item>
uint16_t indexAmong(Items& all, const Item& item)
{
    const auto index = static_cast<size_t>(std::find(all.begin(), all.end(), item) - all.begin());
    if (index == all.size()) {
        all.add(item);
    }
    return static_cast<uint16_t>(index);
}

template <class Item, size_t Inline>
void addBytes(std::string& key, const SmallVector<Item, Inline>& items)
{
    const auto count = static_cast<uint16_t>(items.size());
    key.append(reinterpret_cast<const char*>(&count), sizeof(count));
    key.append(reinterpret_cast<const char*>(items.begin()), items.size() * sizeof(Item));
}

// A kernel takes a float16 as a float.
uint64_t argumentFor(const Node& scalar)
{
    uint64_t bits = scalar.step.get<ScalarBits>().bits;
    if (scalar.dtype.code == cl::DTypeCode::Float16) {
        const auto number = static_cast<float>(cl::halfToDouble(static_cast<uint16_t>(bits)));
        std::memcpy(&bits, &number, sizeof(number));
    }
    return bits;
}

Layout partOf(const Layout& layout, AxisRange axes)
{
    return {layout.shape.part(axes.first, axes.last), layout.strides.part(axes.first, axes.last)};
}

// Returns the step that is the nth with that operation, or the number of steps.
template <class Steps>
uint16_t nthStep(const Steps& steps, Operation operation, size_t nth)
{
    const auto isIt = [&](const FusedExpression::Step& step) { return step.operation == operation && nth-- == 0; };
    return static_cast<uint16_t>(std::find_if(steps.begin(), steps.end(), isIt) - steps.begin());
}

} // namespace

FusedExpression::FusedExpression(const Shape& lengths, const std::vector<Array>& results,
                                 const std::vector<NodePtr>& given)
    : shape(lengths), givenCount(static_cast<uint8_t>(given.size()))
{
    for (const NodePtr& node : given) {
        visits_.add({node.get(), 0, addStep(Operation::Argument, node->dtype)});
    }
    for (const Array& root : results) {
        addRoot(root);
    }
}

void FusedExpression::addRoot(const Array& root)
{
    requireReal(root.dtype(), "array");
    roots.add(visit(*root.node, indexAmong(layouts_, root.layout)));
    scalarCount = numbers.size();
}

FusedExpression FusedExpression::ofTwo(const Array& root, const Array& left, const Array& right)
{
    FusedExpression function({}, {root}, {left.node, right.node});
    function.hasCoordinates = false;
    function.arrange(0, 0);
    return function;
}

uint16_t FusedExpression::addStep(Operation operation, const cl::DType& dtype, const uint16_t* operands, size_t count)
{
    steps.add({operation, dtype.code, static_cast<uint16_t>(links.size()), static_cast<uint16_t>(count)});
    links.append(operands, operands + count);
    return static_cast<uint16_t>(steps.size() - 1);
}

uint16_t FusedExpression::memoryOf(const Node& node)
{
    // One storage may be read as several dtypes.
    for (size_t step = 0, nth = 0; step < steps.size(); ++step) {
        if (steps[step].operation == Operation::Memory && storages[nth++] == node.storage.get() &&
            steps[step].dtype == node.dtype.code) {
            return static_cast<uint16_t>(step);
        }
    }
    storages.add(node.storage.get());
    return addStep(Operation::Memory, node.dtype);
}

uint16_t FusedExpression::positionIn(uint16_t layout)
{
    const uint16_t step = nthStep(steps, Operation::Position, indexAmong(patternLayouts_, layout));
    if (step != steps.size()) {
        return step;
    }
    patterns.add({static_cast<uint8_t>(layouts_[layout].offset != 0), {}});
    return addStep(Operation::Position, int64Type());
}

uint16_t FusedExpression::visit(const Node& node, uint16_t layout)
{
    // A given value and a Scalar are the same in any layout.
    const bool isScalar = node.step.operation == Operation::Scalar && !node.storage;
    const auto known = std::find_if(visits_.begin(), visits_.end(), [&](const Visit& seen) {
        return seen.node == &node && (seen.layout == layout || seen.step < givenCount || isScalar);
    });
    if (known != visits_.end()) {
        return known->step;
    }
    uint16_t step = 0;
    if (node.storage) {
        const uint16_t operands[] = {positionIn(layout), memoryOf(node)};
        // The first batch of a loop then shares the kernel of the others. On a CPU an offset costs nothing.
        patterns[indexAmong(patternLayouts_, layout)].hasOffset |=
            layouts_[layout].distinctCount() < node.count || node.queue->device()->isCpu() ? 1 : 0;
        step = addStep(Operation::Gather, node.dtype, operands, 2);
    } else if (isScalar) {
        numbers.add(argumentFor(node));
        step = addStep(Operation::Scalar, node.dtype);
    } else if (node.step.operation == Operation::Position) {
        step = positionIn(layout);
    } else {
        step = visitPending(node, layout);
    }
    visits_.add({&node, layout, step});
    return step;
}

uint16_t FusedExpression::visitPending(const Node& node, uint16_t layout)
{
    const Node::Step& step = node.step;
    if (const Array* part = partReadBy(node, layouts_[layout])) {
        const std::optional<Layout> below =
            keepsLayout(*part) ? layouts_[layout] : compose(layouts_[layout], part->layout);
        return visit(*part->node, indexAmong(layouts_, below.value()));
    }
    const size_t aligned = step.alignedCount();
    SmallVector<uint16_t, 8> operands;
    for (const Array& operand : step.operands) {
        const bool isAligned = operands.size() < aligned;
        if (!isAligned && operand.node->storage && !node.isPendingCollective()) {
            operands.add(memoryOf(*operand.node));
        } else if (isAligned && keepsLayout(operand)) {
            operands.add(visit(*operand.node, layout));
        } else if (const std::optional<Layout> below =
                       isAligned ? compose(layouts_[layout], operand.layout) : std::nullopt) {
            operands.add(visit(*operand.node, indexAmong(layouts_, *below)));
        } else {
            throw std::logic_error(
                join({"A kernel was asked to fuse a ", infoOf(step.operation).name, " that it cannot"}));
        }
    }
    if (const Callback* callback = step.callback()) {
        callbacks.add(callback);
    } else if (step.kind() == OperationKind::Check) {
        origins.push_back(step.get<Origin>());
    }
    return addStep(step.operation, node.dtype, operands.begin(), operands.size());
}

size_t FusedExpression::firstEvenAxis(size_t end) const
{
    const auto isEvenFrom = [&](size_t axis) {
        return std::all_of(patternLayouts_.begin(), patternLayouts_.end(), [&](uint16_t layout) {
            return partOf(layouts_[layout], {axis, end}).merged().shape.size() <= 1;
        });
    };
    size_t first = 0;
    while (first + 1 < end && !isEvenFrom(first)) {
        ++first;
    }
    return first;
}

size_t FusedExpression::firstAxisOfRows(int64_t shortRow) const
{
    const size_t first = firstEvenAxis(shape.size());
    return countOf(shape.part(first, shape.size())) > shortRow ? first : 0;
}

FusedExpression::StrideKind FusedExpression::addStrides(const Layout& axes, size_t coordinate, Numbers& strides)
{
    const Layout even = axes.merged();
    if (even.shape.size() > 1) {
        axisCounts[coordinate] = static_cast<uint8_t>(axes.shape.size());
        strides.append(axes.strides.begin(), axes.strides.end());
        return StrideKind::PerAxis;
    }
    // Any stride is right for one element. This is the one that longer arrays have, so they share a kernel.
    const int64_t stride = even.shape.empty() ? (coordinate == 0 ? 1 : 0) : even.strides[0];
    if (stride == 0 || stride == 1) {
        return stride == 0 ? StrideKind::Zero : StrideKind::Unit;
    }
    strides.add(static_cast<uint64_t>(stride));
    return StrideKind::Constant;
}

void FusedExpression::arrange(AxisRange x, AxisRange y, AxisRange z)
{
    const AxisRange ranges[] = {x, y, z};
    Numbers ofPatterns;
    axesOfX_ = x;
    for (size_t at = 0; at < patterns.size(); ++at) {
        const Layout& layout = layouts_[patternLayouts_[at]];
        AccessPattern& pattern = patterns[at];
        if (pattern.hasOffset != 0) {
            ofPatterns.add(static_cast<uint64_t>(layout.offset));
        }
        for (size_t coordinate = 0; coordinate < 3; ++coordinate) {
            pattern.strideKinds[coordinate] = addStrides(partOf(layout, ranges[coordinate]), coordinate, ofPatterns);
        }
    }
    for (size_t coordinate = 0; coordinate < 3; ++coordinate) {
        const Shape axes = shape.part(ranges[coordinate].first, ranges[coordinate].last);
        lengths[coordinate] = countOf(axes);
        if (axisCounts[coordinate] != 0) {
            numbers.append(axes.begin() + 1, axes.end());
        }
    }
    numbers.append(ofPatterns.begin(), ofPatterns.end());
}

void FusedExpression::describeTo(std::string& key) const
{
    static_assert(std::has_unique_object_representations_v<Step> &&
                  std::has_unique_object_representations_v<AccessPattern>);
    addBytes(key, steps);
    addBytes(key, links);
    addBytes(key, roots);
    addBytes(key, patterns);
    key.append(axisCounts.begin(), axisCounts.end());
    key += {static_cast<char>(hasCoordinates), static_cast<char>(keepsRoots), static_cast<char>(hasNarrowPositions),
            static_cast<char>(vectorisesStrides)};
    for (const Callback* callback : callbacks) {
        key += join({callback->serial, " "});
    }
}

bool FusedExpression::narrowPositions()
{
    // A kernel may count somewhat past the end.
    constexpr int64_t limit = int64_t{1} << 30U;
    const auto isNarrow = [this](uint16_t layout) { return layouts_[layout].extent().second <= limit; };
    hasNarrowPositions =
        countOf(shape) <= limit && std::all_of(patternLayouts_.begin(), patternLayouts_.end(), isNarrow);
    return hasNarrowPositions;
}

void FusedExpression::vectoriseStrides()
{
    constexpr int64_t most = 4;
    constexpr int64_t enough = 1 << 18;
    vectorisesStrides = true;
    for (size_t at = 0; at < patterns.size(); ++at) {
        if (patterns[at].strideKinds[0] == StrideKind::Constant && sizeClassOf(shape) >= enough) {
            const int64_t stride = partOf(layoutOfPattern(at), axesOfX_).merged().strides[0];
            patterns[at].fixedStride = static_cast<int8_t>(stride >= -1 && stride <= most ? stride : 0);
        }
    }
}

void FusedExpression::readInFours()
{
    const auto mayBeUnaligned = [](const Storage* storage) {
        return storage->memory && storage->memory->usesHostMemory();
    };
    if (lengths[0] % 4 != 0 || std::any_of(storages.begin(), storages.end(), mayBeUnaligned)) {
        return;
    }
    for (size_t at = 0; at < patterns.size(); ++at) {
        const Layout& layout = layoutOfPattern(at);
        bool isAligned = patterns[at].strideKinds[0] == StrideKind::Unit && layout.offset % 4 == 0;
        for (size_t axis = 0; axis < shape.size(); ++axis) {
            const bool isOfX = axis >= axesOfX_.first && axis < axesOfX_.last;
            isAligned = isAligned && (isOfX || shape[axis] == 1 || layout.strides[axis] % 4 == 0);
        }
        patterns[at].isInFours = isAligned ? 1 : 0;
    }
}

bool FusedExpression::readsInFours() const
{
    return std::any_of(patterns.begin(), patterns.end(), [](const AccessPattern& one) { return one.isInFours != 0; });
}

bool FusedExpression::isCostly() const
{
    size_t cost = 0;
    for (const Step& step : steps) {
        const OperationInfo& info = infoOf(step.operation);
        cost += info.kind == OperationKind::Elementwise ? info.cost : 0;
    }
    for (const Callback* callback : callbacks) {
        cost += callback->cost;
    }
    return cost >= infoOf(Operation::Exp).cost;
}

bool FusedExpression::readsInOrder() const
{
    for (size_t at = 0; at < patterns.size(); ++at) {
        const StrideKind kind = patterns[at].strideKinds[0];
        const bool isBroadcast =
            kind == StrideKind::PerAxis && layouts_[patternLayouts_[at]].distinctCount() != countOf(shape);
        if (kind != StrideKind::Zero && kind != StrideKind::Unit && !isBroadcast) {
            return false;
        }
    }
    return true;
}

} // namespace rindow::array
