#include "array/operations/complex.hpp"

#include "array/operations/elementwise.hpp"
#include "array/operations/promotion.hpp"

namespace rindow::array {

Array complexFrom(const cl::QueuePtr& queue, const Operand& real, const Operand& imag)
{
    requireReal(real.dtype(), "real");
    requireReal(imag.dtype(), "imag");
    const Shape shape = broadcast(broadcast({1}, real.shape(), "real"), imag.shape(), "imag");
    const cl::Device& device = *queue->device();
    const cl::DType& dtype = cl::dtypeOf(complexFor(commonOfAll({real, imag}, device), device).component);
    const Array first = cast(real, queue, dtype, "real");
    return interleaved(first.viewed(first.layout.broadcastTo(shape)), cast(imag, queue, dtype, "imag"));
}

Array conjugated(const Array& source)
{
    return source.isComplex ? interleaved(partOf(source, 0), unary(Operation::Negate, partOf(source, 1)))
                            : copyAs(source, source.dtype());
}

Array angleOf(const Array& source)
{
    return binary(Operation::Atan2, {componentOf(source, 1)}, {componentOf(source, 0)}, "array", nullptr);
}

Array complexProduct(const Array& left, const Array& right, FunctionRef<Array(const Array&, const Array&)> bilinear)
{
    const auto term = [&](int64_t ofLeft, int64_t ofRight) {
        return bilinear(componentOf(left, ofLeft), componentOf(right, ofRight));
    };
    return byParts([&](int64_t which) {
        if (!left.isComplex || !right.isComplex) {
            return left.isComplex ? term(which, 0) : term(0, which);
        }
        const Array first = term(0, which);
        return addStep(which == 0 ? Operation::Subtract : Operation::Add, first.dtype(), {first, term(1, 1 - which)});
    });
}

} // namespace rindow::array
