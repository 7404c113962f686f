#include "array/schedule/planner.hpp"

#include "array/graph/complex.hpp"
#include "array/graph/walk.hpp"
#include "array/kernels/matmul.hpp"
#include "array/schedule/costs.hpp"
#include "array/schedule/draft.hpp"

namespace rindow::schedule {
namespace {

using array::Array;
using array::Node;
using array::NodePtr;
using array::Operation;

// A node that is read in more ways is stored, which also keeps the search among its uses short.
constexpr size_t maxUses = 64;
constexpr uint32_t noUse = UINT32_MAX;

// Goes through the graph from readers to operands. By then it knows all uses of a node, and either fuses the node into
// each of them or gives it a kernel.
class Planner {
public:
    Planner(const std::vector<NodePtr>& wanted, const std::vector<Array>& fused)
    {
        for (const NodePtr& node : wanted) {
            collect(node, true);
            factsOf(*node).isRequested = true;
        }
        for (const Array& root : fused) {
            collect(root.node, false);
            addUse(*root.node, {draft_.addRegion(0, Region::Role::Operand), draft_.addLayout(root.layout)});
        }
    }

    Plan run()
    {
        for (size_t at = order_.size(); at-- > 0;) {
            place(facts_[order_[at]]);
        }
        return draft_.finish();
    }

private:
    struct Facts {
        // The graph outlives the planner.
        const NodePtr* node;
        Estimate estimate = {};
        // Its uses are a chain through uses_.
        uint32_t lastUse = noUse;
        uint32_t useCount = 0;
        size_t readersInPlan = 0;
        bool isRequested = false;
        bool isStoredForProduct = false;
        // A reader that stays pending can be asked for later.
        bool hasLastingReader = false;
        // For a stored node, the last region that was seen to read it.
        uint32_t lastRegion = UINT32_MAX;
        uint32_t lastWalk = 0;
    };

    struct ChainedUse {
        Use use;
        uint32_t previous;
    };

    Facts& factsOf(const Node& node) { return facts_[array::NodeSet::indexOf(node)]; }

    // Lists the nodes that need a place, with operands before their readers.
    void collect(const NodePtr& held, bool isRequested)
    {
        const Node& node = *held;
        if (!seen_.insert(node)) {
            return;
        }
        facts_.add({&held});
        const bool isInput = node.storage || node.isPendingCollective();
        Estimate estimate = isInput ? Estimate::ofInput(node) : Estimate::ofStep(node);
        const std::vector<Array>& operands = node.step.operands;
        const size_t aligned = node.step.alignedCount();
        for (size_t at = 0; !node.storage && node.count != 0 && at < operands.size(); ++at) {
            const Array& operand = operands[at];
            collect(operand.node, false);
            ++factsOf(*operand.node).readersInPlan;
            if (at < aligned) {
                estimate.add(node, operand, factsOf(*operand.node).estimate);
            }
        }
        factsOf(node).estimate = estimate;
        if (node.isPending() || (isRequested && !node.storage)) {
            order_.add(array::NodeSet::indexOf(node));
        }
    }

    // Returns the cost of an element. Unlike its Estimate, this counts what several of its steps share only once.
    double costOfGraph(const Node& node, uint32_t walk)
    {
        Estimate total = Estimate::ofStep(node);
        for (size_t at = 0; at < node.step.alignedCount(); ++at) {
            const Array& operand = node.step.operands[at];
            Facts& facts = factsOf(*operand.node);
            Estimate ofOperand = facts.estimate;
            if (operand.isWhole() && std::exchange(facts.lastWalk, walk) == walk) {
                ofOperand.cost = 0;
            } else if (operand.isWhole() && operand.node->isPending() && !operand.node->isPendingCollective()) {
                ofOperand.cost = costOfGraph(*operand.node, walk);
            }
            total.add(node, operand, ofOperand);
        }
        return total.cost;
    }

