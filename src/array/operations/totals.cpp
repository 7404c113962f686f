#include "array/operations/totals.hpp"

#include "array/graph/walk.hpp"
#include "array/kernels/rows.hpp"
#include "array/kernels/work_split.hpp"
#include "array/operations/creation.hpp"
#include "array/operations/slices.hpp"

namespace rindow::array {
namespace {

// So short an axis of a large blow-up, such as the coordinates of all pairs of points, is written out.
constexpr int64_t maxUnrolledLength = 4;
constexpr int64_t minCountToUnroll = 1 << 16;

// One that may fail is left out, since a slice of it would be stored.
bool isLargeBlowUp(const Array& terms)
{
    const Node& node = *terms.node;
    return sizeClassOf(terms.shape()) >= minCountToUnroll && node.isPending() && !node.isPendingCollective() &&
           !node.mayFail() && isBlowUp(node);
}

// A GPU would spend a whole pass on each sum of such an axis, with little for an item to do. Rows have their own
// kernel.
bool isLargeAcross(const Array& terms, size_t axis)
{
    const Shape& shape = terms.shape();
    return !terms.node->isPendingCollective() && !terms.node->mayFail() &&
           kernels::worksInGroups(*terms.queue()->device()) && countOf(shape.part(axis + 1, shape.size())) > 1;
}

bool givesIndexes(ReductionKind kind)
{
    return kind == ReductionKind::Argmin || kind == ReductionKind::Argmax;
}

const cl::DType& typeOfTotal(ReductionKind kind, const Array& terms)
{
    return givesIndexes(kind) ? int64Type() : terms.dtype();
}

// As an elementwise step, the sum fuses with whatever reads it.
Array unrolledSum(const Array& terms, size_t axis, const Shape& shape)
{
    Array sum = scalar(terms.queue(), terms.dtype(), Number::of(int64_t{0}));
    for (int64_t index = 0; index < terms.shape()[axis]; ++index) {
        const Layout term = narrowed(terms.layout, axis, index, 1);
        sum = addStep(Operation::Add, terms.dtype(), {sum, terms.viewed(*term.reshaped(shape))});
    }
    return sum;
}

// As reductions of their own, the components share a kernel, which computes what they have in common once.
Array byComponents(const Array& terms, const ReducedAxes& reduced, const Shape& shape)
{
    const cl::DType& dtype = typeOfTotal(reduced.kind, terms);
    const size_t last = terms.shape().size() - 1;
    const size_t lastOfResult = shape.size() - 1;
    Node::Step join{Operation::Join, {}, JoinedAxis{lastOfResult}};
    for (int64_t component = 0; component < terms.shape()[last]; ++component) {
        join.operands.push_back(
            addStep(dtype, shape.replaced(lastOfResult, lastOfResult + 1, {1}),
                    {Operation::Reduce, {terms.viewed(narrowed(terms.layout, last, component, 1))}, reduced}));
    }
    return addStep(dtype, shape, std::move(join));
}

} // namespace

Totals::Totals(const Shape& shape, AxisSet axes, bool keepsAxes) : axes_(axes), keepsAxes_(keepsAxes), keptShape_(shape)
{
    for (size_t axis = 0, first = 0; axis < shape.size(); ++axis) {
        if (axes[axis]) {
            length_ *= std::exchange(keptShape_[axis], 1);
            const bool isLongest =
                sizeClassOf(shape.part(first, axis + 1)) >= sizeClassOf(shape.part(run_.first, run_.last));
            run_ = isLongest ? AxisRange{first, axis + 1} : run_;
        } else {
            first = axis + 1;
        }
        if (keepsAxes || !axes[axis]) {
            shape_.add(keptShape_[axis]);
        }
    }
}

Array Totals::of(ReductionKind kind, const Array& terms) const
{
    if (terms.count() == 0) {
        const bool isOne = kind == ReductionKind::Product || kind == ReductionKind::Min;
        return full(terms.queue(), shape_, Number::of(int64_t{isOne ? 1 : 0}), &typeOfTotal(kind, terms));
    }
    if (const std::optional<Array> slid = givesIndexes(kind) ? std::nullopt : totalsOfWindows(terms, axes_, kind)) {
        return ofRest(kind, *slid);
    }
    if (countOf(terms.shape().part(run_.first, run_.last)) == length_) {
        return ofFirstRun(kind, terms, shape_);
    }
    const Shape partial = terms.shape().replaced(run_.first, run_.last, keptShape_.part(run_.first, run_.last));
    return ofRest(kind, ofFirstRun(kind, terms, partial));
}

Array Totals::ofFirstRun(ReductionKind kind, const Array& terms, const Shape& shape) const
{
    if (kind == ReductionKind::Sum && kernels::addsPlainly(terms.shape(), run_) && run_.last == run_.first + 1 &&
        (isLargeBlowUp(terms) || isLargeAcross(terms, run_.first))) {
        return unrolledSum(terms, run_.first, shape);
    }
    const size_t last = terms.shape().size() - 1;
    const bool hasComponents = run_.last == last && terms.shape()[last] != 1 &&
                               terms.shape()[last] <= maxUnrolledLength && isLargeBlowUp(terms);
    return hasComponents
               ? byComponents(terms, {kind, run_}, shape)
               : addStep(typeOfTotal(kind, terms), shape, {Operation::Reduce, {terms}, ReducedAxes{kind, run_}});
}

Array Totals::ofRest(ReductionKind kind, const Array& partial) const
{
    if (partial.shape() != keptShape_) {
        return Totals(partial.shape(), axes_, keepsAxes_).of(kind, partial);
    }
    // What is left of other windows may still repeat its elements.
    return reshaped(partial.isWhole() ? partial : copyAs(partial, partial.dtype()), shape_);
}

} // namespace rindow::array
