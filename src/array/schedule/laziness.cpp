#include "array/schedule/laziness.hpp"

#include "array/graph/replay.hpp"
#include "array/graph/walk.hpp"
#include "array/kernels/work_split.hpp"
#include "array/schedule/execution.hpp"

namespace rindow::schedule {
namespace {

using array::Array;
using array::Node;
using array::NodePtr;
using array::NodeSet;

constexpr size_t maxPendingNodes = 128;
// A loop of elementwise steps on one variable is cut after the round that reaches so many.
constexpr size_t maxPendingOfLoop = maxPendingNodes / 2;
// A pending node may keep so many times its own bytes alive, and a few more.
constexpr size_t maxKeptRatio = 4;
constexpr size_t negligibleBytes = size_t{64} << 10U;

// Nodes that are new, or that have lost a handle.
thread_local std::vector<std::weak_ptr<Node>> toReview;
// The handles of nodes, counted by a hash of their sites. Where it is 0, no loop can have come round.
thread_local std::array<uint32_t, 1021> handlesBySite;

uint32_t& handlesFrom(const void* site)
{
    return handlesBySite[reinterpret_cast<uintptr_t>(site) % handlesBySite.size()];
}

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
    if (!node.isHeld()) {
        for (const array::Readers::Link* link = node.readers.newest(); link != nullptr; link = link->previous) {
            addHeldReaders(*link->reader, seen, held);
        }
    } else if (node.handles != 0 && node.isPending()) {
        held.push_back(node.shared_from_this());
    }
}

// A new node is the next value of a loop's variable if it is computed from one that the same instruction has made, and
// that the program still holds.
void findLoopRound(Node& node)
{
    const Node* earlier = nullptr;
    bool hasCollective = false;
    int64_t largestStored = 0;
    NodeSet seen;
    walkBelow(node, seen, [&](const Node& below) {
        earlier = below.site == node.site && below.handles != 0 ? &below : earlier;
        hasCollective = hasCollective || below.isPendingCollective();
        largestStored = std::max(largestStored, below.storage ? below.count : 0);
        return true;
    });
    // A temporary such as the differences of all pairs is no state: a smaller variable of the loop is.
    if (earlier == nullptr || (hasCollective && isBlowUp(node, largestStored))) {
        return;
    }
    node.loopRound = earlier->loopRound == 0 ? 1 : 2;
    // The first round could not know its variables. Storing them now gives the second round the kernels of all later
    // ones.
    if (NodeSet again; node.loopRound == 1) {
        walkBelow(node, again, [&](Node& below) {
            const bool isVariable = below.isPending() && below.handles != 0 && &below != earlier &&
                                    (below.count <= node.count || !isBlowUp(below, largestStored));
            below.loopRound = std::max<uint8_t>(below.loopRound, isVariable ? 1 : 0);
            return true;
        });
    }
}

// Rounds of elementwise steps on one variable fuse with each other. Any other loop would meet a new kernel at each cut
// of its growing expression, so its variables are stored in each round.
bool endsRound(const Node& node)
{
    size_t pending = 0;
    bool isPlain = true;
    NodeSet seen;
    const auto visit = [&](const Node& each) {
        pending += each.isPending() ? 1 : 0;
        isPlain = isPlain && !(each.isPending() && &each != &node && each.handles != 0) &&
                  (each.storage || std::none_of(each.step.operands.begin(), each.step.operands.end(),
                                                [&](const Array& operand) {
                                                    return operand.node->isPending() &&
                                                           (each.step.kind() != array::OperationKind::Elementwise ||
                                                            (operand.node->count >= each.count && !operand.isWhole()));
                                                })) &&
                  !each.isPendingCollective();
        return isPlain;
    };
    visit(node);
    walkBelow(node, seen, visit);
    return !isPlain || pending >= maxPendingOfLoop;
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

} // namespace

Handle::~Handle()
{
    expire();
    if (node_ == nullptr) {
        return;
    }
    --*ofSite_;
    if (node_->storage && node_->handles == 0) {
        node_->noteUnheld();
    }
    if (!node_->readers.empty() && (node_->storage || node_->mayKeepUnheld) && node_->bytesBelow > negligibleBytes) {
        try {
            toReview.push_back(node_->weak_from_this());
        } catch (const std::bad_alloc&) { // NOLINT(bugprone-empty-catch): its readers merely stay lazy
        }
    }
}

void Handle::hold(Node& node)
{
    node_ = &node;
    isCounted_ = true;
    ++node.handles;
    ofSite_ = &handlesFrom(node.site);
    ++*ofSite_;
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
        size_t pending = 0;
        NodeSet seen;
        for (const Array& operand : operands) {
            Node& node = *operand.node;
            const size_t before = pending;
            const auto count = [&pending](const Node& below) { return pending += below.isPending() ? 1 : 0, true; };
            if (seen.insert(node) && count(node)) {
                walkBelow(node, seen, count);
            }
            largest = pending != before && (largest == nullptr || 2 * before < pending) ? &node : largest;
        }
        if (pending < maxPendingNodes) {
            return pending;
        }
        evaluate(*largest);
    }
}

void admit(Node& node, const void* site)
{
    isolateFromExposed(node);
    if (node.site != nullptr) {
        return;
    }
    node.site = site;
    if (node.isPending()) {
        if (handlesFrom(site) != 0) {
            findLoopRound(node);
        }
        if (node.loopRound != 0 || mayKeepTooMuch(node)) {
            toReview.push_back(node.weak_from_this());
        }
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
        return !(node->loopRound != 0 && node->isCheapToStore() && endsRound(*node)) && !keepsTooMuch(*node);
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
    ++node.storage->version;
}

} // namespace rindow::schedule
