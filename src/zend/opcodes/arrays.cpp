#include "zend/opcodes/arrays.hpp"

#include "compiler/passes/storage.hpp"
#include "zend/opcodes/numbers.hpp"

#include <numeric>

namespace rindow::opcodes {
namespace {

void requirePrivateRoom(const Context& context, size_t count)
{
    if (count > maxPrivateElements) {
        context.refuse(
            {"A private array has at most ", maxPrivateElements, " elements; pass a Buffer or a list as an argument"});
    }
}

// Rows can be shared, so a few statements could make a list of any size.
bool isSmall(const Operand& list, size_t dimensions, size_t& count)
{
    return dimensions != 0 && std::all_of(list.items.begin(), list.items.end(), [&](const Operand* item) {
               return ++count <= 2 * maxPrivateElements &&
                      (item->kind != Kind::List || isSmall(*item, dimensions - 1, count));
           });
}

// Looks through the instructions that made the array, so that literals stay literals.
ValueId extract(compiler::Builder& builder, ValueId array, ValueId position)
{
    const Instruction& made = builder[array];
    if (made.op == Op::Fill) {
        return made.operands[0];
    }
    if (made.op == Op::Pack && builder.isConstant(position)) {
        return made.operands[builder[position].integer];
    }
    return builder.add(Op::Extract, made.type, {array, position});
}

void addElements(Context& context, const Operand& operand, Type type, std::vector<ValueId>& elements)
{
    compiler::Builder& builder = context.builder;
    if (operand.isScalar()) {
        elements.push_back(builder.convert(operand.value, type));
    }
    for (const Operand* item : operand.items) {
        addElements(context, *item, type, elements);
    }
    for (size_t at = 0; operand.kind == Kind::Private && at < countIn(operand.shape); ++at) {
        const ValueId position = builder.sum(operand.offset, builder.integer(static_cast<int64_t>(at)));
        elements.push_back(builder.convert(extract(builder, operand.value, position), type));
    }
}

// Turns a literal string into a private array, so that a variable can index it.
const Operand& indexable(Context& context, const Operand& container)
{
    if (container.kind != Kind::Text && container.kind != Kind::Letter) {
        return container.kind == Kind::List ? *packed(context, container) : container;
    }
    Operand letters{Kind::List};
    letters.items.assign(container.kind == Kind::Letter ? 1 : 0, &container);
    for (size_t at = 0; container.kind == Kind::Text && at < container.text.size() && at <= maxPrivateElements; ++at) {
        letters.items.push_back(
            context.scalar(Kind::Letter, context.builder.integer(static_cast<uint8_t>(container.text[at]))));
    }
    return *packed(context, *context.keep(std::move(letters)));
}

// PHP counts a negative offset from the end of a string.
ValueId fromStart(Context& context, const Operand& container, ValueId index)
{
    compiler::Builder& builder = context.builder;
    if (!container.isString() || (builder.isConstant(index) && builder[index].integer >= 0)) {
        return index;
    }
    const ValueId isNegative = builder.add(Op::Less, Type::Bool, {index, builder.integer(0)});
    return builder.sum(index, builder.select(isNegative, lengthOf(context, container), builder.integer(0)));
}

} // namespace

size_t countIn(const std::vector<uint32_t>& shape)
{
    return std::accumulate(shape.begin(), shape.end(), size_t{1},
                           [](size_t count, uint32_t length) { return std::min(count * length, size_t{UINT32_MAX}); });
}

ValueId lengthOf(Context& context, const Operand& container)
{
    switch (container.kind) {
    case Kind::Letter:
        return context.builder.integer(1);
    case Kind::Text:
        return context.builder.integer(static_cast<int64_t>(container.text.size()));
    case Kind::List:
        return context.builder.integer(static_cast<int64_t>(container.items.size()));
    case Kind::Private:
        return context.builder.integer(container.shape.front());
    case Kind::Shared:
        return context.arrays[container.id].lengths[container.depth];
    default:
        context.refuse(
            {"This is ", describe(container),
             ", which has no elements; index an array or a string, and make a private array with array_fill()"});
    }
}

const Operand* countOf(Context& context, const Operand& container, bool isOfString)
{
    if (isOfString ? !container.isString() : !container.isArray()) {
        context.refuse({isOfString ? "strlen() takes a string" : "count() takes an array", ", but is given ",
                        describe(container)});
    }
    return context.scalar(Kind::Int, lengthOf(context, container));
}

ValueId indexFrom(Context& context, const Operand& key)
{
    refuseMixed(context, key, "an index");
    if (key.kind != Kind::Int && key.kind != Kind::Whole && key.kind != Kind::Bool) {
        context.refuse({"An index must be an int, or a result of floor(), ceil() or round(), but this is ",
                        describe(key), key.isFloat() ? "; cast it with (int)" : "; the arrays of a kernel are lists"});
    }
    return toInt(context, key, "an index");
}

ValueId checkedIndex(Context& context, const Operand& container, ValueId index, std::string_view name)
{
    compiler::Builder& builder = context.builder;
    const ValueId length = lengthOf(context, container);
    const ValueId place = fromStart(context, container, index);
    if (builder.isConstant(place) && builder.isConstant(length) &&
        builder[builder.within(place, length)].integer != 0) {
        return place;
    }
    Fault fault{FaultKind::OutOfRange, std::string(name)};
    if (container.kind == Kind::Shared) {
        fault.text = builder.function.arrays[container.id].name;
        for (uint32_t depth = 0; depth < container.depth; ++depth) {
            fault.text += "[]";
        }
    }
    return builder.addChecked(Op::CheckIndex, Type::Int, {place, length, index}, std::move(fault));
}

Operand rowAt(Context& context, const Operand& container, ValueId index)
{
    compiler::Builder& builder = context.builder;
    Operand row = container;
    ValueId step = builder.integer(1);
    if (row.kind == Kind::Private) {
        row.shape.erase(row.shape.begin());
        step = builder.integer(static_cast<int64_t>(countIn(row.shape)));
    } else if (const std::vector<ValueId>& strides = context.arrays[row.id].strides; !strides.empty()) {
        step = strides[row.depth++];
    } else {
        const std::vector<ValueId>& lengths = context.arrays[row.id].lengths;
        for (size_t inner = ++row.depth; inner < lengths.size(); ++inner) {
            step = builder.product(lengths[inner], step);
        }
    }
    row.offset = builder.sum(row.offset, builder.product(index, step));
    return row;
}

const Operand* elementAt(Context& context, const Operand& container, ValueId index)
{
    compiler::Builder& builder = context.builder;
    if (container.kind == Kind::List && builder.isConstant(index)) {
        return container.items[builder[index].integer];
    }
    Operand row = rowAt(context, indexable(context, container), index);
    if (row.kind == Kind::Private) {
        return row.shape.empty() ? context.scalar(row.element, extract(builder, row.value, row.offset))
                                 : context.keep(std::move(row));
    }
    if (row.depth < context.arrays[row.id].lengths.size()) {
        return context.keep(std::move(row));
    }
    const cl::DType& dtype = *builder.function.arrays[row.id].dtype;
    const Type type = context.typeOf(row.element);
    const Type stored = !dtype.isFloating() ? type : (dtype.size == sizeof(double) ? Type::Float64 : Type::Float32);
    return context.scalar(row.element,
                          builder.convert(builder.addAccess(Op::Load, stored, row.id, {row.offset}), type));
}

const Operand* lookUp(Context& context, const Operand& container, const Operand& key)
{
    compiler::Builder& builder = context.builder;
    Operand lookup = container.kind == Kind::Lookup ? container : Operand{Kind::Lookup, builder.boolean(true)};
    if (container.kind != Kind::Lookup) {
        lookup.items = {&container, &container};
    }
    // All rows have one length, so the first stands for any.
    const Operand& sample = *lookup.items[1];
    if (!sample.isArray() && !sample.isString()) {
        return context.null;
    }
    const ValueId index = fromStart(context, sample, indexFrom(context, key));
    const ValueId length = lengthOf(context, sample);
    lookup.value = builder.both(lookup.value, builder.within(index, length));
    if ((builder.isConstant(lookup.value) && builder[lookup.value].integer == 0) || length == builder.integer(0)) {
        return context.null;
    }
    const bool isKnown = sample.kind == Kind::List && builder.isConstant(index);
    if (sample.kind == Kind::Shared && sample.depth + 1 == context.arrays[sample.id].lengths.size()) {
        lookup.items[1] =
            context.scalar(sample.element, builder.convert(builder.integer(0), context.typeOf(sample.element)));
    } else {
        lookup.items[1] =
            elementAt(context, isKnown ? sample : indexable(context, sample), isKnown ? index : builder.integer(0));
    }
    lookup.items.push_back(context.scalar(Kind::Int, index));
    return lookup.items[1]->kind == Kind::Null ? context.null : context.keep(std::move(lookup));
}

const Operand* foundBy(Context& context, const Operand& lookup)
{
    const Operand* found = lookup.items[0];
    for (size_t step = 2; step < lookup.items.size(); ++step) {
        found = elementAt(context, *found, lookup.items[step]->value);
    }
    return found;
}

Kind commonKind(Kind one, Kind other)
{
    if (one == other || one == Kind::Unset || other == Kind::Unset) {
        return one == Kind::Unset ? other : one;
    }
    if (!Operand{one}.isNumber() || !Operand{other}.isNumber()) {
        return Kind::Unusable;
    }
    return one == Kind::Int || other == Kind::Int || one == Kind::Mixed || other == Kind::Mixed ? Kind::Mixed
                                                                                                : Kind::Float;
}

std::optional<Operand> packedFormOf(const Operand& operand)
{
    if (operand.kind != Kind::List) {
        const bool fits = operand.isScalar() || operand.kind == Kind::Private;
        return fits ? std::optional(Operand{Kind::Private, none, operand.isScalar() ? operand.kind : operand.element,
                                            none, operand.shape})
                    : std::nullopt;
    }
    Operand form{Kind::Private, none, operand.items.empty() ? Kind::Int : Kind::Unset};
    for (const Operand* item : operand.items) {
        const std::optional<Operand> inner = packedFormOf(*item);
        if (!inner || (form.element != Kind::Unset && inner->shape != form.shape)) {
            return std::nullopt;
        }
        form.shape = inner->shape;
        form.element = commonKind(form.element, inner->element);
    }
    form.shape.insert(form.shape.begin(), static_cast<uint32_t>(operand.items.size()));
    return form.element != Kind::Unusable ? std::optional(std::move(form)) : std::nullopt;
}

ValueId packedValue(Context& context, const Operand& array, Kind element)
{
    compiler::Builder& builder = context.builder;
    const Type type = context.typeOf(element);
    if (array.kind == Kind::Private) {
        const auto count = static_cast<uint32_t>(countIn(array.shape));
        const bool isWhole = builder[array.value].length == count;
        return builder.convert(
            isWhole ? array.value
                    : builder.addArray(Op::Extract, builder[array.value].type, count, {array.value, array.offset}),
            type);
    }
    requirePrivateRoom(context, countIn(packedFormOf(array).value_or(Operand()).shape));
    std::vector<ValueId> elements;
    addElements(context, array, type, elements);
    const auto count = static_cast<uint32_t>(elements.size());
    context.countTowardLimit(count / 8);
    if (count != 0 && std::count(elements.begin(), elements.end(), elements.front()) == count) {
        return builder.addArray(Op::Fill, type, count, {elements.front()});
    }
    // A table of constants goes in the entry block, which dominates every use.
    const bool isTable =
        std::all_of(elements.begin(), elements.end(), [&](ValueId value) { return builder.isConstant(value); });
    const BlockId current = std::exchange(builder.block, isTable ? 0 : builder.block);
    const ValueId value = builder.addArray(Op::Pack, type, count, std::move(elements));
    builder.block = current;
    return value;
}

const Operand* packed(Context& context, const Operand& array)
{
    if (const auto known = context.tables.find(&array); known != context.tables.end()) {
        return known->second;
    }
    std::optional<Operand> form = packedFormOf(array);
    if (!form) {
        context.refuse({"An array that is indexed by a variable must have rows of one length, and hold only numbers or "
                        "only bools"});
    }
    form->value = packedValue(context, array, form->element);
    form->offset = context.builder.integer(0);
    const Operand* made = context.keep(std::move(*form));
    return compiler::isTable(context.builder.function, made->value) ? context.tables[&array] = made : made;
}

const Operand* privateCopyOf(Context& context, const Operand& array)
{
    const int64_t length = context.knownInteger({Kind::Int, lengthOf(context, array)}, "The length of a list");
    requirePrivateRoom(context, static_cast<size_t>(length));
    context.countTowardLimit(static_cast<size_t>(length));
    Operand list{Kind::List};
    for (int64_t at = 0; at < length; ++at) {
        const Operand* item = elementAt(context, array, context.builder.integer(at));
        list.items.push_back(item->kind == Kind::Shared ? privateCopyOf(context, *item) : item);
    }
    return bounded(context, std::move(list));
}

const Operand* bounded(Context& context, Operand holder)
{
    size_t count = 0;
    if (!isSmall(holder, maxDimensions, count)) {
        context.refuse({"A private array has at most ", maxPrivateElements, " elements in ", maxDimensions,
                        " dimensions; pass a Buffer or a list as an argument"});
    }
    return context.keep(std::move(holder));
}

const Operand* filled(Context& context, int64_t count, const Operand& item)
{
    compiler::Builder& builder = context.builder;
    std::optional<Operand> form = packedFormOf(item);
    if (!form || count < 0) {
        context.refuse({count < 0
                            ? "The $count of array_fill() must be at least 0"
                            : "The $value of array_fill() must be a number, a bool or a rectangular private array"});
    }
    requirePrivateRoom(context, static_cast<size_t>(count));
    form->shape.insert(form->shape.begin(), static_cast<uint32_t>(count));
    requirePrivateRoom(context, countIn(form->shape));
    const ValueId row = item.isScalar() ? item.value : packedValue(context, item, form->element);
    if (builder[row].isArray() && builder[row].op != Op::Fill) {
        Operand rows{Kind::List};
        rows.items.assign(static_cast<size_t>(count), &item);
        return bounded(context, std::move(rows));
    }
    form->value = builder.addArray(Op::Fill, builder[row].type, static_cast<uint32_t>(countIn(form->shape)),
                                   {item.isScalar() ? row : builder[row].operands[0]});
    form->offset = builder.integer(0);
    return context.keep(std::move(*form));
}

} // namespace rindow::opcodes
