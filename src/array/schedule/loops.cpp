#include "array/schedule/loops.hpp"

#include "array/graph/walk.hpp"

namespace rindow::schedule {
namespace {

using array::Node;
using array::NodeSet;

// Rounds that fuse are cut after the one that reaches so many nodes, which is well before the limit on any expression.
constexpr size_t maxPendingOfLoop = 64;

// The live nodes, counted by a hash of their sites. Where that is 0, no loop can have come round.
thread_local std::array<uint32_t, 1021> nodesBySite;

// Returns the pending nodes below that the program holds. A temporary such as the differences of all pairs is no state.
std::vector<Node*> variablesBelow(const Node& node)
{
    std::vector<Node*> held;
    NodeSet seen;
    walkBelow(node, seen, [&held](Node& below) {
        if (below.isPending() && below.handles != 0) {
            held.push_back(&below);
        }
        return true;
    });
    held.erase(std::remove_if(held.begin(), held.end(), [](const Node* each) { return isBlowUp(*each); }), held.end());
    return held;
}

// True if each element of the node needs only one element of each pending operand, and no other needs the same.
bool fusesAcrossRounds(const Node& node)
{
    const std::vector<array::Array>& operands = node.step.operands;
    return !node.isPendingCollective() &&
           std::all_of(operands.begin(), operands.end(), [&](const array::Array& operand) {
               const bool isInPlace = operand.isWhole() || operand.node->count < node.count;
               return !operand.node->isPending() || (isInPlace && node.step.kind() != array::OperationKind::Access);
           });
}

} // namespace

std::vector<Node*> findLoopState(Node& node, const void* site)
{
    uint32_t& ofSite = nodesBySite[reinterpret_cast<uintptr_t>(site) % nodesBySite.size()];
    node.setSite(site, ofSite);
    if (ofSite == 1 || !node.isPending()) {
        return {};
    }
    bool replacesVariable = false;
    bool repeatsPending = false;
    bool hasPendingState = false;
    bool hasCollective = false;
    NodeSet seen;
    walkBelow(node, seen, [&](const Node& below) {
        const bool isEarlier = below.site() == site;
        replacesVariable = replacesVariable || (isEarlier && (below.handles != 0 || below.isLoopState));
        repeatsPending = repeatsPending || (isEarlier && below.isPending());
        hasPendingState = hasPendingState || (below.isPending() && below.isLoopState);
        hasCollective = hasCollective || below.isPendingCollective();
        return true;
    });
    // The first instruction to come round starts the second round, so what is held then is what the loop carries.
    std::vector<Node*> state = repeatsPending && !hasPendingState ? variablesBelow(node) : std::vector<Node*>();
    // From then on, a variable's next value is the node that is made where the last one was.
    if (replacesVariable && !(hasCollective && isBlowUp(node))) {
        state.push_back(&node);
    }
    for (Node* variable : state) {
        variable->isLoopState = true;
    }
    return state;
}

bool endsRound(const Node& variable)
{
    size_t pending = 1;
    bool fuses = fusesAcrossRounds(variable);
    NodeSet seen;
    walkBelow(variable, seen, [&](const Node& below) {
        // Two variables that feed each other would each compute the other's rounds again.
        fuses = fuses && (!below.isPending() || (below.handles == 0 && fusesAcrossRounds(below)));
        pending += below.isPending() ? 1 : 0;
        return fuses;
    });
    return !fuses || pending >= maxPendingOfLoop;
}

} // namespace rindow::schedule
