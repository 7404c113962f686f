#include "array/operations/complex_parts.hpp"

namespace rindow::array {

Array interleaved(const Array& real, const Array& imag)
{
    const Shape shape = broadcast(real.shape(), imag.shape(), "imag");
    const Shape pairs = shapeOfPairs(shape);
    const size_t last = pairs.size() - 1;
    const auto twice = [&](const Array& part) {
        // Eight axes leave no room for that of the pairs, so two become one.
        const Array whole =
            shape.size() == last
                ? part.viewed(part.layout.broadcastTo(shape))
                : addRealStep(part.dtype(), shape, {Operation::Cast, {part}}).viewed(Layout::of(pairs.part(0, last)));
        return whole.viewed(whole.layout.withStillAxes(last, last, {2}));
    };
    const Array side = positionsOf(real.queue(), Layout::of({2}));
    const Array both = addRealStep(real.dtype(), pairs, {Operation::Interleave, {side, twice(real), twice(imag)}});
    return complexView(both.node, Layout::of(shape));
}

Array componentOf(const Array& source, int64_t which)
{
    if (source.isComplex) {
        return partOf(source, which);
    }
    return which == 0 ? source
                      : scalarOf(source.queue(), source.dtype(), {0}).viewed(Layout().broadcastTo(source.shape()));
}

Array positionsOfPart(const Array& positions, int64_t which)
{
    const Array ofReals = addRealStep(Operation::Add, int64Type(), {positions, positions});
    return which == 0
               ? ofReals
               : addRealStep(Operation::Add, int64Type(), {ofReals, scalarOf(positions.queue(), int64Type(), {1})});
}

Node::Step onParts(Node::Step step, size_t first, size_t last, int64_t which)
{
    for (size_t at = first; at < last; ++at) {
        step.operands[at] = componentOf(step.operands[at], which);
    }
    return step;
}

} // namespace rindow::array
