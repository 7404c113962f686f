#pragma once

#include "array/graph/node.hpp"

// Questions about a whole expression. Their recursion is bounded by the limit on its pending nodes.
namespace rindow::array {

// Numbers the nodes that a walk has met, with no hashing. Each node remembers one number, so walks must not overlap.
class NodeSet {
public:
    // Returns true if the node is new.
    bool insert(const Node& node)
    {
        if (node.indexInSet_ < nodes_.size() && nodes_[node.indexInSet_] == &node) {
            return false;
        }
        node.indexInSet_ = static_cast<uint32_t>(nodes_.size());
        nodes_.add(&node);
        return true;
    }
    static uint32_t indexOf(const Node& member) { return member.indexInSet_; }

private:
    SmallVector<const Node*, 32> nodes_;
};

// Calls `visit` once for each node below `root`, stored or not. It returns whether to go on below that node.
template <class Visit>
void walkBelow(const Node& root, NodeSet& seen, const Visit& visit)
{
    for (size_t at = 0; !root.storage && at < root.step.operands.size(); ++at) {
        if (Node& below = *root.step.operands[at].node; seen.insert(below) && visit(below)) {
            walkBelow(below, seen, visit);
        }
    }
}

// Returns the stored bytes below a node that nothing else needs. Those in `seen` are left out, and it adds to them.
size_t bytesKeptBy(const Node& node, NodeSet& seen);
// True if broadcasting makes a node several times as large as any array that it reads, as in an outer product.
bool isBlowUp(const Node& node, int64_t largestInput);
bool isBlowUp(const Node& node);

} // namespace rindow::array
