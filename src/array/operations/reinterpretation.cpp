#include "array/operations/reinterpretation.hpp"

#include "array/kernels/order.hpp"
#include "array/operations/complex.hpp"
#include "array/operations/rearranging.hpp"
#include "array/operations/slices.hpp"

namespace rindow::array {
namespace {

// The dtype has the size of the source's.
Array withSameBits(const Array& source, const cl::DType& dtype)
{
    return addStep(dtype, source.shape(), {Operation::Reinterpret, {source}});
}

Array wordsOf(const Array& source)
{
    return cast(withSameBits(source, kernels::unsignedLike(source.dtype())), int64Type());
}

// Joins each `parts` neighbours into an int64.
Array joinedWords(const Array& source, int64_t parts)
{
    const size_t last = source.shape().size() - 1;
    Array whole;
    for (int64_t part = 0; part < parts; ++part) {
        const Array words =
            wordsOf(source.viewed(narrowed(source.layout, last, part, source.shape()[last] / parts, parts)));
        whole = part == 0 ? words
                          : addStep(Operation::Or, int64Type(),
                                    {whole, withInteger(Operation::ShiftLeft, words, part * 8 * source.dtype().size)});
    }
    return whole;
}

// Gives each element `parts` times, with each of its parts in turn in the low bits of an int64.
Array splitWords(const Array& source, int64_t parts)
{
    const Array each = repeated(source, {{}, HostArray::of(Number::of(parts))}, -1);
    const Array part =
        withInteger(Operation::And, indexesAlong(source.queue(), each.shape(), each.shape().size() - 1), parts - 1);
    return addStep(Operation::ShiftRight, int64Type(),
                   {wordsOf(each), withInteger(Operation::Multiply, part, int64_t{8} * source.dtype().size / parts)});
}

// Returns the two parts of each element, one after the other along the last axis.
Array partsInLine(const Array& numbers)
{
    Shape shape = numbers.shape();
    shape[shape.size() - 1] *= 2;
    const Array inOrder = numbers.layout.isContiguous() ? numbers : copyAs(numbers, numbers.dtype());
    Layout layout = Layout::of(shape);
    layout.offset = 2 * inOrder.layout.offset;
    return {inOrder.node, layout};
}

Array pairedUp(const Array& parts)
{
    const size_t last = parts.shape().size() - 1;
    return byParts(
        [&](int64_t which) { return parts.viewed(narrowed(parts.layout, last, which, parts.shape()[last] / 2, 2)); });
}

} // namespace

Array reinterpreted(const Array& source, const cl::DType& dtype)
{
    if (&dtype == &source.dtype()) {
        return source;
    }
    const int64_t size = source.dtype().size;
    if (const int64_t bytes = source.shape()[source.shape().size() - 1] * size; bytes % dtype.size != 0) {
        cl::refuse("dtype", {"must have a size that divides the ", bytes, " bytes of the last axis, but ", dtype.name,
                             " has ", int64_t{dtype.size}});
    }
    if (source.isComplex || dtype.isComplex()) {
        const Array parts =
            reinterpreted(source.isComplex ? partsInLine(source) : source, cl::dtypeOf(dtype.component));
        Array result = dtype.isComplex() ? pairedUp(parts) : parts;
        result.isReadOnly = true;
        return result;
    }
    Array bits = source;
    if (size != dtype.size) {
        bits = cast(size < dtype.size ? joinedWords(source, dtype.size / size) : splitWords(source, size / dtype.size),
                    kernels::unsignedLike(dtype));
    }
    Array result = withSameBits(bits, dtype);
    result.isReadOnly = true;
    return result;
}

} // namespace rindow::array
