#include "zend/opcodes/merging.hpp"

#include "zend/opcodes/values.hpp"

#include <algorithm>

namespace rindow::opcodes {
namespace {

// Sets the slots of temporaries apart from those of variables.
constexpr uint32_t temporaryBit = 1U << 31U;

bool canChange(const Operand& operand)
{
    return operand.kind == Kind::Cursor ||
           (operand.kind <= Kind::Instance && operand.kind != Kind::Unusable && operand.kind != Kind::Shared);
}

// Makes the objects in a form any that exist by now: all of them, or those that have been found to be replaced.
const Operand* renewed(Context& context, const Operand* form, bool takesAll)
{
    if (form->items.empty() && form->kind != Kind::Instance) {
        return form;
    }
    Operand made = *form;
    for (const Operand*& item : made.items) {
        item = renewed(context, item, takesAll);
    }
    const bool isRenewed = made.kind == Kind::Instance && (takesAll || made.births.first == 0);
    made.births = isRenewed ? Births{0, context.births} : made.births;
    return isRenewed || made.items != form->items ? context.keep(std::move(made)) : form;
}

ValueId addPhi(compiler::Builder& builder, std::vector<ValueId> sources)
{
    const ValueId phi = builder.addPhi(builder[sources.front()].type, builder[sources.front()].length);
    for (const ValueId source : sources) {
        builder.function[phi].name = std::min(builder[phi].name, builder[source].name);
    }
    builder.function[phi].operands = std::move(sources);
    return phi;
}

const Operand* merged(Context& context, const std::vector<Arrival>& arrivals,
                      const std::vector<const Operand*>& operands)
{
    compiler::Builder& builder = context.builder;
    const Operand* form = operands.front();
    for (const Operand* operand : operands) {
        form = commonForm(context, form, operand);
    }
    const BlockId meeting = builder.block;
    std::vector<std::vector<Leaf>> leaves;
    for (size_t way = 0; way < arrivals.size(); ++way) {
        builder.block = arrivals[way].block;
        leaves.push_back(leavesOf(context, operands[way], *form));
    }
    builder.block = meeting;
    size_t position = 0;
    return withLeaves(context, form, [&] {
        const size_t at = position++;
        // Where any value will do, a constant that another way has may spare the phi.
        const auto constant = std::find_if(leaves.begin(), leaves.end(), [&](const std::vector<Leaf>& way) {
            return way[at].value != none && builder.isConstant(way[at].value);
        });
        std::vector<ValueId> sources;
        for (size_t way = 0; way < arrivals.size(); ++way) {
            const bool borrows = leaves[way][at].value == none && constant != leaves.end();
            builder.block = arrivals[way].block;
            sources.push_back(valueOf(context, borrows ? (*constant)[at] : leaves[way][at]));
        }
        builder.block = meeting;
        const bool areSame = std::equal(sources.begin() + 1, sources.end(), sources.begin());
        return areSame ? sources.front() : addPhi(builder, std::move(sources));
    });
}

const Operand* temporaryIn(const State& state, uint32_t slot)
{
    const auto found = std::find_if(state.temporaries.begin(), state.temporaries.end(),
                                    [slot](const auto& each) { return each.first == slot; });
    return found != state.temporaries.end() ? found->second : nullptr;
}

} // namespace

void joinPaths(Context& context, std::vector<Arrival> arrivals)
{
    compiler::Builder& builder = context.builder;
    if (arrivals.size() == 1) {
        builder.block = arrivals.front().block;
        context.state = std::move(arrivals.front().state);
        return;
    }
    builder.block = builder.addBlock();
    for (const Arrival& arrival : arrivals) {
        builder.jump(arrival.block, builder.block);
    }
    State state = arrivals.front().state;
    std::vector<const Operand*> operands(arrivals.size());
    const auto merge = [&](const Operand*& slot, const auto& operandIn) {
        std::transform(arrivals.begin(), arrivals.end(), operands.begin(),
                       [&](const Arrival& each) { return operandIn(each.state); });
        if (std::count(operands.begin(), operands.end(), nullptr) != 0) {
            slot = nullptr;
        } else if (!std::equal(operands.begin() + 1, operands.end(), operands.begin())) {
            slot = merged(context, arrivals, operands);
        }
    };
    std::vector<size_t> differing;
    for (const Arrival& other : arrivals) {
        const auto first = state.variables.begin();
        for (auto at = first;
             (at = std::mismatch(at, state.variables.end(), other.state.variables.begin() + (at - first)).first) !=
             state.variables.end();
             ++at) {
            differing.push_back(at - first);
        }
    }
    for (const size_t variable : std::set<size_t>(differing.begin(), differing.end())) {
        merge(state.variables[variable], [variable](const State& each) { return each.variables[variable]; });
    }
    auto& temporaries = state.temporaries;
    for (auto& temporary : temporaries) {
        merge(temporary.second, [&temporary](const State& each) { return temporaryIn(each, temporary.first); });
    }
    temporaries.erase(
        std::remove_if(temporaries.begin(), temporaries.end(), [](const auto& each) { return each.second == nullptr; }),
        temporaries.end());
    context.state = std::move(state);
}

Loop::Loop(Context& context, std::map<uint32_t, Operand>& loopForms, const std::vector<uint32_t>& assigned,
           uint32_t cursor)
    : context_(context), loopForms_(loopForms), before_(context.builder.block), header_(context.builder.addBlock())
{
    context.builder.jump(before_, header_);
    std::set<uint32_t> variables(assigned.begin(), assigned.end());
    for (auto learnt = loopForms.begin(); learnt != loopForms.lower_bound(temporaryBit); ++learnt) {
        variables.insert(learnt->first);
    }
    for (const uint32_t variable : variables) {
        open(variable, context.state.variables[variable], true);
    }
    for (auto& [slot, operand] : context.state.temporaries) {
        open(slot | temporaryBit, operand, slot == cursor);
    }
    context.builder.block = header_;
    state_ = context.state;
}

void Loop::open(uint32_t slot, const Operand*& operand, bool isAssigned)
{
    const auto learnt = loopForms_.find(slot);
    if (learnt == loopForms_.end() && !(isAssigned && canChange(*operand))) {
        return;
    }
    const Operand* form = operand;
    if (operand->kind == Kind::Unset && !context_.retry.tracksUnset) {
        form = commonForm(context_, operand, context_.null);
    } else if (operand->kind <= Kind::Null && operand->kind != Kind::Unusable) {
        // What is refused for this case alone must not stop the attempt that finds the others.
        form = unionOf(context_, {operand}, none);
    }
    if (learnt != loopForms_.end() && operand->kind != Kind::Cursor) {
        Operand later = *renewed(context_, &learnt->second, true);
        const bool isSameObject = later.kind == Kind::Instance && learnt->second.births.first != 0;
        later.births = isSameObject ? operand->births : later.births;
        form = commonForm(context_, form, context_.keep(std::move(later)), true);
    }
    form = renewed(context_, form, false);
    context_.builder.block = before_;
    std::vector<ValueId> values;
    for (const Leaf& leaf : leavesOf(context_, operand, *form)) {
        values.push_back(valueOf(context_, leaf));
    }
    context_.builder.block = header_;
    std::vector<ValueId>& phis = phis_[slot];
    operand =
        withLeaves(context_, form, [&] { return phis.emplace_back(addPhi(context_.builder, {values[phis.size()]})); });
}

void Loop::close(uint32_t slot, const Operand* first, const Operand* later)
{
    const auto phis = phis_.find(slot);
    if ((first->kind == Kind::Unusable && stalenessOf(*later) <= stalenessOf(*first)) ||
        (first == later && phis == phis_.end())) {
        return;
    }
    if (const Operand* form = commonForm(context_, first, later, true); form != first || phis == phis_.end()) {
        // Another jump back may have taught something else.
        const bool isFirstLesson = taught_.insert(slot).second || form->kind == Kind::Cursor;
        loopForms_[slot] = isFirstLesson ? *form : *commonForm(context_, context_.keep(loopForms_[slot]), form, true);
        context_.mustRepeat = true;
        return;
    }
    const std::vector<Leaf> leaves = leavesOf(context_, later, *first);
    compiler::Function& function = context_.builder.function;
    for (size_t at = 0; at < leaves.size(); ++at) {
        Instruction& phi = function[phis->second[at]];
        const ValueId value = leaves[at].value != none ? leaves[at].value : phis->second[at];
        phi.operands.push_back(value);
        phi.name = function[value].name != none ? function[value].name : phi.name;
    }
}

void Loop::repeat()
{
    const State& now = context_.state;
    for (uint32_t variable = 0; variable < now.variables.size(); ++variable) {
        if (state_.variables[variable] != now.variables[variable] && phis_.count(variable) == 0) {
            close(variable, state_.variables[variable], now.variables[variable]);
        }
    }
    for (auto slot = phis_.begin(); slot != phis_.lower_bound(temporaryBit); ++slot) {
        close(slot->first, state_.variables[slot->first], now.variables[slot->first]);
    }
    for (const auto& [slot, first] : state_.temporaries) {
        const Operand* later = temporaryIn(now, slot);
        close(slot | temporaryBit, first, later != nullptr ? later : first);
    }
    context_.builder.jump(context_.builder.block, header_);
}

} // namespace rindow::opcodes
