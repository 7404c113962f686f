#include "array/operations/folds.hpp"

#include "array/kernels/elementwise.hpp"
#include "array/kernels/fold.hpp"
#include "array/kernels/reduce.hpp"
#include "array/kernels/scan.hpp"
#include "compiler/emit/source.hpp"
#include "compiler/ir/builder.hpp"

#include <cmath>

namespace rindow::array {
namespace {

using kernels::Reduction;
using compiler::Accumulation;

Array argumentOf(const Array& like, uint64_t which)
{
    return {std::make_shared<Node>(like.queue(), like.dtype(), Shape(), Node::Step{Operation::Argument, {}, 0, which}),
            {}};
}

FusedExpression fusedCombiner(const Array& combined)
{
    FusedExpression expression(combined, combined.node.get());
    expression.arrange(0, 0);
    return expression;
}

// PHP's + or * of two ints, which fails where an array's would wrap.
std::shared_ptr<const Callback> checkedOperation(compiler::Op op)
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
        const auto combineBy = [&](Operation operation, const std::shared_ptr<const Callback>& callback = nullptr) {
            combine = addStep(start.dtype(), {}, {operation, {argumentOf(start, 0), argumentOf(start, 1)}, 0, 0, callback});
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
            kind = Reduction::Kind::Least;
            break;
        case Accumulation::Max:
            identity = isFloat ? Number::of(-HUGE_VAL) : Number::of(int64_t{INT64_MIN});
            kind = Reduction::Kind::Greatest;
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
    Array combine;
};

// Each element gives a term, from the identity as its carry. The first has the start in its place.
Array accumulated(const Array& source, const Folding& folding, Accumulation accumulation)
{
    const cl::QueuePtr& queue = source.queue();
    const cl::DType& dtype = folding.start.dtype();
    const Monoid monoid(accumulation, folding.start);
    const Array identity = scalar(queue, dtype, monoid.identity);
    const Array isFirst = withInteger(Operation::Equal, positionsOf(queue, Layout::of(source.shape())), 0);
    const Array terms = folding.next(addStep(Operation::Where, dtype, {isFirst, folding.start, identity}), source);

    const std::optional<FusedExpression> combine = monoid.combine.node ? std::optional(fusedCombiner(monoid.combine)) : std::nullopt;
    const Reduction reduction{monoid.kind, folding.ofEach != nullptr ? folding.ofEach : &dtype, 1, false,
                              combine ? &*combine : nullptr, identity.node->step.detail};
    return folding.ofEach != nullptr ? kernels::scan(terms, 0, 1, reduction)
                                     : storedIn(queue, dtype, {}, kernels::reduce(terms, 0, 1, reduction));
}

Array folded(const Array& source, const Folding& folding, bool isAssociative)
{
    // Whatever can be computed in parallel is, before one work-item goes through it.
    const Array elements = isAssociative ? cast(source, folding.start.dtype()) : storedInOrder(source);
    const Array combined = folding.next(argumentOf(folding.start, 0), argumentOf(elements, 1));
    const FusedExpression combine = fusedCombiner(combined);
    const kernels::Fold fold{combine, *folding.start.node, folding.ofEach};
    return isAssociative ? foldAssociatively(elements, fold) : foldInOrder(elements, fold);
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
