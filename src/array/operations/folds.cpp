#include "array/operations/folds.hpp"

#include "array/host/folds.hpp"
#include "array/host/placement.hpp"
#include "array/host/reductions.hpp"
#include "array/kernels/fold.hpp"
#include "array/kernels/reduce.hpp"
#include "array/kernels/scan.hpp"
#include "array/operations/algorithms.hpp"
#include "array/schedule/execution.hpp"
#include "compiler/emit/source.hpp"
#include "compiler/ir/builder.hpp"

#include <cmath>

namespace rindow::array {
namespace {

using compiler::Accumulation;
using kernels::Reduction;

// Returns what `combine` makes of two values with those dtypes, as a function for a kernel.
FusedExpression functionOf(const Array& like, const cl::DType& second,
                           FunctionRef<Array(const Array&, const Array&)> combine)
{
    const Array left = argumentOf(like.queue(), like.dtype());
    const Array right = argumentOf(like.queue(), second);
    const Array combined = combine(left, right);
    const Node::Step& step = combined.node->step;
    std::for_each(step.operands.begin() + static_cast<ptrdiff_t>(step.alignedCount()), step.operands.end(),
                  [](const Array& captured) { schedule::evaluate(*captured.node); });
    return FusedExpression::ofTwo(combined, left, right);
}

// PHP's + or * of two ints, which fails where an array's would wrap.
CallbackPtr checkedOperation(compiler::Op op)
{
    compiler::Function routine;
    compiler::Builder builder(routine);
    routine.files.emplace_back();
    routine.inputs.resize(compiler::rangeInputCount + 2, {"operand"});
    builder.giveBack(builder.addChecked(
        op, compiler::Type::Int,
        {builder.input(compiler::rangeInputCount), builder.input(compiler::rangeInputCount + 1)}, {}));
    return std::make_shared<Callback>(Callback{std::move(routine), compiler::newSerial()});
}

// How the terms of an accumulation are merged, in any order.
struct Monoid {
    Monoid(Accumulation accumulation, const Array& start)
    {
        static const auto checkedSum = checkedOperation(compiler::Op::Add);
        static const auto checkedProduct = checkedOperation(compiler::Op::Multiply);
        const bool isFloat = start.dtype().isFloating();
        const auto combineBy = [&](Operation operation, const CallbackPtr& callback = nullptr) {
            combine = functionOf(start, start.dtype(), [&](const Array& left, const Array& right) {
                return addStep(start.dtype(), {}, {operation, {left, right}, callback});
            });
        };
        switch (accumulation) {
        case Accumulation::Sum:
            // Only -0.0 leaves the sign of a zero alone.
            identity = isFloat ? Number::of(-0.0) : Number::of(int64_t{0});
            isFloat ? void(kind = Reduction::Kind::Sum) : combineBy(Operation::Map, checkedSum);
            break;
        case Accumulation::Product:
            identity = Number::of(int64_t{1});
            isFloat ? void(kind = Reduction::Kind::Product) : combineBy(Operation::Map, checkedProduct);
            break;
        case Accumulation::Min:
            identity = isFloat ? Number::of(HUGE_VAL) : Number::of(int64_t{INT64_MAX});
            kind = Reduction::Kind::Min;
            break;
        case Accumulation::Max:
            identity = isFloat ? Number::of(-HUGE_VAL) : Number::of(int64_t{INT64_MIN});
            kind = Reduction::Kind::Max;
            break;
        case Accumulation::And:
            identity = Number::of(int64_t{-1});
            combineBy(Operation::And);
            break;
        case Accumulation::Or:
        case Accumulation::Xor:
            combineBy(accumulation == Accumulation::Or ? Operation::Or : Operation::Xor);
            break;
        }
    }