    void addUse(const Node& node, const Use& use)
    {
        Facts& facts = factsOf(node);
        if (!node.isPending()) {
            const bool isNew = node.storage && std::exchange(facts.lastRegion, use.region) != use.region;
            draft_.regions[use.region].inputs += isNew ? 1 : 0;
            return;
        }
        bool isNewInRegion = true;
        for (uint32_t at = facts.useCount <= maxUses ? facts.lastUse : noUse; at != noUse; at = uses_[at].previous) {
            if (const Use& known = uses_[at].use; known.region == use.region) {
                if (known.layout == use.layout || (known.layout && use.layout && layoutOf(known) == layoutOf(use))) {
                    return;
                }
                isNewInRegion = false;
            }
        }
        draft_.regions[use.region].inputs += isNewInRegion ? 1 : 0;
        uses_.add({use, std::exchange(facts.lastUse, static_cast<uint32_t>(uses_.size()))});
        ++facts.useCount;
    }

    const array::Layout& layoutOf(const Use& use) const { return draft_.layouts[*use.layout]; }

    static bool outlivesPlan(const Facts& facts)
    {
        const Node& node = **facts.node;
        return node.handles != 0 || facts.hasLastingReader || facts.readersInPlan < node.readers.size();
    }

    void place(Facts& facts)
    {
        const NodePtr& node = *facts.node;
        Uses uses;
        for (uint32_t at = facts.lastUse; at != noUse; at = uses_[at].previous) {
            uses.add(uses_[at].use);
        }
        if (node->count == 0) {
            draft_.addKernel({node, Reason::Requested}, uses);
        } else if (node->isPendingCollective()) {
            if (facts.isRequested || !fuseCollective(node, uses, outlivesPlan(facts))) {
                const Reason reason = facts.isRequested ? Reason::Requested : Reason::Collective;
                fuseCollective(node, {draft_.addKernel({node, reason}, uses)}, false, true);
            }
        } else if (const std::optional<Reason> reason = reasonToStore(facts, uses)) {
            fuseElementwise(*node, usesOfOwnKernel(node, draft_.addKernel({node, *reason}, uses)), false);
        } else {
            fuseElementwise(*node, uses, outlivesPlan(facts));
        }
    }

    // The kernel of complex numbers goes through their pairs, and so reads each part once.
    Uses usesOfOwnKernel(const NodePtr& node, const Use& whole)
    {
        if (!isPendingPairs(*node)) {
            return {whole};
        }
        const uint32_t region = draft_.addRegion(draft_.regions[whole.region].kernel, Region::Role::Operand);
        return {{region, draft_.addLayout(sideOfPairs(node, 0).layout)},
                {region, draft_.addLayout(sideOfPairs(node, 1).layout)}};
    }

    // With `hasOwnKernel`, the one use is that kernel's, and fusing always succeeds.
    bool fuseCollective(const NodePtr& node, const Uses& uses, bool isNeededLater, bool hasOwnKernel = false)
    {
        if (node->step.operation == Operation::Reduce) {
            const std::optional<Use> ofTerms = draft_.fuseReduction(node, uses, isNeededLater);
            if (ofTerms) {
                addUse(*node->step.operands[0].node, *ofTerms);
            }
            return ofTerms.has_value();
        }
        std::optional<uint32_t> kernel;
        if (node->step.operation == Operation::Matmul) {
            kernel = draft_.fuseMatmul(node, uses, isNeededLater);
        } else if (hasOwnKernel) {
            kernel = draft_.regions[uses[0].region].kernel;
        }
        for (size_t at = 0; kernel && at < node->step.operands.size(); ++at) {
            const Array& operand = node->step.operands[at];
            // Packing would cost as much as storing it, and a kernel of its own may share a row's reductions.
            Facts& facts = factsOf(*operand.node);
            facts.isStoredForProduct |= node->step.operation == Operation::Matmul && operand.isWhole() &&
                                        isCostlySide(facts.estimate) && operand.node->isCheapToStore() &&
                                        !kernels::packsSides(*node);
            addUse(*operand.node, {draft_.addRegion(*kernel, Region::Role::Operand), draft_.addLayout(operand.layout)});
        }
        return kernel.has_value();
    }

