#include "array/schedule/laziness.hpp"

#include "array/graph/aliases.hpp"
#include "array/graph/replay.hpp"
#include "array/graph/walk.hpp"
#include "array/kernels/work_split.hpp"
#include "array/schedule/execution.hpp"
#include "array/schedule/loops.hpp"

namespace rindow::schedule {
namespace {

using array::Array;
using array::Node;
using array::NodePtr;
using array::NodeSet;

constexpr size_t maxPendingNodes = 128;
// A pending node may keep so many times its own bytes alive, and a few more.
constexpr size_t maxKeptRatio = 4;
constexpr size_t negligibleBytes = size_t{8} << 10U;

// Nodes that are new, or that have lost a handle.
thread_local std::vector<std::weak_ptr<Node>> toReview;

size_t maxBytesKeptBy(const Node& node)
{
    return maxKeptRatio * node.bytes() + negligibleBytes;
}

bool mayKeepTooMuch(const Node& node)
{
    return node.mayKeepUnheld && node.bytesBelow > maxBytesKeptBy(node);
}

bool keepsTooMuch(const Node& node)
{
    NodeSet seen;
    return mayKeepTooMuch(node) && bytesKeptBy(node, seen) > maxBytesKeptBy(node);
}

// Adds the nearest pending nodes at or above `node` that something holds.
void addHeldReaders(Node& node, NodeSet& seen, std::vector<NodePtr>& held)
{
    if (!seen.insert(node)) {
        return;
    }
    if (!isAnySharerHeld(node)) {
        for (const array::Readers::Link* link = node.readers.newest(); link != nullptr; link = link->previous) {
            addHeldReaders(*link->reader, seen, held);
        }
    } else if (node.handles != 0 && node.isPending()) {
        held.push_back(node.shared_from_this());
    }
}

// Counts the pending nodes at and below `root` that are not yet in `seen`.
size_t countNewPending(const Node& root, NodeSet& seen)
{
    if (!seen.insert(root) || !root.isPending()) {
        return 0;
    }
    size_t count = 1;
    walkBelow(root, seen, [&count](const Node& below) {
        count += below.isPending() ? 1 : 0;
        return true;
    });
    return count;
}

// Stores the node, unless it is a blow-up whose far smaller inputs can be stored in its place.
void cutAt(Node& node)
{
    std::vector<NodePtr> inputs;
    if (isBlowUp(node)) {
        NodeSet seen;
        walkBelow(node, seen, [&](Node& below) {
            const bool isInput = below.isPending() && isBlowUp(node, below.count);
            if (isInput) {
                inputs.push_back(below.shared_from_this());
            }
            return !isInput;
        });
    }
    inputs.empty() ? evaluate(node) : evaluate(inputs);
}

// Whatever reads this stored node reads a copy of it from now on.
void detachReaders(Node& node)
{
    const NodePtr held = node.shared_from_this();
    const auto copy = std::make_shared<Node>(node.queue, node.dtype, node.shape,
                                             Node::Step{array::Operation::Cast, {Array::of(held)}});
    evaluate(*copy);
    copy->replay = node.replay;
    node.handReadersTo(copy);
}

void detachFromExposed(const Node& expression)
{
    std::vector<NodePtr> exposed;
    NodeSet seen;
    walkBelow(expression, seen, [&exposed](Node& below) {
        if (below.storage && below.readsExposed()) {
            exposed.push_back(below.shared_from_this());
        }
        return below.readsExposed();
    });
    std::for_each(exposed.begin(), exposed.end(), [](const NodePtr& node) { detachReaders(*node); });
}

// Stores whatever still needs the elements of a stored node.
void releaseReaders(Node& node)
{
    while (!node.readers.empty()) {
        // The steps between are fused into the first that someone can still ask for.
        Node* reader = node.readers.newest()->reader;
        while (!reader->isHeld()) {
            reader = reader->readers.newest()->reader;
        }
        const std::shared_ptr<array::Replay> replay = array::Replay::of(*reader);
        if (!replay && (reader->isCheapToStore() || reader->bytes() <= 2 * node.bytes())) {
            evaluate(*reader);
        } else if (!replay || replay->settle()) {
            // The reader has failed, or is one such as an outer product, which may not even fit the device.
            detachReaders(node);
        }
    }
    node.replay.reset();
}

} // namespace

Handle::~Handle()
{
    expire();
    // A persistent array stays on the device in any case.
    if (node_ == nullptr || isKeptElsewhere(*node_)) {
        return;
    }
    forEachSharer(*node_, [](Node& node) {
        if (node.storage && node.handles == 0) {
            node.noteUnheld();
        }
        if (!node.readers.empty() && (node.storage || node.mayKeepUnheld) && node.bytesBelow > negligibleBytes) {
            try {
                toReview.push_back(node.weak_from_this());
            } catch (const std::bad_alloc&) { // NOLINT(bugprone-empty-catch): its readers merely stay lazy
            }
        }
    });
}

void Handle::hold(Node& node)
{
    node_ = &node;
    isCounted_ = true;
    ++node.handles;
}

void Handle::expire()
{
    if (std::exchange(isCounted_, false)) {
        --node_->handles;
    }
}

size_t limitExpression(const std::vector<Array>& operands)
{
    size_t bound = 0;
    for (const Array& operand : operands) {
        bound += operand.node->pendingBelow;
    }
    if (bound < maxPendingNodes) {
        return bound;
    }
    // The bound counts a node once for each way to it.
    for (;;) {
        Node* largest = nullptr;
        size_t ofLargest = 0;
        size_t pending = 0;
        NodeSet seen;
        for (const Array& operand : operands) {
            const size_t added = countNewPending(*operand.node, seen);
            largest = added > ofLargest ? operand.node.get() : largest;
            ofLargest = std::max(ofLargest, added);
            pending += added;
        }
        if (pending < maxPendingNodes) {
            return pending;
        }
        cutAt(*largest);
    }
}

void admit(Node& node, const void* site)
{
    isolateFromExposed(node);
    if (site != nullptr && node.site() == nullptr) {
        for (Node* variable : findLoopState(node, site)) {
            toReview.push_back(variable->weak_from_this());
        }
    }
    // A view comes here too, since the temporary that it is taken of was passed over.
    if (node.isPending() && (node.isLoopState || mayKeepTooMuch(node))) {
        toReview.push_back(node.weak_from_this());
    }
}

void reviewLazyNodes()
{
    if (toReview.empty()) {
        return;
    }
    std::vector<NodePtr> due;
    {
        NodeSet seen;
        for (const std::weak_ptr<Node>& entry : toReview) {
            // The reference is dropped first, since it would count as a hold. Something else keeps the node alive.
            if (Node* node = entry.lock().get()) {
                addHeldReaders(*node, seen, due);
            }
        }
        toReview.clear();
    }
    const auto mayStayLazy = [](const NodePtr& node) {
        return !(node->isLoopState && node->isCheapToStore() && endsRound(*node)) && !keepsTooMuch(*node);
    };
    due.erase(std::remove_if(due.begin(), due.end(), mayStayLazy), due.end());
    try {
        due.empty() ? void() : evaluate(due);
    } catch (const kernels::GroupsLowered&) {
        // The operation is run again. After any other error they stay lazy, so that it does not come back at each one.
        toReview.assign(due.begin(), due.end());
        throw;
    }
}

void isolateFromExposed(Node& node)
{
    if (node.readsExposed()) {
        evaluate(node);
    }
    if (!array::Replay::areAny()) {
        return;
    }
    for (const std::shared_ptr<array::Replay>& replay : array::Replay::all()) {
        if (!replay->isIsolated && replay->expression()->readsExposed() && replay->settle()) {
            detachFromExposed(*replay->expression());
        }
        replay->isIsolated = true;
    }
    array::Replay::trim();
}

void prepareWrite(Node& node)
{
    evaluate(node);
    forEachSharer(node, releaseReaders);
    ++node.storage->version;
}

} // namespace rindow::schedule
