// Writing to an item's own arrays, which may make them longer.

#include "compiler/passes/interval.hpp"
#include "zend/opcodes/arrays.hpp"
#include "zend/opcodes/comparisons.hpp"
#include "zend/opcodes/values.hpp"

namespace rindow::opcodes {
namespace {

constexpr int maxTracedSteps = 8;
constexpr uint32_t maxUnrolledSpread = 64;

// What an int is in the first round of the loops that it is in, if that is a constant.
std::optional<int64_t> firstValueOf(const compiler::Builder& builder, ValueId value, int depth = 0)
{
    const Instruction& made = builder[value];
    if (made.op == Op::Constant) {
        return compiler::int32Values.holds(made.integer) ? std::optional(made.integer) : std::nullopt;
    }
    // The phi of a loop that is still open has only the operand that it starts with.
    const bool isStep = made.op == Op::Add || made.op == Op::Subtract;
    if (depth == maxTracedSteps || (!isStep && (made.op != Op::Phi || made.operands.size() != 1))) {
        return std::nullopt;
    }
    const std::optional<int64_t> left = firstValueOf(builder, made.operands[0], depth + 1);
    const std::optional<int64_t> right = isStep ? firstValueOf(builder, made.operands[1], depth + 1) : 0;
    return left && right ? std::optional(made.op == Op::Subtract ? *left - *right : *left + *right) : std::nullopt;
}

// The list as a Table of its own, with at least that room, whose elements can be `value` too.
Operand tableFor(Context& context, const Operand& list, const Operand* value, uint32_t capacity)
{
    if (list.kind == Kind::Union) {
        context.refuse(
            {"This array may be one of several that have nothing in common; keep each variable to one kind"});
    }
    const bool isEmpty = list.kind == Kind::List && list.items.empty();
    const Operand* found = tableFormOf(context, isEmpty ? *context.list({value}) : list, capacity);
    const Operand* element = found != nullptr ? commonForm(context, found->items[0], value) : context.unset;
    if (element->kind <= Kind::Unusable) {
        context.refuse(
            {"An element of this array ", found != nullptr ? element->text : "cannot be chosen at run time"});
    }
    Operand form = *found;
    form.items = {element};
    return *inForm(context, list, context.keep(std::move(form)));
}

const Operand* inserted(Context& context, Operand table, ValueId position, const Operand* value)
{
    compiler::Builder& builder = context.builder;
    const std::vector<Leaf> leaves = leavesOf(context, value, *table.items[0]);
    for (size_t at = 0; at < leaves.size(); ++at) {
        const auto& [number, type, length] = leaves[at];
        if (number != none) {
            const ValueId start = length != none ? builder.product(position, builder.integer(length)) : position;
            table.columns[at] = builder.addArray(Op::Insert, type, builder[table.columns[at]].length,
                                                 {table.columns[at], start, number});
        }
    }
    return context.keep(std::move(table));
}

// One place where lists get one more element: the values of an array, and maybe its keys.
class Appender {
public:
    Appender(Context& context, ValueId length) : context_(context), site_(context.caller->site(nullptr))
    {
        const auto known = context.retry.capacities.find(site_);
        isSized_ = known != context.retry.capacities.end();
        capacity_ = isSized_ ? known->second : 1;
        position_ = guard(length, 0, isSized_ ? capacity_ - 1 : INT64_MAX - 1);
        if (!isSized_) {
            context.growths.push_back({site_, context.builder[position_].fault});
        }
        length_ = context.builder.sum(position_, context.builder.integer(1));
    }

    // An array has no more elements than there are ints between its least key and its greatest.
    const Operand* appendKey(const Operand& list, const Operand* key) const
    {
        const Operand* keys = append(list, key);
        if (!isSized_ && keys->items[0]->kind == Kind::Int) {
            const ValueId any = extract(context_.builder, keys->columns[0], position_);
            context_.growths.back().keyFault = context_.builder[guard(any, INT64_MIN, INT64_MAX)].fault;
        }
        return keys;
    }

