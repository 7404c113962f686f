#include "array/graph/node.hpp"

#include "cl/core/query.hpp"

namespace rindow::array {

void Storage::awaitIfShared(const cl::Queue& queue) const
{
    if (!hadBuffer || !isExposed()) {
        return;
    }
    // Behind an unset user event the wait throws, so there it is left out if nothing could overtake the queue.
    const auto isMapped = [this] {
        return cl::queryValue<cl_uint>(cl::api.clGetMemObjectInfo, memory->handle(), CL_MEM_MAP_COUNT) != 0;
    };
    if (!queue.isHeld() || memory->usesHostMemory() || memory->home().queues.liveCount() > 1 || isMapped()) {
        queue.finish();
    }
}

Node::Node(cl::QueuePtr onQueue, const cl::DType& type, const Shape& lengths, Step how)
    : queue(std::move(onQueue)), dtype(type), shape(lengths), count(countOf(lengths)), step(std::move(how)),
      weight(1 + weightOf(step.operands)),
      stepsMayFail_(isCheck(step.operation) || (step.callback && !step.callback->routine.faults.empty()))
{
    // All that can throw comes before an operand hears of this node.
    std::list<Node*> entries(step.operands.size(), this);
    entries_.reserve(step.operands.size());
    for (const Array& operand : step.operands) {
        entries_.push_back(entries.begin());
        operand.node->readers.splice(operand.node->readers.end(), entries, entries.begin());
        bytesBelow = cl::saturatingAdd(bytesBelow, operand.node->bytesBelow);
        stepsMayFail_ = stepsMayFail_ || operand.node->mayFail();
        stepsReadExposed_ = stepsReadExposed_ || operand.node->readsExposed();
    }
}

Node::Node(cl::QueuePtr onQueue, const cl::DType& type, const Shape& lengths, std::shared_ptr<Storage> stored)
    : queue(std::move(onQueue)), dtype(type), shape(lengths), count(countOf(lengths)), storage(std::move(stored)),
      bytesBelow(bytes())
{
}

void Node::store(Storage computed)
{
    storage = std::make_shared<Storage>(std::move(computed));
    weight = 1;
    bytesBelow = bytes();
    dropOperands();
}

void Node::handReadersTo(const NodePtr& twin)
{
    for (Node* reader : readers) {
        for (Array& operand : reader->step.operands) {
            operand.node = operand.node.get() == this ? twin : operand.node;
        }
    }
    twin->readers.splice(twin->readers.end(), readers);
}

// It recurses no deeper than the limit on weights.
void Node::dropOperands()
{
    for (size_t at = 0; at < entries_.size(); ++at) {
        step.operands[at].node->readers.erase(entries_[at]);
    }
    entries_.clear();
    step = {};
}

Array storedIn(const cl::QueuePtr& queue, const cl::DType& dtype, const Shape& shape, Storage storage)
{
    return Array::of(std::make_shared<Node>(queue, dtype, shape, std::make_shared<Storage>(std::move(storage))));
}

size_t weightOf(const std::vector<Array>& operands)
{
    size_t weight = 0;
    const Array* previous = nullptr;
    for (const Array& operand : operands) {
        const bool repeats =
            previous != nullptr && previous->node == operand.node && previous->layout == operand.layout;
        weight += repeats ? 0 : operand.node->weight;
        previous = &operand;
    }
    return weight;
}

Node* heaviestOf(const std::vector<Array>& operands)
{
    Node* heaviest = nullptr;
    for (const Array& operand : operands) {
        if (operand.node->isPending() && (heaviest == nullptr || operand.node->weight > heaviest->weight)) {
            heaviest = operand.node.get();
        }
    }
    return heaviest;
}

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

} // namespace rindow::array