    void fuseElementwise(const Node& node, const Uses& uses, bool isLasting)
    {
        const array::Callback* callback = node.step.callback();
        const size_t aligned = node.step.alignedCount();
        for (const Use& use : uses) {
            Region& region = draft_.regions[use.region];
            ++region.steps;
            region.inputs -= region.inputs != 0 ? 1 : 0;
            region.cost += Estimate::ofStep(node).cost;
            region.tableBytes += callback != nullptr ? callback->tableBytes : 0;
            for (size_t at = 0; at < node.step.operands.size(); ++at) {
                const Array& operand = node.step.operands[at];
                factsOf(*operand.node).hasLastingReader |= isLasting;
                Use below{use.region, at < aligned ? use.layout : std::nullopt};
                if (below.layout && operand.node->isPending() && !keepsLayout(operand)) {
                    below.layout = draft_.addLayout(*compose(layoutOf(use), operand.layout));
                }
                addUse(*operand.node, below);
            }
        }
    }

    // Returns why the node cannot be fused into one of its uses, if it cannot.
    std::optional<Reason> obstacleTo(const Node& node, const Use& use) const
    {
        if (!use.layout) {
            return Reason::Indexed;
        }
        if (node.mayFail() && layoutOf(use).distinctCount() != node.count) {
            return Reason::MayFail;
        }
        const std::vector<Array>& operands = node.step.operands;
        if (!std::all_of(
                operands.begin(), operands.begin() + static_cast<ptrdiff_t>(node.step.alignedCount()),
                [&](const Array& operand) { return keepsLayout(operand) || compose(layoutOf(use), operand.layout); })) {
            return Reason::Reshaped;
        }
        const auto arrays = std::count_if(operands.begin(), operands.end(), [](const Array& operand) {
            return operand.node->step.operation != Operation::Scalar;
        });
        const bool fits = draft_.regions[use.region].hasRoomFor(static_cast<size_t>(arrays), node.step.callback());
        return fits ? std::nullopt : std::optional(Reason::TooLarge);
    }

    std::optional<Reason> reasonToStore(const Facts& facts, const Uses& uses)
    {
        const Node& node = **facts.node;
        if (facts.isRequested || facts.isStoredForProduct || uses.size() > maxUses) {
            return facts.isRequested ? Reason::Requested : Reason::Repeated;
        }
        double reads = 0;
        for (const Use& use : uses) {
            if (const std::optional<Reason> obstacle = obstacleTo(node, use)) {
                return obstacle;
            }
            reads += readsOf(node, layoutOf(use));
        }
        const auto count = static_cast<double>(sizeClassOf(node.shape));
        const bool isAskedAgain = outlivesPlan(facts) && isWorthStoringForPart(node, reads);
        if ((!isAskedAgain && reads <= count) || !node.isCheapToStore()) {
            return std::nullopt;
        }
        Estimate estimate = facts.estimate;
        estimate.cost = costOfGraph(node, ++lastWalk_);
        // Storing a row's mean would keep the reduction behind it from sharing the row's kernel.
        if (isCheapAside(estimate.cost) && draft_.isReadPerRow(node, estimate.rowLength, uses)) {
            return std::nullopt;
        }
        if (isAskedAgain && (node.isLoopState || isWorthSharing(node, estimate))) {
            return node.isLoopState ? Reason::LoopState : Reason::Shared;
        }
        return isWorthStoring(node, estimate, reads) ? std::optional(Reason::Repeated) : std::nullopt;
    }

    array::NodeSet seen_;
    // For each node of that set.
    SmallVector<Facts, 24> facts_;
    SmallVector<uint32_t, 24> order_;
    SmallVector<ChainedUse, 24> uses_;
    uint32_t lastWalk_ = 0;
    Draft draft_;
};

} // namespace

Plan planFor(const std::vector<NodePtr>& wanted, const std::vector<Array>& fused)
{
    return Planner(wanted, fused).run();
}

} // namespace rindow::schedule
