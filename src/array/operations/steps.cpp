#include "array/operations/steps.hpp"

#include "array/kernels/elementwise.hpp"
#include "array/kernels/fused_launch.hpp"
#include "array/graph/replay.hpp"
#include "array/operations/promotion.hpp"

#include <cstring>

namespace rindow::array {
namespace {

constexpr size_t maxWeight = 128;

// As when a loop adds up arrays that it has loaded.
bool keepsTooMuch(const Node& node)
{
    const size_t most = std::max(node.queue->device()->globalBytes / 32, 2 * node.bytes());
    std::set<const Node*> seen;
    return node.bytesBelow > most && bytesKeptBy(node, seen) > most;
}

// Whatever reads this stored node reads a copy of it from now on.
void detachReaders(Node& node)
{
    const NodePtr held = node.shared_from_this();
    const NodePtr copy = storedInOrder(copyAs(Array::of(held), node.dtype)).node;
    copy->replay = node.replay;
    node.handReadersTo(copy);
}

void detachFromExposed(const Node& node, std::set<const Node*>& seen)
{
    for (const Array& operand : node.step.operands) {
        if (Node& below = *operand.node; below.readsExposed() && seen.insert(&below).second) {
            below.storage ? detachReaders(below) : detachFromExposed(below, seen);
        }
    }
}

} // namespace

NodePtr makeNode(const cl::DType& dtype, const Shape& shape, Node::Step step)
{
    std::vector<Array>& operands = step.operands;
    for (size_t at = 0; at < operands.size(); ++at) {
        if (at + step.wholeCount >= operands.size()) {
            kernels::evaluate(*operands[at].node);
        } else if (operands[at].shape() != shape) {
            operands[at].layout = operands[at].layout.broadcastTo(shape);
        }
    }
    while (weightOf(operands) >= maxWeight && heaviestOf(operands) != nullptr) {
        kernels::evaluate(*heaviestOf(operands));
    }
    cl::QueuePtr queue = operands.front().queue();
    return std::make_shared<Node>(std::move(queue), dtype, shape, std::move(step));
}

Array addStep(const cl::DType& dtype, const Shape& shape, Node::Step step)
{
    NodePtr node = makeNode(dtype, shape, std::move(step));
    if (keepsTooMuch(*node)) {
        kernels::evaluate(*node);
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
    return storedIn(queue, dtype, shape, {kernels::allocateOn(*queue, countOf(shape), dtype)});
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

Array castExactly(const Array& source, const cl::DType& dtype, OriginFinder origin)
{
    return holdsAllOf(dtype, source.dtype())
               ? cast(source, dtype)
               : addStep(dtype, source.shape(),
                         {Operation::CheckedCast, {source}, 0, 0, nullptr, origin != nullptr ? origin() : Origin()});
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
    const std::optional<Layout> view = source.layout.reshaped(shape);
    return view ? source.viewed(*view) : copyAs(source, source.dtype()).viewed(Layout::of(shape));
}

Array storedInOrder(const Array& source)
{
    const Node& node = *source.node;
    // Who reads one part often reads the others too.
    const bool storesAll = node.storage || node.mayFail() || node.isCheapToStore() || source.count() == node.count;
    Array ordered = storesAll && source.layout.isContiguous() ? source : copyAs(source, source.dtype());
    kernels::evaluate(*ordered.node);
    return ordered;
}

HostArray valuesOf(const Array& few)
{
    return {&few.dtype(), few.shape(), kernels::fetch(storedInOrder(few))};
}

void prepareHandOut(Node& node)
{
    if (node.readsExposed()) {
        kernels::evaluate(node);
    }
    if (!Replay::areAny()) {
        return;
    }
    for (const std::shared_ptr<Replay>& replay : Replay::all()) {
        if (!replay->isIsolated && replay->expression()->readsExposed() && replay->settle()) {
            std::set<const Node*> seen;
            detachFromExposed(*replay->expression(), seen);
        }
        replay->isIsolated = true;
    }
    Replay::trim();
}

void prepareWrite(Node& node)
{
    kernels::evaluate(node);
    while (!node.readers.empty()) {
        // The steps between are fused into the first that someone can still ask for.
        Node* reader = node.readers.back();
        while (!reader->isHeld()) {
            reader = reader->readers.back();
        }
        const std::shared_ptr<Replay> replay = Replay::of(*reader);
        if (!replay && (reader->isCheapToStore() || reader->bytes() <= 2 * node.bytes())) {
            kernels::evaluate(*reader);
        } else if (!replay || replay->settle()) {
            // For an expression that has failed, or one such as an outer product, which may not even fit the device.
            detachReaders(node);
        }
    }
    node.replay.reset();
    ++node.storage->version;
}

} // namespace rindow::array
