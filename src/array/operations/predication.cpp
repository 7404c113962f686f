#include "array/operations/predication.hpp"

#include "array/graph/replay.hpp"
#include "array/operations/algorithms.hpp"
#include "array/operations/complex_parts.hpp"
#include "array/schedule/execution.hpp"

#include <map>
#include <set>

namespace rindow::array {
namespace {

// Overlapping views of a long chain multiply its steps. Steps beyond these limits keep their errors.
constexpr size_t maxPredicatedSteps = 65536;
constexpr size_t maxNestedMasks = 48;
constexpr int64_t minRepeatsToStore = 4;

// Of all the work for one Where.
struct Progress {
    size_t stepsLeft = maxPredicatedSteps;
    size_t nestedMasks = 0;
    bool hasSharedChecks = false;
};

Array negated(const Array& mask)
{
    return addStep(Operation::Not, boolType(), {mask});
}

Array broadcastView(const Array& source, const Shape& shape)
{
    return source.viewed(source.layout.broadcastTo(shape));
}

// Of the length of an axis. An empty one has no harmless index.
bool mayBeZero(const Node& length)
{
    return length.step.operation != Operation::Scalar || length.step.get<ScalarBits>().bits == 0;
}

// The pending node that says how to compute one that may fail. Null if it cannot fail, or if that is not known.
NodePtr failingExpressionOf(const NodePtr& node)
{
    if (!node->mayFail() || node->isPendingCollective()) {
        return nullptr;
    }
    return !node->storage ? node : (node->replay && node->replay->settle() ? node->replay->expression() : nullptr);
}

using Nodes = std::set<NodePtr>;

// Adds the nodes that may fail, and of which each element of `view` reads the one at its own position.
void addAligned(const Array& view, Nodes& aligned)
{
    if (view.node->mayFail() && view.layout == Layout::of(view.node->shape) && aligned.insert(view.node).second) {
        const Node::Step& step = view.node->step;
        std::for_each(step.operands.begin(), step.operands.begin() + static_cast<ptrdiff_t>(step.alignedCount()),
                      [&](const Array& operand) { addAligned(operand, aligned); });
    }
}

// Whether an error below the node may belong to none of its elements, as when a view leaves one out.
bool mayHideErrors(const NodePtr& node, Nodes& seen)
{
    if (!node->mayFail() || !seen.insert(node).second) {
        return false;
    }
    if (node->storage || node->isPendingCollective()) {
        return failingExpressionOf(node) != nullptr;
    }
    return std::any_of(node->step.operands.begin(), node->step.operands.end(), [&](const Array& operand) {
        const bool isPartial = operand.layout.distinctCount() != operand.node->count;
        return (isPartial && failingExpressionOf(operand.node)) || mayHideErrors(operand.node, seen);
    });
}

// Each element of these is chosen on one side or the other, as that of $x is in where($mask, f($x), $x).
Nodes readByBoth(const Array& then, const Array& otherwise)
{
    Nodes ofThen;
    Nodes ofOtherwise;
    Nodes both;
    addAligned(then, ofThen);
    addAligned(otherwise, ofOtherwise);
    for (const NodePtr& node : ofThen) {
        if (Nodes seen; ofOtherwise.count(node) != 0 && !mayHideErrors(node, seen)) {
            both.insert(node);
        }
    }
    return both;
}

// Copies the steps that may fail into the shape of a mask, and turns their checks off where that is false.
class Predication {
public:
    // The nodes in `needed` stay as they are, since all their elements are chosen.
    Predication(Array mask, Progress& progress, Nodes needed = {})
        : mask_(std::move(mask)), progress_(progress), needed_(std::move(needed))
    {
        keep(mask_.node);
    }

    // A loop and not recursion, since replays make an expression deeper than a Fiber's stack allows.
    Array apply(const Array& root)
    {
        if (progress_.nestedMasks == maxNestedMasks) {
            return root;
        }
        ++progress_.nestedMasks;
        std::vector<Task> tasks;
        start(root, tasks);
        while (!tasks.empty()) {
            Task& task = tasks.back();
            if (task.started < operandsUnderMask(task.step)) {
                start(Array(task.step.operands[task.started++]), tasks);
            } else {
                finish(task);
                tasks.pop_back();
            }
        }
        --progress_.nestedMasks;
        return resultFor(root);
    }

private:
    // A view, and the step of its node with the operands as that view sees them.
    struct Task {
        Array view;
        Node::Step step;
        size_t started = 0;
    };

    // In a side of such a Where, one check stands for several elements. That check knows only whether any of them is
    // chosen, so an outer mask must be combined with the Where's own before it gets there.
    static bool narrowsMask(const Node::Step& step) { return std::holds_alternative<SharedChecks>(step.attribute); }

    static size_t operandsUnderMask(const Node::Step& step) { return narrowsMask(step) ? 1 : step.alignedCount(); }

    Array within(const Array& condition) const { return addStep(Operation::And, boolType(), {mask_, condition}); }

    // The mask needs all elements of what it reads, so copies of those steps would only add work.
    void keep(const NodePtr& node)
    {
        if (node->mayFail() && !node->isPendingCollective() && needed_.insert(node).second) {
            for (const Array& operand : node->step.operands) {
                keep(operand.node);
            }
        }
    }