    const Operand* append(const Operand& list, const Operand* value) const
    {
        Operand table = tableFor(context_, list, value, capacity_);
        table.value = length_;
        return inserted(context_, std::move(table), position_, value);
    }

private:
    ValueId guard(ValueId value, int64_t least, int64_t most) const
    {
        compiler::Builder& builder = context_.builder;
        Fault fault{FaultKind::NoRoom, join({"An array or a string cannot grow past ", capacity_, " elements here; ",
                                             capacity_ >= maxPrivateElements
                                                 ? "keep totals in its place, or use a Buffer"
                                                 : "let a literal, a constant or a captured number bound the loop that "
                                                   "fills it, as in `for ($i = 0; $i < 4096 && ...; $i++)`"})};
        // The site keeps two such checks from being merged before each has been bounded.
        return context_.addGuard(Op::CheckBetween, Type::Int, {value, builder.integer(least), builder.integer(most)},
                                 std::move(fault), isSized_ ? 0 : site_);
    }

    Context& context_;
    const uint32_t site_;
    bool isSized_;
    uint32_t capacity_;
    ValueId position_;
    ValueId length_;
};

const Operand* withNewEntry(Context& context, const Operand& map, const Operand& key, const Operand* value)
{
    compiler::Builder& builder = context.builder;
    const Operand& values = *writable(context, *map.items[0]);
    const Operand& keys = *writable(context, *map.items[1]);
    const ValueId top =
        byCases(context, key, [&](const Operand& each) {
            return context.scalar(Kind::Int, each.kind == Kind::Int
                                                 ? builder.add(Op::Max, Type::Int, {map.value, each.value})
                                                 : map.value);
        })->value;
    const Appender appender(context, lengthOf(context, values));
    const Operand* longer = appender.append(values, value);
    return mapOf(context, longer, appender.appendKey(keys, &key), top);
}

const Operand* withPrivateValue(Context& context, const Operand& list, ValueId position, const Operand& value)
{
    const std::optional<Operand> own = packedFormOf(list);
    const std::optional<Operand> form = packedFormOf(value);
    const bool fits = own && form &&
                      std::equal(own->shape.begin() + 1, own->shape.end(), form->shape.begin(), form->shape.end()) &&
                      commonKind(own->element, form->element) != Kind::Unusable;
    if (!fits) {
        return nullptr;
    }
    const Operand& array = *packed(context, list);
    return withPacked(context, array, rowAt(context, array, position).offset, value);
}

} // namespace

const Operand* writable(Context& context, const Operand& list)
{
    if (list.kind == Kind::Union) {
        return byCases(context, list, [&](const Operand& each) { return writable(context, each); });
    }
    const bool isOwn = list.kind == Kind::List || list.kind == Kind::Private || list.kind == Kind::Table;
    return isOwn ? &list : &context.caller->library("_copy", {&list});
}

const Operand* withValueAt(Context& context, const Operand& list, ValueId position, const Operand* value)
{
    const compiler::Builder& builder = context.builder;
    if (list.kind == Kind::List && builder.isConstant(position)) {
        context.countTowardLimit(list.items.size() / 64);
        Operand changed = list;
        changed.items[builder[position].integer] = value;
        return bounded(context, std::move(changed), !value->items.empty());
    }
    if (const Operand* changed = withPrivateValue(context, list, position, *value)) {
        return changed;
    }
    return inserted(context, tableFor(context, *writable(context, list), value, 1), position, value);
}

const Operand* appended(Context& context, const Operand& array, const Operand* value)
{
    compiler::Builder& builder = context.builder;
    if (array.kind == Kind::List) {
        context.countTowardLimit(array.items.size() / 64);
        Operand longer = array;
        longer.items.push_back(value);
        longer.keepsLength = false;
        return bounded(context, std::move(longer));
    }
    if (!array.hasKeys()) {
        const Operand& list = *writable(context, array);
        return list.kind == Kind::List ? appended(context, list, value)
                                       : Appender(context, lengthOf(context, list)).append(list, value);
    }
    const Operand& map = *asMap(context, array);
    ValueId top =
        builder.select(isEqual(context, map.value, builder.integer(INT64_MIN)), builder.integer(-1), map.value);
    if (!builder.isConstant(top) || builder[top].integer < -1 || builder[top].integer == INT64_MAX) {
        // What follows a negative key depends on the version of PHP, and on how the array was made.
        top =
            builder.addChecked(Op::CheckBetween, Type::Int, {top, builder.integer(-1), builder.integer(INT64_MAX - 1)},
                               {FaultKind::BadValue, "[] cannot follow a key below -1 in a kernel; write the key"});
    }
    const Operand& key = *context.scalar(Kind::Int, builder.sum(top, builder.integer(1)));
    return array.kind == Kind::Record
               ? withEntry(context, array, key, [value](const Operand* /*old*/) { return value; })
               : withNewEntry(context, map, key, value);
}

const Operand* spreadInto(Context& context, const Operand& array, const Operand& more)
{
    const bool isShort = more.kind == Kind::List || more.kind == Kind::Record ||
                         (more.kind == Kind::Private && more.shape[0] <= maxUnrolledSpread);
    if ((array.kind != Kind::List && array.kind != Kind::Record) || !isShort) {
        const bool isCopy = array.kind == Kind::List && array.items.empty() && more.isArray() && !more.hasKeys();
        return isCopy ? &more : &context.caller->library("_append_all", {&array, &more});
    }
    const Operand* longer = &array;
    const Operand& values = *valuesOf(context, more);
    for (int64_t at = 0; at < context.builder[lengthOf(context, values)].integer; ++at) {
        const Operand* value = elementAt(context, values, context.builder.integer(at));
        longer = more.kind == Kind::Record && std::holds_alternative<std::string>(more.keys[at])
                     ? withEntry(context, *longer, *context.key(more.keys[at]),
                                 [value](const Operand* /*old*/) { return value; })
                     : appended(context, *longer, value);
    }
    return longer;
}

bool growsAt(Context& context, const Operand& list, const Operand& key)
{
    compiler::Builder& builder = context.builder;
    const ValueId length = lengthOf(context, list);
    if ((typesOf(key) & MAY_BE_STRING) != 0 || length == builder.integer(0)) {
        return true;
    }
    if (key.kind == Kind::Int && builder.isConstant(key.value) &&
        builder.within(key.value, length) == builder.boolean(true)) {
        return false;
    }
    if (key.kind == Kind::Int && builder[key.value].op == Op::CheckIndex && builder[key.value].operands[1] == length) {
        return false;
    }
    if (!list.keepsLength) {
        const uint32_t site = context.caller->site(&context.retry.addingWrites);
        if (key.kind != Kind::Int || context.retry.addingWrites.count(site) != 0) {
            return true;
        }
        const ValueId check = context.addGuard(Op::CheckIndex, Type::Int, {key.value, length, key.value},
                                               {FaultKind::OutOfRange, "the array"});
        context.writesInPlace[builder[check].fault] = site;
        return false;
    }
    return key.kind == Kind::Int && firstValueOf(builder, key.value) == builder[length].integer;
}

const Operand* withEntry(Context& context, const Operand& array, const Operand& given, Change change)
{
    compiler::Builder& builder = context.builder;
    const Operand& key = *asKey(context, given);
    if (const std::optional<Key> known = constantKey(context, key);
        known && (array.kind == Kind::Record || array.kind == Kind::List)) {
        Operand record = array;
        context.countTowardLimit(array.items.size() / 16);
        if (array.kind == Kind::List && *known == Key(static_cast<int64_t>(array.items.size()))) {
            return appended(context, array, change(nullptr));
        }
        for (size_t at = 0; array.kind == Kind::List && at < array.items.size(); ++at) {
            record.keys.emplace_back(static_cast<int64_t>(at));
        }
        record.kind = Kind::Record;
        const size_t position = std::find(record.keys.begin(), record.keys.end(), *known) - record.keys.begin();
        const bool isNew = position == record.keys.size();
        const Operand* value = change(isNew ? nullptr : record.items[position]);
        record.keys.resize(record.keys.size() + (isNew ? 1 : 0), *known);
        record.items.resize(record.keys.size());
        record.items[position] = value;
        return bounded(context, std::move(record), !value->items.empty());
    }
    const Operand& map = *asMap(context, array);
    const ValueId length = lengthOf(context, map);
    if (length == builder.integer(0)) {
        return withNewEntry(context, map, key, change(nullptr));
    }
    const ValueId position = positionOf(context, array, key);
    const auto replace = [&] {
        const Operand& values = *writable(context, *map.items[0]);
        const Operand* keys = writable(context, *map.items[1]);
        return mapOf(context, withValueAt(context, values, position, change(elementAt(context, values, position))),
                     keys, map.value);
    };
    return either(context, builder.within(position, length), replace,
                  [&] { return withNewEntry(context, map, key, change(nullptr)); });
}

} // namespace rindow::opcodes
