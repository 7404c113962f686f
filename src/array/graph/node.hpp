#pragma once

#include "array/graph/layout.hpp"
#include "array/graph/operation.hpp"
#include "array/graph/readers.hpp"
#include "array/graph/storage.hpp"
#include "compiler/ir/ir.hpp"
#include "support/small_vector.hpp"

#include <variant>

namespace rindow::array {

inline const cl::DType& int64Type()
{
    return cl::dtypeOf(cl::DTypeCode::Int64);
}

inline const cl::DType& boolType()
{
    return cl::dtypeOf(cl::DTypeCode::Bool);
}

// A translated closure.
struct Callback {
    compiler::Function routine;
    // No other callback has the same.
    uint64_t serial;
    bool mayLoop = false;
    // Its literal arrays take so much constant memory.
    size_t tableBytes = 0;
    size_t cost = 1;
};
using CallbackPtr = std::shared_ptr<const Callback>;

// These are in the units of the table of operations. That of a routine has a guess at the rounds of its loops.
size_t costOf(const compiler::Instruction& made);
size_t costOf(const compiler::Function& routine);

// An index is that of the first such element. NaN comes before any number, whichever the order.
enum class ReductionKind : uint8_t { Sum, Product, Min, Max, Argmin, Argmax, Callback };

// The element of a Scalar.
struct ScalarBits {
    uint64_t bits;
};
struct ReducedAxes {
    ReductionKind kind;
    AxisRange axes;
};
struct MatmulParts {
    // The depth of each part that has a result of its own.
    int64_t splitDepth;
    // The elements below the diagonal are unspecified, since a later step mirrors the others.
    bool isUpperOnly;
};
// The parts of a Join have the axes of its result, and follow each other along this one.
struct JoinedAxis {
    size_t axis;
};
// Marks a Where in which one check stands for several elements. predication.cpp says why that matters.
struct SharedChecks {};

class Node;
class Replay;
using NodePtr = std::shared_ptr<Node>;

// A view of a node, which may be all of it.
struct Array {
    static Array of(NodePtr whole);

    const Shape& shape() const { return layout.shape; }
    int64_t count() const { return countOf(layout.shape); }
    const cl::DType& dtype() const;
    const cl::QueuePtr& queue() const;
    Array viewed(const Layout& other) const { return {node, other, isReadOnly, isComplex}; }
    // True if it has all elements of its node, in their order.
    bool isWhole() const;
    // True if it has as many elements as its node.
    bool coversNode() const;

    NodePtr node;
    Layout layout;
    // The program may not write through it, or through a view of it.
    bool isReadOnly = false;
    // Each element is a pair of the node's, as complex.hpp explains.
    bool isComplex = false;
};

// What an array must be that is to be written.
constexpr const char* writableRule = "must not be read-only, as broadcastTo() and windows() make it; use copy()";

// An array with elements of its own. It is pending, with a step that says how to compute them, until it is stored.
class Node : public std::enable_shared_from_this<Node> {
public:
    struct Step {
        OperationKind kind() const { return infoOf(operation).kind; }
        // Null unless it is a Map or a MapWhere.
        const Callback* callback() const;
        // So many operands come first that have the node's shape, and are read at the position of the element that is
        // computed. The others are indexed freely, so they are stored first, unless the step is a Collective.
        size_t alignedCount() const;
        template <class Attribute>
        const Attribute& get() const
        {
            return std::get<Attribute>(attribute);
        }

        Operation operation = Operation::Memory;
        std::vector<Array> operands = {};
        // A Check has its Origin.
        std::variant<std::monostate, ScalarBits, Origin, CallbackPtr, ReducedAxes, MatmulParts, JoinedAxis,
                     SharedChecks>
            attribute = {};
    };

    Node(cl::QueuePtr onQueue, const cl::DType& type, const Shape& lengths, Step how);
    Node(cl::QueuePtr onQueue, const cl::DType& type, const Shape& lengths, std::shared_ptr<Storage> stored);
    ~Node();
    Node(const Node&) = delete;
    Node& operator=(const Node&) = delete;

