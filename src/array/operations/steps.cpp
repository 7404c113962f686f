#include "array/operations/steps.hpp"

#include "algorithms/each.hpp"
#include "algorithms/fused_launch.hpp"

#include <cstring>
#include <set>

namespace rindow::array {
namespace {

constexpr size_t greatestWeight = 128;

// The stored bytes below a node that nothing else needs.
size_t bytesKeptBy(const Node& node, std::set<const Node*>& seen)
{
    size_t bytes = 0;
    for (const Array& operand : node.step.operands) {
        if (const Node& below = *operand.node; !below.isHeld() && seen.insert(&below).second) {
            bytes += below.storage ? below.bytes() : bytesKeptBy(below, seen);
        }
    }
    return bytes;
}

// As when a loop adds up arrays that it has loaded.
bool keepsTooMuch(const Node& node)
{
    const size_t most = std::max(node.queue->device()->globalBytes / 32, 2 * node.bytes());
    std::set<const Node*> seen;
    return node.bytesBelow > most && bytesKeptBy(node, seen) > most;
}

} // namespace

NodePtr makeNode(const cl::DType& dtype, const Shape& shape, Node::Step step)
{
    std::vector<Array>& operands = step.operands;
    for (size_t at = 0; at < operands.size(); ++at) {
        if (at + step.wholeCount >= operands.size()) {
            algorithms::evaluate(*operands[at].node);
        } else if (operands[at].shape() != shape) {
            operands[at].layout = operands[at].layout.broadcastTo(shape);
        }
    }
    while (weightOf(operands) >= greatestWeight && heaviestOf(operands) != nullptr) {
        algorithms::evaluate(*heaviestOf(operands));
    }
    cl::QueuePtr queue = operands.front().queue();
    return std::make_shared<Node>(std::move(queue), dtype, shape, std::move(step));
}

Array addStep(const cl::DType& dtype, const Shape& shape, Node::Step step)
{
    NodePtr node = makeNode(dtype, shape, std::move(step));
    if (keepsTooMuch(*node)) {
        algorithms::evaluate(*node);
    }
    return Array::of(std::move(node));
}

Array addStep(Operation operation, const cl::DType& dtype, std::vector<Array> operands)
{
    Shape shape;
    for (const Array& operand : operands) {
        shape = broadcast(operand.shape(), shape, "operand");
    }
    return addStep(dtype, shape, {operation, std::move(operands)});
}

Array allocate(const cl::QueuePtr& queue, const cl::DType& dtype, const Shape& shape)
{
    return storedIn(queue, dtype, shape, {algorithms::allocateOn(*queue, countOf(shape), dtype)});
}

Array upload(const cl::QueuePtr& queue, const HostArray& values)
{
    if (values.shape.empty()) {
        Node::Step step{Operation::Scalar};
        std::memcpy(&step.detail, values.bytes.data(), values.dtype->size);
        return {std::make_shared<Node>(queue, *values.dtype, Shape(), std::move(step)), {}};
    }
    return upload(queue, *values.dtype, values.shape, values.bytes);
}

Array upload(const cl::QueuePtr& queue, const cl::DType& dtype, const Shape& shape, std::string_view bytes)
{
    return storedIn(
        queue, dtype, shape,
        {cl::Memory::allocate(cl::servicesOf(queue->context()).memory, CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR,
                              bytes.size(), const_cast<char*>(bytes.data()))});
}

Array scalar(const cl::QueuePtr& queue, const cl::DType& dtype, Number number)
{
    return upload(queue, HostArray::of(number).as(dtype, "number", cl::Conversion::Element));
}

Array positionsOf(const cl::QueuePtr& queue, const Layout& layout)
{
    return {std::make_shared<Node>(queue, int64Type(), Shape(), Node::Step{Operation::Position}), layout};
}

Array copyAs(const Array& source, const cl::DType& dtype)
{
    return addStep(dtype, source.shape(), {Operation::Cast, {source}});
}

Array cast(const Array& source, const cl::DType& dtype)
{
    return &source.dtype() == &dtype ? source : copyAs(source, dtype);
}

Array cast(const Operand& operand, const cl::QueuePtr& queue, const cl::DType& dtype, const char* parameter,
           cl::Conversion conversion)
{
    return operand.isOfPhp() ? upload(queue, operand.values.as(dtype, parameter, conversion))
                             : cast(operand.array, dtype);
}

Array withNumber(Operation operation, const Array& left, Number right)
{
    const bool compares = operation >= Operation::Less && operation <= Operation::NotEqual;
    return addStep(operation, compares ? boolType() : left.dtype(), {left, scalar(left.queue(), left.dtype(), right)});
}

Array withInteger(Operation operation, const Array& left, int64_t right)
{
    return withNumber(operation, left, Number::of(right));
}

Array gather(const Array& source, const Array& positions)
{
    return addStep(source.dtype(), positions.shape(), {Operation::Gather, {positions, source}, 1});
}

Array reshaped(const Array& source, const Shape& shape)
{
    const Array ordered = source.layout.isContiguous() ? source : copyAs(source, source.dtype());
    Layout layout = Layout::of(shape);
    layout.offset = ordered.layout.offset;
    return ordered.viewed(layout);
}

Array storedInOrder(const Array& source)
{
    const Node& node = *source.node;
    // Who reads one part often reads the others too.
    const bool storesAll = node.storage || node.mayFail() || node.isCheapToStore() || source.count() == node.count;
    Array ordered = storesAll && source.layout.isContiguous() ? source : copyAs(source, source.dtype());
    algorithms::evaluate(*ordered.node);
    return ordered;
}

HostArray valuesOf(const Array& few)
{
    return {&few.dtype(), few.shape(), algorithms::fetch(storedInOrder(few))};
}

void prepareHandOut(Node& node)
{
    if (node.readsExposed()) {
        algorithms::evaluate(node);
    }
}

void prepareWrite(Node& node)
{
    algorithms::evaluate(node);
    while (!node.readers.empty()) {
        // The steps between are fused into the first that someone can still ask for.
        Node* reader = node.readers.back();
        while (!reader->isHeld()) {
            reader = reader->readers.back();
        }
        if (reader->isCheapToStore() || reader->bytes() <= 2 * node.bytes()) {
            algorithms::evaluate(*reader);
            continue;
        }
        // Such as an outer product, which may not even fit the device.
        const Array twin = storedInOrder(copyAs(Array::of(node.shared_from_this()), node.dtype));
        node.handReadersTo(twin.node);
    }
    ++node.storage->version;
}

} // namespace rindow::array
