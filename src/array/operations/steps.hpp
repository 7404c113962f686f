#pragma once

#include "array/graph/node.hpp"
#include "array/operations/host_array.hpp"

// Making nodes, and getting at their values.
namespace rindow::array {

// Says where the running code is. Only a step that can fail asks.
using OriginFinder = Origin (*)();

// An array, or else PHP's values.
struct Operand {
    bool isOfPhp() const { return !array.node; }
    bool isList() const { return isOfPhp() && !values.shape.empty(); }
    const cl::DType& dtype() const { return isOfPhp() ? *values.dtype : array.dtype(); }
    const Shape& shape() const { return isOfPhp() ? values.shape : array.shape(); }

    Array array = {};
    HostArray values = {};
};

// The operands are of one queue, and the aligned ones broadcast to `shape`.
Array addStep(const cl::DType& dtype, const Shape& shape, Node::Step step);
// The result has the shape that the operands broadcast to, which they must.
Array addStep(Operation operation, const cl::DType& dtype, std::vector<Array> operands);

// Returns a stored array whose elements are unspecified.
Array allocate(const cl::QueuePtr& queue, const cl::DType& dtype, const Shape& shape);
// A lone number takes no memory, and is good only as an operand.
Array upload(const cl::QueuePtr& queue, const HostArray& values);
Array upload(const cl::QueuePtr& queue, const cl::DType& dtype, const Shape& shape, std::string_view bytes);
// The number must fit the dtype. For a complex dtype it stays real, which any step on complex numbers takes.
Array scalar(const cl::QueuePtr& queue, const cl::DType& dtype, Number number);

Array copyAs(const Array& source, const cl::DType& dtype);
// Returns the source itself if it has that dtype.
Array cast(const Array& source, const cl::DType& dtype);
Array cast(const Operand& operand, const cl::QueuePtr& queue, const cl::DType& dtype, const char* parameter,
           cl::Conversion conversion = cl::Conversion::Exact);
// A cast to or from ints that fails for an element whose value it would change. Without `origin`, the error has the
// line that reads the values.
Array castExactly(const Array& source, const cl::DType& dtype, OriginFinder origin);

// These compute in the dtype of `left`, which the number must fit. Nothing is checked.
Array withNumber(Operation operation, const Array& left, Number right);
Array withInteger(Operation operation, const Array& left, int64_t right);
// Returns the elements of the source's node at those positions, which must lie within it.
Array gather(const Array& source, const Array& positions);
// Returns a view where strides can express it, and else a copy.
Array reshaped(const Array& source, const Shape& shape);

// Returns the same elements, stored and contiguous.
Array storedInOrder(const Array& source);
// Waits for the elements, of which there is at least one, and throws what has gone wrong with them.
HostArray valuesOf(const Array& few);

// Returns the source's elements where the mask is true, and elsewhere a number that fits its dtype.
Array keptOr(const Array& mask, const Array& source, Number otherwise);
// Returns how far each int lies above `least`, as int64. One below it, or more than `most` above, gives `most`.
Array distancesAbove(const Array& ints, int64_t least, int64_t most);

} // namespace rindow::array
