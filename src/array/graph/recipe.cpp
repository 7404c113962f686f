#include "array/graph/recipe.hpp"

#include "compiler/passes/storage.hpp"

#include <cstring>

namespace rindow::array {
namespace {

// A fill, or a cast of stored elements, costs no more to compute again than to read.
constexpr size_t greatestTrivialWeight = 2;
constexpr int64_t fewestWastefulRepeats = 4;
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

Recipe::Recipe(const Array& root, const Node* target) : target_(target), shape_(root.shape()), layouts_{root.layout}
{
    steps.reserve(usualSteps);
    links.reserve(2 * usualSteps);
    visits_.reserve(usualSteps);
    visit(*root.node, 0, false);
    scalarCount = numbers.size();
    parameters = scalarCount + storages.size() + shape_.size();
    for (const uint16_t layout : placeLayouts_) {
        parameters += 1 + layouts_[layout].shape.size();
    }
    // Constant memory is as scarce, so literal arrays count by their share of it.
    for (const Step& step : steps) {
        if (step.operation == Operation::Map || step.operation == Operation::MapWhere) {
            parameters += callbacks[step.detail]->tableBytes * mostParameters / compiler::mostTableBytes;
        }
    }
    if (blocker == nullptr && parameters > mostParameters) {
        blocker = heaviestOf(root.node->step.operands);
    }
}

uint16_t Recipe::addStep(Operation operation, const cl::DType& dtype, size_t detail, const uint16_t* operands,
                         size_t count)
{
    steps.push_back({operation, dtype.code, static_cast<uint16_t>(links.size()), static_cast<uint16_t>(count),
                     static_cast<uint16_t>(detail)});
    links.insert(links.end(), operands, operands + count);
    return static_cast<uint16_t>(steps.size() - 1);
}

uint16_t Recipe::stepFor(Operation operation, const cl::DType& dtype, size_t detail)
{
    const auto known = std::find_if(steps.begin(), steps.end(), [&](const Step& step) {
        return step.operation == operation && step.detail == detail;
    });
    return known != steps.end() ? static_cast<uint16_t>(known - steps.begin()) : addStep(operation, dtype, detail);
}

uint16_t Recipe::memoryOf(const Node& node)
{
    return stepFor(Operation::Memory, node.dtype, placeAmong(storages, node.storage.get()));
}

uint16_t Recipe::positionIn(uint16_t layout)
{
    return stepFor(Operation::Position, cl::dtypeOf(cl::DTypeCode::Int64), placeAmong(placeLayouts_, layout));
}

uint16_t Recipe::visit(Node& node, uint16_t layout, bool isWithinFused)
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

bool Recipe::mustBeStored(const Node& node, const Layout& layout, bool isWithinFused) const
{
    if (&node == target_ || !node.isPending()) {
        return false;
    }
    // An error must not go unseen because a view leaves its element out.
    if (node.mayFail() && layout.distinctCount() != node.count) {
        return true;
    }
    const bool isRepeated = (node.wasFused && !isWithinFused) || countOf(shape_) >= fewestWastefulRepeats * node.count;
    return isRepeated && node.weight > greatestTrivialWeight && node.isCheapToStore();
}

uint16_t Recipe::visitPending(Node& node, uint16_t layout, bool isWithinFused)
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

size_t Recipe::firstAxisOfRows(int64_t least) const
{
    const auto isEvenFrom = [this](size_t axis) {
        return std::all_of(placeLayouts_.begin(), placeLayouts_.end(), [&](uint16_t layout) {
            return partOf(layouts_[layout], axis, shape_.size()).merged().shape.size() <= 1;
        });
    };
    size_t first = 0;
    while (first + 1 < shape_.size() && !isEvenFrom(first)) {
        ++first;
    }
    return countOf(shape_.part(first, shape_.size())) >= least ? first : 0;
}

Recipe::Pace Recipe::addPace(const Layout& axes, size_t coordinate, std::vector<uint64_t>& strides)
{
    const Layout even = axes.merged();
    if (even.shape.size() > 1) {
        axisCounts[coordinate] = static_cast<uint8_t>(axes.shape.size());
        strides.insert(strides.end(), axes.strides.begin(), axes.strides.end());
        return Pace::ByAxis;
    }
    // Any pace is right for one element, and this is the one that longer arrays have.
    const int64_t stride = even.shape.empty() ? (coordinate == 0 ? 1 : 0) : even.strides[0];
    if (stride == 0 || stride == 1) {
        return stride == 0 ? Pace::Still : Pace::ByOne;
    }
    strides.push_back(static_cast<uint64_t>(stride));
    return Pace::Evenly;
}

void Recipe::arrange(size_t firstOfY, size_t firstOfX)
{
    const size_t ends[] = {shape_.size(), firstOfX, firstOfY, 0};
    std::vector<uint64_t> ofPlaces;
    for (const uint16_t index : placeLayouts_) {
        const Layout& layout = layouts_[index];
        Place place{static_cast<uint8_t>(layout.offset != 0), {}};
        ofPlaces.insert(ofPlaces.end(), place.hasOffset, static_cast<uint64_t>(layout.offset));
        for (size_t coordinate = 0; coordinate < 3; ++coordinate) {
            place.paces[coordinate] =
                addPace(partOf(layout, ends[coordinate + 1], ends[coordinate]), coordinate, ofPlaces);
        }
        places.push_back(place);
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

void Recipe::describeTo(std::string& key) const
{
    static_assert(std::has_unique_object_representations_v<Step> && std::has_unique_object_representations_v<Place>);
    addBytes(key, steps);
    addBytes(key, links);
    addBytes(key, places);
    key.append(axisCounts.begin(), axisCounts.end());
    for (const Callback* callback : callbacks) {
        key += join({callback->serial, " "});
    }
}

void Recipe::noteQueued(const cl::Queue& queue) const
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

bool Recipe::combines() const
{
    return std::any_of(steps.begin(), steps.end(),
                       [](const Step& step) { return step.operation == Operation::Argument; });
}

bool Recipe::readsInOrder() const
{
    return std::all_of(places.begin(), places.end(), [](const Place& place) { return place.paces[0] <= Pace::ByOne; });
}

} // namespace rindow::array
