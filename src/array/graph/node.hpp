#pragma once

#include "array/graph/failure.hpp"
#include "array/graph/layout.hpp"
#include "array/graph/operation.hpp"
#include "compiler/ir/ir.hpp"

#include <set>

namespace rindow::array {

inline const cl::DType& int64Type()
{
    return cl::dtypeOf(cl::DTypeCode::Int64);
}

inline const cl::DType& boolType()
{
    return cl::dtypeOf(cl::DTypeCode::Bool);
}

// Elements in a device's memory, in C order.
struct Storage {
    // Whether commands that we do not see may write it.
    bool isExposed() const
    {
        return wasExposed && (memory.use_count() > 1 || memory->parent() || memory->usesHostMemory());
    }
    // Call it after queuing a command that uses this memory. It waits if a Buffer shares the memory, since PHP, a
    // mapping or another queue could then write it before that command has run.
    void awaitIfShared(const cl::Queue& queue) const;

    cl::MemoryPtr memory;
    PendingErrors errors = {};
    bool wasExposed = false;
    // To a Buffer, and not only to kernels, which run in the array's queue.
    bool hadBuffer = false;
    // Counts the writes that we do see.
    uint64_t version = 0;
};

// A translated closure. No other has its serial.
struct Callback {
    compiler::Function routine;
    uint64_t serial;
    bool mayLoop = false;
    size_t tableBytes = 0;
};

class Node;
class Replay;
using NodePtr = std::shared_ptr<Node>;

// A view of a node. It may be all of it.
struct Array {
    static Array of(NodePtr whole);

    const Shape& shape() const { return layout.shape; }
    int64_t count() const { return countOf(layout.shape); }
    const cl::DType& dtype() const;
    const cl::QueuePtr& queue() const;
    Array viewed(const Layout& other) const { return {node, other}; }

    NodePtr node;
    Layout layout;
};

// An array with elements of its own. Until it is stored, it is a step that says how to compute them.
class Node : public std::enable_shared_from_this<Node> {
public:
    // The operands have the node's shape, but for the last `wholeCount`, which are stored and read at any position.
    struct Step {
        Operation operation = Operation::Memory;
        std::vector<Array> operands = {};
        size_t wholeCount = 0;
        // For a Scalar, the bytes of its element.
        uint64_t detail = 0;
        std::shared_ptr<const Callback> callback = nullptr;
        Origin origin = {};
    };

    Node(cl::QueuePtr onQueue, const cl::DType& type, const Shape& lengths, Step how);
    Node(cl::QueuePtr onQueue, const cl::DType& type, const Shape& lengths, std::shared_ptr<Storage> stored);
    ~Node() { dropOperands(); }
    Node(const Node&) = delete;
    Node& operator=(const Node&) = delete;

    bool isPending() const { return !storage && !isSource(step.operation); }
    size_t bytes() const { return static_cast<size_t>(count) * dtype.size; }
    // Whether anything but its readers refers to it.
    bool isHeld() const { return static_cast<size_t>(weak_from_this().use_count()) > readers.size(); }
    // Whether it is small enough to be stored where that merely saves work.
    bool isCheapToStore() const { return bytes() <= queue->device()->globalBytes / 16; }
    bool mayFail() const { return storage ? !storage->errors.isEmpty() : stepsMayFail_; }
    // As it was when the steps were made.
    bool readsExposed() const { return storage ? storage->isExposed() : stepsReadExposed_; }
    void store(Storage computed);
    // Its readers get a node with the same elements in its place.
    void handReadersTo(const NodePtr& twin);

    const cl::QueuePtr queue;
    const cl::DType& dtype;
    const Shape shape;
    const int64_t count;
    std::shared_ptr<Storage> storage;
    Step step;
    // Set if the launch that stored it may have failed, until its elements are written.
    std::shared_ptr<Replay> replay;
    // The pending nodes that have it as an operand, once for each time.
    std::list<Node*> readers;
    // At most so many nodes and stored bytes lie in its expression.
    size_t weight = 1;
    size_t bytesBelow = 0;
    // A kernel has computed it on the way to something else.
    bool wasFused = false;

private:
    void dropOperands();

    // Its entries in the readers of its operands.
    std::vector<std::list<Node*>::iterator> entries_;
    bool stepsMayFail_ = false;
    bool stepsReadExposed_ = false;
};

inline Array Array::of(NodePtr whole)
{
    const Layout layout = Layout::of(whole->shape);
    return {std::move(whole), layout};
}

inline const cl::DType& Array::dtype() const
{
    return node->dtype;
}

inline const cl::QueuePtr& Array::queue() const
{
    return node->queue;
}

Array storedIn(const cl::QueuePtr& queue, const cl::DType& dtype, const Shape& shape, Storage storage);

// The sum of their weights, with an operand that repeats the one before it left out.
size_t weightOf(const std::vector<Array>& operands);
// The pending one of the greatest weight; null if none is pending.
Node* heaviestOf(const std::vector<Array>& operands);
// The stored bytes below a node that nothing else needs. Those in `seen` are left out, and it adds to them.
size_t bytesKeptBy(const Node& node, std::set<const Node*>& seen);

} // namespace rindow::array
