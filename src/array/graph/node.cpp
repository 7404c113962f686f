#include "array/graph/node.hpp"

#include "compiler/ir/math_functions.hpp"
#include "compiler/passes/loop_guard.hpp"

namespace rindow::array {

size_t costOf(const compiler::Instruction& made)
{
    using compiler::Op;
    if (made.op == Op::Math) {
        return compiler::mathFunctions[made.index].cost;
    }
    if (made.op == Op::RandomUniform || made.op == Op::RandomNormal || made.op == Op::RandomInteger) {
        return infoOf(Operation::Uniform).cost;
    }
    return made.op == Op::Power ? infoOf(Operation::Power).cost : 1;
}

size_t costOf(const compiler::Function& routine)
{
    constexpr size_t assumedRounds = 32;
    size_t cost = 0;
    for (const compiler::Instruction& made : routine.values) {
        cost += costOf(made);
    }
    return cost * (mayLoop(routine) ? assumedRounds : 1);
}

const Callback* Node::Step::callback() const
{
    const CallbackPtr* held = std::get_if<CallbackPtr>(&attribute);
    return held != nullptr ? held->get() : nullptr;
}

size_t Node::Step::alignedCount() const
{
    if (const Callback* called = callback()) {
        return operands.size() - called->routine.arrays.size();
    }
    return kind() == OperationKind::Collective ? 0 : operands.size() - (kind() == OperationKind::Access ? 1 : 0);
}

Node::Node(cl::QueuePtr onQueue, const cl::DType& type, const Shape& lengths, Step how)
    : queue(std::move(onQueue)), dtype(type), shape(lengths), count(countOf(lengths)), step(std::move(how)),
      pendingBelow(isPending() ? 1 : 0),
      stepsMayFail_(step.kind() == OperationKind::Check ||
                    (step.callback() != nullptr && !step.callback()->routine.faults.empty()))
{
    requireReal(dtype, "array");
    joinOperands();
}

Node::Node(cl::QueuePtr onQueue, const cl::DType& type, const Shape& lengths, std::shared_ptr<Storage> stored)
    : queue(std::move(onQueue)), dtype(type), shape(lengths), count(countOf(lengths)), storage(std::move(stored)),
      bytesBelow(bytes())
{
}

Node::~Node()
{
    if (ofSite_ != nullptr) {
        --*ofSite_;
    }
    leaveOperands();
}

void Node::setSite(const void* site, uint32_t& count)
{
    site_ = site;
    ofSite_ = &count;
    ++count;
}

void Node::store(Storage computed)
{
    storage = std::make_shared<Storage>(std::move(computed));
    pendingBelow = 0;
    bytesBelow = bytes();
    leaveOperands();
    // This recurses through the operands' destructors, no deeper than the limit on the pending nodes of an expression.
    step = {};
    if (handles == 0) {
        noteUnheld();
    }
}

void Node::makePending(Step how)
{
    step = std::move(how);
    storage.reset();
    pendingBelow = 1;
    bytesBelow = 0;
    mayKeepUnheld = stepsMayFail_ = stepsReadExposed_ = false;
    joinOperands();
}

void Node::noteUnheld() const
{
    // Once a reader has been told, so have all older ones.
    for (Readers::Link* link = readers.newest(); link != nullptr && !std::exchange(link->isTold, true);
         link = link->previous) {
        if (!std::exchange(link->reader->mayKeepUnheld, true)) {
            link->reader->noteUnheld();
        }
    }
}

void Node::handReadersTo(const NodePtr& twin)
{
    while (Readers::Link* link = readers.newest()) {
        Node& reader = *link->reader;
        reader.step.operands[static_cast<size_t>(link - reader.links_.begin())].node = twin;
        readers.remove(*link);
        twin->readers.add(*link);
    }
    twin->noteUnheld();
}

void Node::joinOperands()
{
    // All that can throw comes before an operand hears of this node, and the links never move afterwards.
    links_.reserve(step.operands.size());
    for (const Array& operand : step.operands) {
        links_.add({this});
        operand.node->readers.add(links_[links_.size() - 1]);
        mayKeepUnheld =
            mayKeepUnheld || (operand.node->storage ? operand.node->handles == 0 : operand.node->mayKeepUnheld);
        pendingBelow += operand.node->pendingBelow;
        bytesBelow = cl::saturatingAdd(bytesBelow, operand.node->bytesBelow);
        stepsMayFail_ = stepsMayFail_ || operand.node->mayFail();
        stepsReadExposed_ = stepsReadExposed_ || operand.node->readsExposed();
    }
}

void Node::leaveOperands()
{
    for (size_t at = 0; at < links_.size(); ++at) {
        step.operands[at].node->readers.remove(links_[at]);
    }
    links_.clear();
}

void requireReal(const cl::DType& dtype, const char* parameter)
{
    if (dtype.isComplex()) {
        cl::refuse(parameter, {"must hold real numbers, but holds ", dtype.name, "; use real(), imag() or abs()"});
    }
}

Shape shapeOfPairs(const Shape& shape)
{
    const size_t last = shape.size();
    Shape pairs = last < maxAxes ? shape : shape.replaced(last - 2, last, {shape[last - 2] * shape[last - 1]});
    pairs.add(2);
    checkShape(pairs, "array");
    return pairs;
}

Array complexView(NodePtr pairs, const Layout& layout)
{
    Array numbers{std::move(pairs), layout};
    numbers.isComplex = true;
    return numbers;
}

Array storedIn(const cl::QueuePtr& queue, const cl::DType& dtype, const Shape& shape, Storage&& storage)
{
    if (dtype.isComplex()) {
        const Array pairs = storedIn(queue, cl::dtypeOf(dtype.component), shapeOfPairs(shape), std::move(storage));
        return complexView(pairs.node, Layout::of(shape));
    }
    return Array::of(std::make_shared<Node>(queue, dtype, shape, std::make_shared<Storage>(std::move(storage))));
}

Array argumentOf(const cl::QueuePtr& queue, const cl::DType& dtype)
{
    return {std::make_shared<Node>(queue, dtype, Shape(), Node::Step{Operation::Argument}), {}};
}

Array positionsOf(const cl::QueuePtr& queue, const Layout& layout)
{
    return {std::make_shared<Node>(queue, int64Type(), Shape(), Node::Step{Operation::Position}), layout};
}

} // namespace rindow::array
