#include "zend/opcodes/merging.hpp"

#include "zend/opcodes/arrays.hpp"

#include <algorithm>

namespace rindow::opcodes {
namespace {

// Sets the slots of temporaries apart from those of variables.
constexpr uint32_t temporaryBit = 1U << 31U;

bool canChange(const Operand& operand)
{
    return operand.isScalar() || operand.kind == Kind::List || operand.kind == Kind::Private ||
           operand.kind == Kind::Cursor;
}

// Returns a form that can hold both operands; its SSA values mean nothing. It is `one` itself if that needs no
// widening.
const Operand* commonForm(Context& context, const Operand* one, const Operand* other)
{
    if (one == other || one->kind == Kind::Unusable || other->kind == Kind::Unusable) {
        return other->kind == Kind::Unusable && one->kind != Kind::Unusable ? other : one;
    }
    if (one->kind == Kind::Unset || other->kind == Kind::Unset) {
        return context.unusable({"may be undefined here; give it a value before the if or the loop that sets it"});
    }
    if (one->kind == Kind::List && other->kind == Kind::List && one->items.size() == other->items.size()) {
        context.countTowardLimit(one->items.size() / 8);
        Operand form = *one;
        std::transform(
            one->items.begin(), one->items.end(), other->items.begin(), form.items.begin(),
            [&context](const Operand* left, const Operand* right) { return commonForm(context, left, right); });
        return form.items == one->items ? one : context.keep(std::move(form));
    }
    if (const Kind kind = commonKind(one->kind, other->kind); one->isScalar() && kind != Kind::Unusable) {
        return kind == one->kind ? one : context.scalar(kind, none);
    }
    if (one->isArray() && other->isArray() && one->kind != Kind::Shared && other->kind != Kind::Shared) {
        std::optional<Operand> form = packedFormOf(*one);
        const std::optional<Operand> rival = packedFormOf(*other);
        const Kind element =
            form && rival && form->shape == rival->shape ? commonKind(form->element, rival->element) : Kind::Unusable;
        if (element == Kind::Unusable) {
            return context.unusable({"may hold arrays of different lengths or kinds here; a private array keeps its "
                                     "shape, so make it with array_fill()"});
        }
        form->element = element;
        return one->kind == Kind::Private && one->element == element ? one : context.keep(std::move(*form));
    }
    if (one->kind != other->kind) {
        return context.unusable({"may be ", describe(*one), " or ", describe(*other),
                                 " here; keep each variable to numbers, to bools or to one array"});
    }
    const bool areSame = one->id == other->id && one->depth == other->depth && one->isCopy == other->isCopy &&
                         one->function == other->function && one->text == other->text && one->items == other->items;
    return areSame && one->kind != Kind::Lookup
               ? one
               : context.unusable({"may be one of several here, and only numbers, bools and private arrays can be "
                                   "chosen at run time; put the code that uses ",
                                   describe(*one), " into each branch"});
}

// The values of `operand`, converted as `form` needs them.
void addValues(Context& context, const Operand& operand, const Operand& form, std::vector<ValueId>& values)
{
    if (form.isScalar() || form.kind == Kind::Cursor) {
        values.push_back(
            context.builder.convert(operand.value, form.isScalar() ? context.typeOf(form.kind) : Type::Int));
    } else if (form.kind == Kind::Private || form.kind == Kind::Shared) {
        values.push_back(form.kind == Kind::Private ? packedValue(context, operand, form.element) : operand.offset);
    }
    for (size_t at = 0; form.kind == Kind::List && at < form.items.size(); ++at) {
        addValues(context, *operand.items[at], *form.items[at], values);
    }
}

// Fills a form with the values that `next` gives, in the order of addValues().
const Operand* withValues(Context& context, const Operand* form, FunctionRef<ValueId()> next)
{
    if (!canChange(*form) && form->kind != Kind::Shared) {
        return form;
    }
    Operand made = *form;
    if (made.kind == Kind::List) {
        std::transform(made.items.begin(), made.items.end(), made.items.begin(),
                       [&](const Operand* item) { return withValues(context, item, next); });
    } else {
        made.offset = context.builder.integer(0);
        made.text.clear();
        (made.kind == Kind::Shared ? made.offset : made.value) = next();
    }
    return context.keep(std::move(made));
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
    std::vector<std::vector<ValueId>> values(arrivals.size());
    for (size_t way = 0; way < arrivals.size(); ++way) {
        builder.block = arrivals[way].block;
        addValues(context, *operands[way], *form, values[way]);
    }
    builder.block = meeting;
    size_t position = 0;
    return withValues(context, form, [&] {
        std::vector<ValueId> sources;
        for (const std::vector<ValueId>& way : values) {
            sources.push_back(way[position]);
        }
        ++position;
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
    if (learnt == loopForms_.end() && !(isAssigned && (canChange(*operand) || operand->kind == Kind::Unset))) {
        return;
    }
    const Operand* form = operand;
    if (operand->kind == Kind::Unset) {
        form = commonForm(context_, operand, context_.null);
    } else if (learnt != loopForms_.end() && (canChange(*operand) || learnt->second.kind != operand->kind)) {
        form = commonForm(context_, operand, &learnt->second);
    }
    std::vector<ValueId> values;
    context_.builder.block = before_;
    addValues(context_, *operand, *form, values);
    context_.builder.block = header_;
    auto next = values.begin();
    operand = withValues(context_, form, [&] { return addPhi(context_.builder, {*next++}); });
    changing_.insert(slot);
}

void Loop::close(uint32_t slot, const Operand* first, const Operand* later)
{
    const bool hasPhis = changing_.count(slot) != 0;
    if (first->kind == Kind::Unusable || (first == later && !hasPhis)) {
        return;
    }
    if (const Operand* form = commonForm(context_, first, later); form != first || !hasPhis) {
        loopForms_[slot] = *form;
        context_.mustRepeat = true;
        return;
    }
    std::vector<ValueId> phis;
    std::vector<ValueId> values;
    addValues(context_, *first, *first, phis);
    addValues(context_, *later, *first, values);
    compiler::Function& function = context_.builder.function;
    for (size_t at = 0; at < phis.size(); ++at) {
        function[phis[at]].operands.push_back(values[at]);
        function[phis[at]].name =
            function[values[at]].name != none ? function[values[at]].name : function[phis[at]].name;
    }
}

void Loop::repeat()
{
    const State& now = context_.state;
    for (uint32_t variable = 0; variable < now.variables.size(); ++variable) {
        if (state_.variables[variable] != now.variables[variable] && changing_.count(variable) == 0) {
            close(variable, state_.variables[variable], now.variables[variable]);
        }
    }
    for (auto slot = changing_.begin(); slot != changing_.lower_bound(temporaryBit); ++slot) {
        close(*slot, state_.variables[*slot], now.variables[*slot]);
    }
    for (const auto& [slot, first] : state_.temporaries) {
        const Operand* later = temporaryIn(now, slot);
        close(slot | temporaryBit, first, later != nullptr ? later : first);
    }
    context_.builder.jump(context_.builder.block, header_);
}

} // namespace rindow::opcodes