    const Array* find(const Array& view) const
    {
        const auto [first, last] = results_.equal_range(view.node);
        const auto found =
            std::find_if(first, last, [&](const auto& each) { return each.second.first == view.layout; });
        return found != last ? &found->second.second : nullptr;
    }

    Array resultFor(const Array& view) const
    {
        const Array* known = find(view);
        return known != nullptr ? *known : view;
    }

    void remember(const Array& view, const Array& result) { results_.insert({view.node, {view.layout, result}}); }

    void start(const Array& view, std::vector<Task>& tasks)
    {
        if (progress_.stepsLeft == 0 || needed_.count(view.node) != 0 || find(view) != nullptr) {
            return;
        }
        const NodePtr expression = failingExpressionOf(view.node);
        if (!expression) {
            return;
        }
        --progress_.stepsLeft;
        Node::Step step = expression->step;
        // A callback may be costly, so one that broadcasting repeats is still called once for each of its elements.
        bool staysInOwnShape = step.callback() != nullptr && view.count() >= minRepeatsToStore * expression->count;
        for (size_t at = 0; !staysInOwnShape && at < step.alignedCount(); ++at) {
            const std::optional<Layout> through = compose(view.layout, step.operands[at].layout);
            staysInOwnShape = !through;
            step.operands[at].layout = through.value_or(Layout());
        }
        if (staysInOwnShape) {
            remember(view, {whereRead(expression, positionsOf(view.queue(), view.layout)), view.layout});
        } else {
            tasks.push_back({view, std::move(step)});
        }
    }

    void finish(Task& task)
    {
        Node::Step& step = task.step;
        std::vector<Array>& operands = step.operands;
        bool isChanged = true;
        const auto isReplaced = [this](const Array& operand) { return resultFor(operand).node != operand.node; };
        const auto end = operands.begin() + static_cast<ptrdiff_t>(task.started);
        const bool hasNewOperands = std::any_of(operands.begin(), end, isReplaced);
        std::for_each(operands.begin(), end, [this](Array& operand) { operand = resultFor(operand); });
        if (step.kind() == OperationKind::Check) {
            operands[0] =
                keptOr(mask_, operands[0], Number::of(int64_t{step.operation == Operation::CheckDivisor ? 1 : 0}));
            if (step.operation == Operation::CheckIndex && mayBeZero(*operands[1].node)) {
                operands[1] = keptOr(mask_, operands[1], Number::of(int64_t{1}));
            }
        } else if (step.operation == Operation::MapWhere) {
            operands[0] = within(operands[0]);
        } else if (narrowsMask(step)) {
            operands[1] = Predication(within(operands[0]), progress_).apply(operands[1]);
            operands[2] = Predication(within(negated(operands[0])), progress_).apply(operands[2]);
        } else if (step.callback() != nullptr && !step.callback()->routine.faults.empty()) {
            step.operation = Operation::MapWhere;
            operands.insert(operands.begin(), mask_);
        } else if (const NodePtr source =
                       step.operation == Operation::Gather ? failingExpressionOf(operands[1].node) : nullptr) {
            operands[1].node = whereRead(source, operands[0]);
        } else {
            isChanged = hasNewOperands;
        }
        remember(task.view, isChanged ? addStep(task.view.dtype(), mask_.shape(), std::move(step)) : task.view);
    }

    // A node like `expression` that fails only at those of the positions that the mask chooses.
    NodePtr whereRead(const NodePtr& expression, const Array& positions)
    {
        progress_.hasSharedChecks = true;
        const cl::QueuePtr& queue = expression->queue;
        const Array no = scalar(queue, boolType(), Number::of(int64_t{0}));
        const Array isRead = storedInOrder(addStep(boolType(), expression->shape, {Operation::Cast, {no}}));
        const Array yes = scalar(queue, boolType(), Number::of(int64_t{1}));
        isRead.node->storage->errors =
            perform(addStep(boolType(), mask_.shape(), {Operation::Scatter, {positions, yes, mask_, isRead}}));
        const NodePtr result = Predication(isRead, progress_).apply(Array::of(expression)).node;
        // A copy, since the expression of a replay must stay pending.
        return result != expression ? result : addStep(expression->dtype, expression->shape, expression->step).node;
    }

    Array mask_;
    Progress& progress_;
    Nodes needed_;
    // For each view that has been visited, its layout and what takes its place.
    std::multimap<NodePtr, std::pair<Layout, Array>> results_;
};

} // namespace

Array choose(const Array& mask, const Array& then, const Array& otherwise, const Shape& shape)
{
    if (then.isComplex || otherwise.isComplex) {
        return byParts([&](int64_t which) {
            return choose(mask, componentOf(then, which), componentOf(otherwise, which), shape);
        });
    }
    Progress progress;
    const Nodes needed = then.node->mayFail() && otherwise.node->mayFail() ? readByBoth(then, otherwise) : Nodes();
    const auto predicated = [&](const Array& side, bool isThen) {
        if (!side.node->mayFail() || countOf(shape) == 0) {
            return side;
        }
        const Shape both = broadcast(mask.shape(), side.shape(), "mask");
        return Predication(broadcastView(isThen ? mask : negated(mask), both), progress, needed)
            .apply(broadcastView(side, both));
    };
    Node::Step step{Operation::Where, {mask, predicated(then, true), predicated(otherwise, false)}};
    if (progress.hasSharedChecks) {
        step.attribute = SharedChecks{};
    }
    return addStep(then.dtype(), shape, std::move(step));
}

} // namespace rindow::array