    Reduction::Kind kind = Reduction::Kind::Callback;
    Number identity = Number::of(int64_t{0});
    // For a Callback.
    std::optional<FusedExpression> combine;
};

Array foldedOnHost(const Array& source, const kernels::Fold& fold)
{
    const bool keepsEach = fold.ofEach != nullptr;
    const Array carries = storedIn(source.queue(), fold.start.dtype, keepsEach ? source.shape() : Shape(),
                                   host::foldInOrder(source, fold.combine, fold.start, keepsEach));
    return keepsEach ? storedInOrder(cast(carries, *fold.ofEach)) : carries;
}

// Each element gives a term, from the identity as its carry. The first has the start in its place.
Array accumulated(const Array& source, const Folding& folding, Accumulation accumulation)
{
    const cl::QueuePtr& queue = source.queue();
    const cl::DType& dtype = folding.start.dtype();
    const Monoid monoid(accumulation, folding.start);
    const Array identity = scalar(queue, dtype, monoid.identity);
    const Array isFirst = withInteger(Operation::Equal, positionsOf(queue, Layout::of(source.shape())), 0);
    const Array terms = folding.next(addStep(Operation::Where, dtype, {isFirst, folding.start, identity}), source);

    const Reduction reduction{monoid.kind, folding.ofEach != nullptr ? folding.ofEach : &dtype,
                              monoid.combine ? &*monoid.combine : nullptr, identity.node->step.get<ScalarBits>().bits};
    const bool keepsEach = folding.ofEach != nullptr;
    if (keepsEach && !monoid.combine) {
        return scan(terms, {0, 1}, reduction);
    }
    const auto onHost = [&] {
        if (keepsEach) {
            return foldedOnHost(terms, {*monoid.combine, *identity.node, folding.ofEach});
        }
        return storedIn(queue, dtype, {},
                        monoid.combine ? host::reduceWith(terms, *monoid.combine)
                                       : host::reduce(terms, {0, 1}, monoid.kind));
    };
    return host::onEitherSide(host::canCompute(schedule::fusible(terms)), onHost, [&] {
        return keepsEach ? kernels::scan(terms, 0, 1, reduction)
                         : storedIn(queue, dtype, {}, kernels::reduce(terms, 0, 1, reduction));
    });
}

Array folded(const Array& source, const Folding& folding, bool isAssociative)
{
    // The step holds what the callback captures, for as long as the function is used.
    Array step;
    const FusedExpression combine =
        functionOf(folding.start, isAssociative ? folding.start.dtype() : source.dtype(),
                   [&](const Array& carry, const Array& element) { return step = folding.next(carry, element); });
    // Whatever can be computed in parallel is, before one work-item goes through it. A callback's tables may leave no
    // constant memory for another's.
    const Array terms = isAssociative ? cast(source, folding.start.dtype()) : source;
    const bool fuses = isAssociative && combine.callbacks[0]->tableBytes == 0;
    const Array elements = fuses ? schedule::fusible(terms) : storedInOrder(terms);
    const kernels::Fold fold{combine, *folding.start.node, folding.ofEach};
    return host::onEitherSide(
        host::isSmallForCallback(*source.queue(), source.count()) && host::canCompute(elements) && host::canRead(step),
        [&] { return foldedOnHost(elements, fold); },
        [&] { return isAssociative ? foldAssociatively(elements, fold) : foldInOrder(elements, fold); });
}

// A partial result can overflow where the loop would not, and what min() and max() make of NaN depends on the order.
// Each of those stays to the end, so the last carry shows it.
bool dependsOnOrder(const Array& result, const Folding& folding)
{
    if (result.node->storage->errors.haveFailed()) {
        return true;
    }
    if (!result.dtype().isFloating() || !folding.accumulation || folding.accumulation == Accumulation::Sum) {
        return false;
    }
    const double last = valuesOf(result.viewed({{}, {}, result.count() - 1}))[0].real;
    return std::isnan(last) || (folding.accumulation == Accumulation::Product && (last == 0 || std::isinf(last)));
}

} // namespace

Array fold(const Array& source, const Folding& folding)
{
    // Behind a user event nothing can be waited for.
    if ((folding.accumulation || folding.isAssociative) && !source.queue()->isHeld()) {
        Array result =
            folding.accumulation ? accumulated(source, folding, *folding.accumulation) : folded(source, folding, true);
        if (!dependsOnOrder(result, folding)) {
            return result;
        }
    }
    return folded(source, folding, false);
}

} // namespace rindow::array
