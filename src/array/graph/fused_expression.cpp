#include "array/graph/fused_expression.hpp"

#include "compiler/passes/storage.hpp"

#include <cstring>

namespace rindow::array {
namespace {

// A fill, or a cast of stored elements, costs no more to compute again than to read.
constexpr size_t maxTrivialWeight = 2;
constexpr int64_t minWastefulRepeats = 4;
constexpr size_t usualSteps = 24;

template <class Item>
uint16_t placeAmong(std::vector<Item>& all, const Item& item)
{
    const auto place = static_cast<size_t>(std::find(all.begin(), all.end(), item) - all.begin());
    if (place == all.size()) {
        all.push_back(item);
    }
    return static_cast<uint16_t>(place);
}

template <class Item>
void addBytes(std::string& key, const std::vector<Item>& items)
{
    const auto count = static_cast<uint16_t>(items.size());
    key.append(reinterpret_cast<const char*>(&count), sizeof(count));
    key.append(reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item));
}

// A kernel takes a float16 as a float.
uint64_t argumentFor(const Node& scalar)
{
    uint64_t bits = scalar.step.detail;
    if (scalar.dtype.code == cl::DTypeCode::Float16) {
        const auto number = static_cast<float>(cl::halfToDouble(static_cast<uint16_t>(bits)));
        std::memcpy(&bits, &number, sizeof(number));
    }
    return bits;
}

Layout partOf(const Layout& layout, size_t first, size_t last)
{
    return {layout.shape.part(first, last), layout.strides.part(first, last)};
}

} // namespace

FusedExpression::FusedExpression(const Array& root, const Node* target) : target_(target), shape_(root.shape()), layouts_{root.layout}
{
    steps.reserve(usualSteps);
    links.reserve(2 * usualSteps);
    visits_.reserve(usualSteps);
    visit(*root.node, 0, false);
    scalarCount = numbers.size();
    parameters = scalarCount + storages.size() + shape_.size();
    for (const uint16_t layout : patternLayouts_) {
        parameters += 1 + layouts_[layout].shape.size();
    }
    // Constant memory is as scarce, so literal arrays count by their share of it.
    for (const Step& step : steps) {
        if (step.operation == Operation::Map || step.operation == Operation::MapWhere) {
            parameters += callbacks[step.detail]->tableBytes * maxParameters / compiler::maxTableBytes;
        }
    }
    if (blocker == nullptr && parameters > maxParameters) {
        blocker = heaviestOf(root.node->step.operands);
    }
}

uint16_t FusedExpression::addStep(Operation operation, const cl::DType& dtype, size_t detail, const uint16_t* operands,
                         size_t count)
{
    steps.push_back({operation, dtype.code, static_cast<uint16_t>(links.size()), static_cast<uint16_t>(count),
                     static_cast<uint16_t>(detail)});
    links.insert(links.end(), operands, operands + count);
    return static_cast<uint16_t>(steps.size() - 1);
}

uint16_t FusedExpression::stepFor(Operation operation, const cl::DType& dtype, size_t detail)
{
    const auto known = std::find_if(steps.begin(), steps.end(), [&](const Step& step) {
        return step.operation == operation && step.detail == detail;
    });
    return known != steps.end() ? static_cast<uint16_t>(known - steps.begin()) : addStep(operation, dtype, detail);
}

uint16_t FusedExpression::memoryOf(const Node& node)
{
    return stepFor(Operation::Memory, node.dtype, placeAmong(storages, node.storage.get()));
}

uint16_t FusedExpression::positionIn(uint16_t layout)
{
    return stepFor(Operation::Position, cl::dtypeOf(cl::DTypeCode::Int64), placeAmong(patternLayouts_, layout));
}

uint16_t FusedExpression::visit(Node& node, uint16_t layout, bool isWithinFused)
{
    const auto known = std::find_if(visits_.begin(), visits_.end(),
                                    [&](const Visit& seen) { return seen.node == &node && seen.layout == layout; });
    if (blocker != nullptr || known != visits_.end()) {
        return blocker == nullptr ? known->step : 0;
    }
    uint16_t step = 0;
    if (node.storage) {
        const uint16_t operands[] = {positionIn(layout), memoryOf(node)};
        step = addStep(Operation::Gather, node.dtype, 0, operands, 2);
    } else if (node.step.operation == Operation::Scalar) {
        numbers.push_back(argumentFor(node));
        step = addStep(Operation::Scalar, node.dtype, numbers.size() - 1);
    } else if (node.step.operation == Operation::Position) {
        step = positionIn(layout);
    } else {
        step = visitPending(node, layout, isWithinFused);
    }
    visits_.push_back({&node, layout, step});
    return step;
}

bool FusedExpression::mustBeStored(const Node& node, const Layout& layout, bool isWithinFused) const
{
    if (&node == target_ || !node.isPending()) {
        return false;
    }
    // An error must not go unseen because a view leaves its element out.
    if (node.mayFail() && layout.distinctCount() != node.count) {
        return true;
    }
    const bool isRepeated = (node.wasFused && !isWithinFused) || countOf(shape_) >= minWastefulRepeats * node.count;
    return isRepeated && node.weight > maxTrivialWeight && node.isCheapToStore();
}

