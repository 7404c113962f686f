#include "array/schedule/draft.hpp"

#include "array/graph/complex.hpp"
#include "array/kernels/matmul.hpp"
#include "array/kernels/rows.hpp"
#include "array/schedule/costs.hpp"
#include "compiler/passes/storage.hpp"

namespace rindow::schedule {
namespace {

using array::Layout;
using array::Node;
using Kind = PlannedKernel::Kind;
using Role = Region::Role;

// A longer kernel only takes longer to compile.
constexpr size_t maxSteps = 256;
// A kernel may have two regions, and OpenCL promises room for 128 parameters.
constexpr size_t maxInputs = 44;
// Each root of each region may get a copy of a callback's tables.
constexpr size_t maxTableBytesOfRegion = compiler::maxTableBytes / 16;

// Returns [outer, length, inner].
array::Shape extentOf(const array::Shape& shape, array::AxisRange axes)
{
    return {countOf(shape.part(0, axes.first)), countOf(shape.part(axes.first, axes.last)),
            countOf(shape.part(axes.last, shape.size()))};
}

} // namespace

bool Region::hasRoomFor(size_t operands, const array::Callback* callback) const
{
    const size_t tables = callback != nullptr ? callback->tableBytes : 0;
    return steps < maxSteps && (operands <= 1 || inputs + operands <= maxInputs) &&
           (tables == 0 || tableBytes + tables <= maxTableBytesOfRegion);
}

Draft::Draft()
{
    kernels_.reserve(2);
    kernels_.emplace_back();
}

uint32_t Draft::addLayout(const Layout& layout)
{
    layouts.add(layout);
    return static_cast<uint32_t>(layouts.size() - 1);
}

// True if the use reads each element of the node once, in order.
bool Draft::isInOrder(const Use& use, const Node& node) const
{
    const Layout* layout = use.layout ? &layouts[*use.layout] : nullptr;
    return layout != nullptr && layout->offset == 0 && countOf(layout->shape) == node.count && layout->isContiguous();
}

// True if all elements of row r, whose axes begin at `first`, read element r of the node.
bool Draft::isByRow(const Use& use, size_t first) const
{
    if (!use.layout) {
        return false;
    }
    const auto& [shape, strides, offset] = layouts[*use.layout];
    const Layout row{shape.part(first, shape.size()), strides.part(first, shape.size())};
    return offset == 0 && row.distinctCount() == 1 &&
           Layout{shape.part(0, first), strides.part(0, first)}.isContiguous();
}

uint32_t Draft::addRegion(uint32_t kernel, Role role)
{
    regions.add({kernel, role});
    return static_cast<uint32_t>(regions.size() - 1);
}

Use Draft::addKernel(Output output, const Uses& uses)
{
    const auto index = static_cast<uint32_t>(kernels_.size());
    Kernel& kernel = kernels_.emplace_back();
    const bool hasParts = output.node->step.operation == array::Operation::Join || isPendingPairs(*output.node);
    kernel.kind = hasParts ? Kind::Join : Kind::Elementwise;
    kernel.shape = squeezed(output.node->shape);
    kernel.mayFail = output.node->mayFail();
    kernel.elements = std::move(output);
    kernel.elementRegion = addRegion(index, Role::Elements);
    noteReaders(index, uses);
    return {kernel.elementRegion, addLayout(Layout::of(kernel.shape))};
}

uint32_t Draft::earliestOf(const Uses& uses) const
{
    uint32_t earliest = 0;
    for (const Use& use : uses) {
        earliest = std::max(earliest, regions[use.region].kernel);
    }
    return earliest;
}

template <class Test>
bool Draft::allUsesIn(uint32_t kernel, const Uses& uses, const Test& test) const
{
    return std::all_of(uses.begin(), uses.end(), [&](const Use& use) {
        return regions[use.region].kernel != kernel || test(use, regions[use.region].role);
    });
}

void Draft::noteReaders(uint32_t kernel, const Uses& uses)
{
    for (const Use& use : uses) {
        if (const uint32_t reader = regions[use.region].kernel; reader != kernel) {
            kernels_[kernel].firstReader = std::max(kernels_[kernel].firstReader, reader);
        }
    }
}

// Returns where the rows begin, if the row kernel can do that kernel's work and have a node's element for each row.
std::optional<size_t> Draft::firstAxisOfRows(const Kernel& kernel, const Node& perRow, int64_t length,
                                             const Uses& uses) const
{
    const array::Shape& shape = kernel.shape;
    const std::optional<size_t> first = firstAxisOfLast(shape, length);
    if (length == 0 || !first || countOf(shape) / length != perRow.count || kernel.matmul ||
        kernel.kind == Kind::Join ||
        (!kernel.reductions.empty() && extentOf(shape, kernel.axes) != array::Shape{perRow.count, length, 1}) ||
        !kernels::suitsRowKernel(*perRow.queue->device(), sizeClassOf(shape.part(0, *first)),
                                 array::sizeClassOf(length))) {
        return std::nullopt;
    }
    const bool fits = allUsesIn(earliestOf(uses), uses, [&](const Use& use, Role role) {
        return role == Role::Elements ? isByRow(use, *first) : role == Role::Results && isInOrder(use, perRow);
    });
    return fits ? first : std::nullopt;
}

bool Draft::isReadPerRow(const Node& node, int64_t rowLength, const Uses& uses) const
{
    const uint32_t host = earliestOf(uses);
    return host != 0 && firstAxisOfRows(kernels_[host], node, rowLength, uses);
}

bool Draft::hasRoomForReduction(const Kernel& kernel, const Node& reduction) const
{
    const cl::Device& device = *reduction.queue->device();
    // A kernel has up to two local arrays of Parts.
    const size_t partsBytes = 2 * sizeof(int64_t) * static_cast<size_t>(kernels::groupItemsOn(device));
    const size_t count = kernel.reductions.size() + 1;
    const Region& region = regions[kernel.elementRegion];
    return count <= kernels::ReductionGroup::maxReductions && region.hasRoomFor(2, nullptr) &&
           region.tableBytes <= maxTableBytesOfRegion && (count == 1 || 2 * count * partsBytes < device.localBytes);
}

std::optional<Use> Draft::fuseReduction(const array::NodePtr& reduction, const Uses& uses, bool isNeededLater)
{
    const uint32_t host = earliestOf(uses);
    Kernel& kernel = kernels_[host];
    const bool isOwn = kernel.elements && kernel.elements->node == reduction;
    const bool isStoredToo = !isOwn && (isNeededLater || std::any_of(uses.begin(), uses.end(), [&](const Use& use) {
                                            return regions[use.region].kernel != host;
                                        }));
    // All that a kernel stores share its errors, and an error must harm nothing that does not depend on it.
    if (host == 0 || kernel.matmul || (isStoredToo && kernel.mayFail) ||
        (!isOwn && !hasRoomForReduction(kernel, *reduction))) {
        return std::nullopt;
    }
    const array::Array& terms = reduction->step.operands[0];
    const array::AxisRange axes = reduction->step.get<array::ReducedAxes>().axes;
    const auto allInOrder = [&](Role wanted) {
        return allUsesIn(host, uses,
                         [&](const Use& use, Role role) { return role == wanted && isInOrder(use, *reduction); });
    };
    if (kernel.kind == Kind::Elementwise && allInOrder(Role::Elements)) {
        // The kernel's elements become the epilogue.
        if (!isCheapAside(regions[kernel.elementRegion].cost)) {
            return std::nullopt;
        }
        regions[kernel.elementRegion].role = Role::Results;
        kernel.resultRegion = std::exchange(kernel.elementRegion, addRegion(host, Role::Elements));
        kernel.resultShape = std::exchange(kernel.shape, terms.shape());
        kernel.results.push_back(*std::exchange(kernel.elements, std::nullopt));
        kernel.axes = axes;
        kernel.kind = Kind::Reduce;
    } else if (countOf(kernel.shape) != terms.count() || !terms.layout.reshaped(kernel.shape)) {
        return std::nullopt;
    } else if (kernel.kind != Kind::Reduce || !allInOrder(Role::Results) ||
               extentOf(kernel.shape, kernel.axes) != extentOf(terms.shape(), axes)) {
        // It is no sibling of the kernel's reductions, but may be an earlier stage of each row.
        const std::optional<size_t> first =
            firstAxisOfRows(kernel, *reduction, Estimate::ofInput(*reduction).rowLength, uses);
        if (!first) {
            return std::nullopt;
        }
        kernel.resultShape = kernel.resultRegion ? kernel.resultShape : squeezed(kernel.shape.part(0, *first));
        kernel.axes = {*first, kernel.shape.size()};
        kernel.kind = Kind::Rows;
    }
    kernel.reductions.insert(kernel.reductions.begin(), reduction);
    if (isStoredToo) {
        kernel.results.push_back({reduction, Reason::Collective});
        noteReaders(host, uses);
    }
    return Use{kernel.elementRegion, addLayout(*terms.layout.reshaped(kernel.shape))};
}

std::optional<uint32_t> Draft::fuseMatmul(const array::NodePtr& matmul, const Uses& uses, bool isNeededLater)
{
    const uint32_t host = earliestOf(uses);
    Kernel& kernel = kernels_[host];
    const int64_t columns = matmul->shape[3];
    const bool reducesRows = kernel.kind == Kind::Reduce &&
                             kernel.reductions.size() <= kernels::maxReductionsAfterMatmul &&
                             extentOf(kernel.shape, kernel.axes) == array::Shape{matmul->count / columns, columns, 1};
    const bool isReadOnce = std::all_of(uses.begin(), uses.end(), [&](const Use& use) {
        return use.region == kernel.elementRegion && isInOrder(use, *matmul);
    });
    if (host == 0 || isNeededLater || kernel.matmul || !isReadOnce ||
        (kernel.kind != Kind::Elementwise && !reducesRows) || !firstAxisOfLast(kernel.shape, columns) ||
        !isCheapAside(regions[kernel.elementRegion].cost)) {
        return std::nullopt;
    }
    kernel.matmul = matmul;
    return host;
}

bool Draft::canMerge(uint32_t later, uint32_t earlier) const
{
    const Kernel& one = kernels_[later];
    const Kernel& other = kernels_[earlier];
    const auto isPlain = [](const Kernel& kernel) {
        return kernel.kind == Kind::Reduce && !kernel.matmul && !kernel.mayFail && !kernel.isMerged;
    };
    if (!isPlain(one) || !isPlain(other) || other.firstReader >= later ||
        one.reductions.front()->queue != other.reductions.front()->queue || one.shape != other.shape ||
        one.axes.first != other.axes.first || one.axes.last != other.axes.last ||
        one.resultShape != other.resultShape) {
        return false;
    }
    const auto fits = [this](uint32_t into, uint32_t from) {
        Region both = regions[into];
        both.steps += regions[from].steps;
        return both.hasRoomFor(regions[from].inputs + 1, nullptr) && both.tableBytes + regions[from].tableBytes == 0;
    };
    Kernel both = one;
    both.reductions.insert(both.reductions.end(), other.reductions.begin() + 1, other.reductions.end());
    return hasRoomForReduction(both, *other.reductions.front()) && fits(one.elementRegion, other.elementRegion) &&
           fits(*one.resultRegion, *other.resultRegion);
}

Plan Draft::finish()
{
    // Only the nearest are tried, which keeps a large plan linear.
    constexpr uint32_t maxDistance = 16;
    for (uint32_t earlier = 2; earlier < kernels_.size(); ++earlier) {
        for (uint32_t later = earlier - 1; later > 0 && earlier - later <= maxDistance; --later) {
            if (canMerge(later, earlier)) {
                Kernel& into = kernels_[later];
                Kernel& from = kernels_[earlier];
                into.reductions.insert(into.reductions.end(), from.reductions.begin(), from.reductions.end());
                into.results.insert(into.results.end(), from.results.begin(), from.results.end());
                into.firstReader = std::max(into.firstReader, from.firstReader);
                for (const auto& [sum, part] : {std::pair(into.elementRegion, from.elementRegion),
                                                std::pair(*into.resultRegion, *from.resultRegion)}) {
                    regions[sum].steps += regions[part].steps;
                    regions[sum].inputs += regions[part].inputs;
                }
                from.isMerged = true;
            }
        }
    }
    Plan plan;
    plan.reserve(kernels_.size() - 1);
    for (size_t index = kernels_.size(); index-- > 1;) {
        if (!kernels_[index].isMerged) {
            plan.push_back(std::move(kernels_[index]));
        }
    }
    return plan;
}

} // namespace rindow::schedule
