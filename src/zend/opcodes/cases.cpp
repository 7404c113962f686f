// Code for a Union is translated once for each of its cases.

#include "zend/opcodes/comparisons.hpp"
#include "zend/opcodes/merging.hpp"
#include "zend/opcodes/values.hpp"

namespace rindow::opcodes {
namespace {

bool readsMemory(const Operand* operand)
{
    return (operand->kind > Kind::Text && operand->kind <= Kind::Map) || operand->kind == Kind::Unset;
}

ValueId isCase(Context& context, const Operand& choice, size_t position)
{
    return choice.items.size() == 1
               ? context.builder.boolean(true)
               : isEqual(context, choice.value, context.builder.integer(static_cast<int64_t>(position)));
}

// What has been translated by the time of a refusal stays behind, where nothing leads to it.
const Operand* orFailure(Context& context, FunctionRef<const Operand*()> translate, size_t& refusalsLeft)
{
    compiler::Builder& builder = context.builder;
    const compiler::Location location = builder.location;
    const BlockId entry = builder.block;
    const BlockId start = builder.block = builder.addBlock();
    builder.jump(entry, start);
    try {
        return translate();
    } catch (const compiler::Refusal& refusal) {
        if (--refusalsLeft == 0 || context.isTooLarge) {
            throw;
        }
        builder.function.blocks[entry].successors.clear();
        builder.function.blocks[start].predecessors.clear();
        builder.block = entry;
        builder.location = location;
        context.fail(Context::thrown("TypeError", {refusal.what()}));
    }
}

} // namespace

ValueId isEqual(Context& context, ValueId one, ValueId other)
{
    compiler::Builder& builder = context.builder;
    return one == other || (builder.isConstant(one) && builder.isConstant(other))
               ? builder.boolean(one == other)
               : builder.add(Op::Equal, Type::Bool, {one, other});
}

ValueId eitherHolds(Context& context, ValueId one, ValueId other)
{
    compiler::Builder& builder = context.builder;
    if (builder.isConstant(one) || builder.isConstant(other)) {
        return builder.isConstant(one) ? builder.select(one, one, other) : builder.select(other, other, one);
    }
    return builder.add(Op::Or, Type::Bool, {one, other});
}

const Operand* unionOf(Context& context, std::vector<const Operand*> cases, ValueId tag)
{
    Operand made{Kind::Union, tag};
    made.items = std::move(cases);
    return context.keep(std::move(made));
}

ValueId isNull(Context& context, const Operand& operand)
{
    ValueId holds = context.builder.boolean(operand.kind <= Kind::Null);
    for (size_t at = 0; operand.kind == Kind::Union && at < operand.items.size(); ++at) {
        holds =
            operand.items[at]->kind <= Kind::Null ? eitherHolds(context, holds, isCase(context, operand, at)) : holds;
    }
    return operand.kind == Kind::Lookup ? context.builder.negation(operand.value) : holds;
}

const Operand* withoutCase(Context& context, const Operand& operand, Kind kind)
{
    compiler::Builder& builder = context.builder;
    std::vector<const Operand*> cases = operand.kind == Kind::Union ? operand.items : std::vector{&operand};
    const auto dropped =
        std::find_if(cases.begin(), cases.end(), [kind](const Operand* each) { return each->kind == kind; });
    if (dropped == cases.end() || cases.size() == 1) {
        return &operand;
    }
    const ValueId isBefore =
        builder.add(Op::Less, Type::Bool, {operand.value, builder.integer(dropped - cases.begin())});
    const ValueId tag = builder.select(isBefore, operand.value, builder.sum(operand.value, builder.integer(-1)));
    cases.erase(dropped);
    return cases.size() == 1 ? cases.front() : unionOf(context, std::move(cases), tag);
}

const Operand* choose(Context& context, size_t count, FunctionRef<ValueId(size_t)> test,
                      FunctionRef<const Operand*(size_t)> way)
{
    compiler::Builder& builder = context.builder;
    std::vector<Arrival> arrivals;
    for (size_t at = 0; at < count; ++at) {
        const ValueId holds = at + 1 < count ? test(at) : builder.boolean(true);
        if (holds == builder.boolean(false)) {
            continue;
        }
        context.countTowardLimit(1 + context.state.variables.size() / 256);
        const bool isLast = holds == builder.boolean(true);
        const auto [yes, no] = isLast ? std::array{builder.block, none} : builder.branch(holds);
        State state = context.state;
        const compiler::Location location = builder.location;
        builder.block = yes;
        try {
            const Operand* result = way(at);
            context.state.variables.push_back(result);
            arrivals.push_back({builder.block, std::move(context.state)});
        } catch (const PathEnded&) {
            builder.location = location;
        }
        if (isLast) {
            break;
        }
        builder.block = no;
        context.state = std::move(state);
    }
    if (arrivals.empty()) {
        throw PathEnded();
    }
    joinPaths(context, std::move(arrivals));
    const Operand* result = context.state.variables.back();
    context.state.variables.pop_back();
    return result;
}

const Operand* either(Context& context, ValueId condition, FunctionRef<const Operand*()> ifTrue,
                      FunctionRef<const Operand*()> ifFalse)
{
    return choose(
        context, 2, [condition](size_t /*way*/) { return condition; },
        [&](size_t way) { return way == 0 ? ifTrue() : ifFalse(); });
}

const Operand* byCases(Context& context, const Operand& operand, FunctionRef<const Operand*(const Operand&)> each)
{
    if (operand.kind != Kind::Union) {
        return each(operand);
    }
    // A Union of one case is a guess about a loop, whose later rounds may bring a case that works.
    size_t refusalsLeft = std::max<size_t>(operand.items.size(), 2);
    return choose(
        context, operand.items.size(), [&](size_t at) { return isCase(context, operand, at); },
        [&](size_t at) {
            const Operand& one = *operand.items[at];
            const bool mayBeRuledOut =
                one.kind <= Kind::Null || (typesOf(one) != MAY_BE_OBJECT && typesOf(one) != typesOf(operand));
            return mayBeRuledOut ? orFailure(
                                       context, [&] { return each(one); }, refusalsLeft)
                                 : each(one);
        });
}

const Operand* byCases(Context& context, std::vector<const Operand*> operands,
                       FunctionRef<const Operand*(const std::vector<const Operand*>&)> each)
{
    const auto choice = std::find_if(operands.begin(), operands.end(),
                                     [](const Operand* one) { return one != nullptr && one->kind == Kind::Union; });
    if (choice == operands.end()) {
        return each(operands);
    }
    const Operand* whole = *choice;
    return byCases(context, *whole, [&](const Operand& one) {
        std::vector<const Operand*> narrowed = operands;
        std::replace(narrowed.begin(), narrowed.end(), whole, &one);
        return byCases(context, std::move(narrowed), each);
    });
}

ValueId testCases(Context& context, const Operand& operand, FunctionRef<ValueId(const Operand&)> test)
{
    compiler::Builder& builder = context.builder;
    if (operand.kind != Kind::Union || std::any_of(operand.items.begin(), operand.items.end(), readsMemory)) {
        return byCases(context, operand, [&](const Operand& one) { return context.boolean(test(one)); })->value;
    }
    ValueId holds = builder.boolean(false);
    bool holdsForAll = true;
    for (size_t at = 0; at < operand.items.size(); ++at) {
        const ValueId own = test(*operand.items[at]);
        holdsForAll = holdsForAll && own == builder.boolean(true);
        if (own != builder.boolean(false)) {
            holds = eitherHolds(context, holds, builder.both(isCase(context, operand, at), own));
        }
    }
    return holdsForAll ? builder.boolean(true) : holds;
}

} // namespace rindow::opcodes
