#pragma once

#include "array/graph/node.hpp"
#include "array/operations/host_array.hpp"

// Making nodes, such that no expression grows without bounds.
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

// The operands broadcast to `shape`, and are of one queue.
NodePtr makeNode(const cl::DType& dtype, const Shape& shape, Node::Step step);
// The same, and it is queued at once if it keeps much memory alive.
Array addStep(const cl::DType& dtype, const Shape& shape, Node::Step step);
// For operands that are known to broadcast.
Array addStep(Operation operation, const cl::DType& dtype, std::vector<Array> operands);

// Its elements are unspecified.
Array allocate(const cl::QueuePtr& queue, const cl::DType& dtype, const Shape& shape);
// A lone number takes no memory, and is good only as an operand.
Array upload(const cl::QueuePtr& queue, const HostArray& values);
Array upload(const cl::QueuePtr& queue, const cl::DType& dtype, const Shape& shape, std::string_view bytes);
// The number must fit.
Array scalar(const cl::QueuePtr& queue, const cl::DType& dtype, Number number);
// The positions that a layout gives, as int64. It is good only as an operand.
Array positionsOf(const cl::QueuePtr& queue, const Layout& layout);

Array copyAs(const Array& source, const cl::DType& dtype);
// The source itself, if it has that dtype.
Array cast(const Array& source, const cl::DType& dtype);
Array cast(const Operand& operand, const cl::QueuePtr& queue, const cl::DType& dtype, const char* parameter,
           cl::Conversion conversion = cl::Conversion::Exact);
// A cast to or from ints that fails for an element whose value it would change. Without `origin`, the error has the
// line that reads the values.
Array castExactly(const Array& source, const cl::DType& dtype, OriginFinder origin);

// In the dtype of `left`, which the number must fit. Nothing is checked.
Array withNumber(Operation operation, const Array& left, Number right);
Array withInteger(Operation operation, const Array& left, int64_t right);
// The elements of the source's node at those positions, which lie in it.
Array gather(const Array& source, const Array& positions);
// A view where strides can express it, and else a copy.
Array reshaped(const Array& source, const Shape& shape);

// The same elements, stored and contiguous.
Array storedInOrder(const Array& source);
// It waits, and throws what has gone wrong with them. There is at least one.
HostArray valuesOf(const Array& few);
// Call it before the user gets an array. Nothing then still reads exposed memory, since we would not see a write to it.
void prepareHandOut(Node& node);
// Call it before the node's memory changes. It stores the node, and whatever still reads it or a copy for that.
void prepareWrite(Node& node);

} // namespace rindow::array