    bool isPending() const { return !storage && step.kind() != OperationKind::Source; }
    bool isPendingCollective() const { return !storage && step.kind() == OperationKind::Collective; }
    size_t bytes() const { return static_cast<size_t>(count) * dtype.size; }
    // True if anything but its readers refers to it.
    bool isHeld() const { return static_cast<size_t>(weak_from_this().use_count()) > readers.size(); }
    // True if it is small enough to be stored where that merely saves work.
    bool isCheapToStore() const
    {
        const cl::Device& device = *queue->device();
        return bytes() <= device.globalBytes / 16 && bytes() <= device.maxBufferBytes;
    }
    bool mayFail() const { return storage ? !storage->errors.isEmpty() : stepsMayFail_; }
    // For a pending node, this is as it was when the node was made.
    bool readsExposed() const { return storage ? storage->isExposed() : stepsReadExposed_; }
    // Stands for the instruction of the program that made it. It is null until the program gets the node.
    const void* site() const { return site_; }
    // The node adds itself to `count` for as long as it lives.
    void setSite(const void* site, uint32_t& count);
    void store(Storage computed);
    // Gives up the elements of a stored node that has no readers. The step computes the same.
    void makePending(Step how);
    // Tells all that is computed from this stored node that the program no longer holds it.
    void noteUnheld() const;
    // Gives its readers a node with the same elements in its place.
    void handReadersTo(const NodePtr& twin);

    const cl::QueuePtr queue;
    const cl::DType& dtype;
    const Shape shape;
    const int64_t count;
    std::shared_ptr<Storage> storage;
    Step step;
    // Set if the launch that stored it may have failed, until its elements are written.
    std::shared_ptr<Replay> replay;
    Readers readers;
    // A node may show the storage of a base as another dtype. A write to any of them is one to all.
    NodePtr base;
    std::vector<std::weak_ptr<Node>> aliases;
    // Upper bounds for the pending nodes and the stored bytes in its expression, which spare most walks of the graph.
    size_t pendingBelow = 0;
    size_t bytesBelow = 0;
    // False if the program holds every stored node in its expression.
    bool mayKeepUnheld = false;

    // The DeviceArrays of it that the program can still use.
    uint32_t handles = 0;
    // It is the value of a loop's variable.
    bool isLoopState = false;
    // It is the result of a join, so the program may go on to append to it.
    bool isJoined = false;

private:
    friend class NodeSet;

    void joinOperands();
    void leaveOperands();

    // Its place among the readers of each operand.
    SmallVector<Readers::Link, 2> links_;
    const void* site_ = nullptr;
    uint32_t* ofSite_ = nullptr;
    bool stepsMayFail_ = false;
    bool stepsReadExposed_ = false;
    mutable uint32_t indexInSet_ = 0;
};

inline Array Array::of(NodePtr whole)
{
    const Shape& shape = whole->shape;
    return {std::move(whole), Layout::of(shape)};
}

inline const cl::DType& Array::dtype() const
{
    if (!isComplex) {
        return node->dtype;
    }
    return cl::dtypeOf(node->dtype.size == sizeof(float) ? cl::DTypeCode::Complex64 : cl::DTypeCode::Complex128);
}

inline const cl::QueuePtr& Array::queue() const
{
    return node->queue;
}

inline bool Array::coversNode() const
{
    return count() * (isComplex ? 2 : 1) == node->count;
}

inline bool Array::isWhole() const
{
    return layout.offset == 0 && coversNode() && layout.isContiguous();
}

// Throws unless the dtype is real.
void requireReal(const cl::DType& dtype, const char* parameter);

// Returns the shape of the node for complex numbers of that shape. Its last axis has the length 2.
Shape shapeOfPairs(const Shape& shape);
Array complexView(NodePtr pairs, const Layout& layout);

Array storedIn(const cl::QueuePtr& queue, const cl::DType& dtype, const Shape& shape, Storage&& storage);
// Returns a node for a value that the kernel passes to a fused expression.
Array argumentOf(const cl::QueuePtr& queue, const cl::DType& dtype);
// Returns the positions that a layout gives, as int64. It is good only as an operand.
Array positionsOf(const cl::QueuePtr& queue, const Layout& layout);
// True if an aligned operand is read in whichever layout its reader is. Any other needs compose().
inline bool keepsLayout(const Array& operand)
{
    return operand.node->step.operation == Operation::Scalar ||
           (operand.layout.offset == 0 && operand.layout.isContiguous());
}

} // namespace rindow::array