uint16_t FusedExpression::visitPending(Node& node, uint16_t layout, bool isWithinFused)
{
    if (mustBeStored(node, layouts_[layout], isWithinFused)) {
        blocker = &node;
        return 0;
    }
    const Node::Step& step = node.step;
    std::vector<uint16_t> operands;
    operands.reserve(step.operands.size());
    for (const Array& operand : step.operands) {
        Node& below = *operand.node;
        if (operands.size() + step.wholeCount >= step.operands.size()) {
            operands.push_back(memoryOf(below));
        } else if (below.step.operation == Operation::Scalar ||
                   (operand.layout.offset == 0 && operand.layout.isContiguous())) {
            operands.push_back(visit(below, layout, isWithinFused || node.wasFused));
        } else if (const std::optional<Layout> through = compose(layouts_[layout], operand.layout)) {
            operands.push_back(visit(below, placeAmong(layouts_, *through), isWithinFused || node.wasFused));
        } else {
            blocker = blocker != nullptr ? blocker : &node;
            return 0;
        }
    }
    size_t detail = step.callback ? placeAmong(callbacks, step.callback.get()) : step.detail;
    if (isCheck(step.operation)) {
        detail = origins.size();
        origins.push_back(step.origin);
    }
    return addStep(step.operation, node.dtype, detail, operands.data(), operands.size());
}

size_t FusedExpression::firstAxisOfRows(int64_t least) const
{
    const auto isEvenFrom = [this](size_t axis) {
        return std::all_of(patternLayouts_.begin(), patternLayouts_.end(), [&](uint16_t layout) {
            return partOf(layouts_[layout], axis, shape_.size()).merged().shape.size() <= 1;
        });
    };
    size_t first = 0;
    while (first + 1 < shape_.size() && !isEvenFrom(first)) {
        ++first;
    }
    return countOf(shape_.part(first, shape_.size())) >= least ? first : 0;
}

FusedExpression::StrideKind FusedExpression::addStrides(const Layout& axes, size_t coordinate, std::vector<uint64_t>& strides)
{
    const Layout even = axes.merged();
    if (even.shape.size() > 1) {
        axisCounts[coordinate] = static_cast<uint8_t>(axes.shape.size());
        strides.insert(strides.end(), axes.strides.begin(), axes.strides.end());
        return StrideKind::PerAxis;
    }
    // Any pace is right for one element, and this is the one that longer arrays have.
    const int64_t stride = even.shape.empty() ? (coordinate == 0 ? 1 : 0) : even.strides[0];
    if (stride == 0 || stride == 1) {
        return stride == 0 ? StrideKind::Zero : StrideKind::Unit;
    }
    strides.push_back(static_cast<uint64_t>(stride));
    return StrideKind::Constant;
}

void FusedExpression::arrange(size_t firstOfY, size_t firstOfX)
{
    const size_t ends[] = {shape_.size(), firstOfX, firstOfY, 0};
    std::vector<uint64_t> ofPlaces;
    for (const uint16_t index : patternLayouts_) {
        const Layout& layout = layouts_[index];
        AccessPattern place{static_cast<uint8_t>(layout.offset != 0), {}};
        ofPlaces.insert(ofPlaces.end(), place.hasOffset, static_cast<uint64_t>(layout.offset));
        for (size_t coordinate = 0; coordinate < 3; ++coordinate) {
            place.strideKinds[coordinate] =
                addStrides(partOf(layout, ends[coordinate + 1], ends[coordinate]), coordinate, ofPlaces);
        }
        patterns.push_back(place);
    }
    for (size_t coordinate = 0; coordinate < 3; ++coordinate) {
        const Shape axes = shape_.part(ends[coordinate + 1], ends[coordinate]);
        lengths[coordinate] = countOf(axes);
        if (axisCounts[coordinate] != 0) {
            numbers.insert(numbers.end(), axes.begin() + 1, axes.end());
        }
    }
    numbers.insert(numbers.end(), ofPlaces.begin(), ofPlaces.end());
}

void FusedExpression::describeTo(std::string& key) const
{
    static_assert(std::has_unique_object_representations_v<Step> && std::has_unique_object_representations_v<AccessPattern>);
    addBytes(key, steps);
    addBytes(key, links);
    addBytes(key, patterns);
    key.append(axisCounts.begin(), axisCounts.end());
    for (const Callback* callback : callbacks) {
        key += join({callback->serial, " "});
    }
}

void FusedExpression::noteQueued(const cl::Queue& queue) const
{
    if (!combines()) {
        for (const Visit& seen : visits_) {
            seen.node->wasFused = true;
        }
    }
    for (const Storage* storage : storages) {
        storage->awaitIfShared(queue);
    }
}

bool FusedExpression::combines() const
{
    return std::any_of(steps.begin(), steps.end(),
                       [](const Step& step) { return step.operation == Operation::Argument; });
}

bool FusedExpression::readsInOrder() const
{
    return std::all_of(patterns.begin(), patterns.end(), [](const AccessPattern& place) { return place.strideKinds[0] <= StrideKind::Unit; });
}

} // namespace rindow::array
