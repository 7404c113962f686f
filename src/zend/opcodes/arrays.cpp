#include "zend/opcodes/arrays.hpp"

#include "compiler/passes/storage.hpp"
#include "zend/opcodes/numbers.hpp"
#include "zend/opcodes/values.hpp"

#include <numeric>

namespace rindow::opcodes {
namespace {

// A range() of up to this length is a List, whose elements stay constants.
constexpr int64_t maxListedRange = 16;

// Rows can be shared, so a few statements could make a list of any size.
bool isSmall(const Operand& list, size_t dimensions, size_t& count)
{
    return dimensions != 0 && std::all_of(list.items.begin(), list.items.end(), [&](const Operand* item) {
               return ++count <= 2 * maxPrivateElements && ((item->kind != Kind::List && item->kind != Kind::Record) ||
                                                            isSmall(*item, dimensions - 1, count));
           });
}

void addElements(Context& context, const Operand& operand, Kind kind, size_t part, std::vector<ValueId>& elements)
{
    compiler::Builder& builder = context.builder;
    if (operand.isScalar()) {
        const ValueId value = partOf(context, operand, kind, part);
        elements.push_back(value != none ? value : builder.integer(0));
        return;
    }
    const size_t count = operand.kind == Kind::Private ? operand.shape[0] : operand.items.size();
    for (size_t at = 0; at < count; ++at) {
        addElements(context, *elementAt(context, operand, builder.integer(static_cast<int64_t>(at))), kind, part,
                    elements);
    }
}

const Operand* loaded(Context& context, const Operand& element)
{
    compiler::Builder& builder = context.builder;
    const cl::DType& dtype = *builder.function.arrays[element.id].dtype;
    const Type type = context.typeOf(element.element);
    const Type stored = !dtype.isFloating() ? type : (dtype.size == sizeof(double) ? Type::Float64 : Type::Float32);
    Operand number{element.element,
                   builder.convert(builder.addAccess(Op::Load, stored, element.id, {element.offset}), type)};
    for (size_t part = 1; part < number.partCount(); ++part) {
        number.part(part) = builder.addAccess(Op::Load, typeOfPart(context, number.kind, part),
                                              context.arrays[element.id].parts[part - 1], {element.offset});
    }
    return context.keep(std::move(number));
}

const Operand* elementOfSlice(Context& context, const Operand& slice, ValueId index)
{
    compiler::Builder& builder = context.builder;
    const ValueId position = builder.sum(slice.offset, builder.product(index, slice.step));
    if (slice.items.empty()) {
        return context.scalar(Kind::Int, position);
    }
    const Operand* element = elementAt(context, *slice.items[0], position);
    if (static_cast<LetterCase>(slice.depth) == LetterCase::Kept) {
        return element;
    }
    const bool isUpper = static_cast<LetterCase>(slice.depth) == LetterCase::Upper;
    const ValueId letter = builder.sum(element->value, builder.integer(isUpper ? -'a' : -'A'));
    return context.scalar(Kind::Letter,
                          builder.select(builder.within(letter, builder.integer('z' - 'a' + 1)),
                                         builder.sum(letter, builder.integer(isUpper ? 'A' : 'a')), element->value));
}

} // namespace

void requirePrivateRoom(Context& context, size_t count)
{
    if (count > maxPrivateElements) {
        context.refuseSize(
            {"A private array has at most ", maxPrivateElements, " elements; pass a Buffer or a list as an argument"});
    }
}

ValueId extract(compiler::Builder& builder, ValueId array, ValueId position)
{
    const Instruction& made = builder[array];
    if (made.op == Op::Fill) {
        return made.operands[0];
    }
    if (made.op == Op::Pack && builder.isConstant(position) &&
        builder.within(position, builder.integer(made.length)) == builder.boolean(true)) {
        return made.operands[builder[position].integer];
    }
    return builder.add(Op::Extract, made.type, {array, position});
}

ValueId spanOf(compiler::Builder& builder, ValueId array, ValueId start, uint32_t count)
{
    return builder[array].length == count ? array
                                          : builder.addArray(Op::Extract, builder[array].type, count, {array, start});
}

ValueId arrayOf(Context& context, Type type, std::vector<ValueId> elements)
{
    compiler::Builder& builder = context.builder;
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

const Operand& indexable(Context& context, const Operand& container)
{
    if (container.kind == Kind::List) {
        if (packedFormOf(container)) {
            return *packed(context, container);
        }
        const Operand* form = tableFormOf(context, container, 1);
        if (form == nullptr) {
            context.refuse({"This array has an element that cannot be chosen at run time; index it with literals"});
        }
        return *inForm(context, container, form);
    }
    if (container.kind != Kind::Text && container.kind != Kind::Letter) {
        return container;
    }
    Operand letters{Kind::List};
    letters.items.assign(container.kind == Kind::Letter ? 1 : 0, &container);
    for (size_t at = 0; container.kind == Kind::Text && at < container.text.size() && at <= maxPrivateElements; ++at) {
        letters.items.push_back(
            context.scalar(Kind::Letter, context.builder.integer(static_cast<uint8_t>(container.text[at]))));
    }
    return *packed(context, *context.keep(std::move(letters)));
}

ValueId fromStart(Context& context, const Operand& container, ValueId index)
{
    compiler::Builder& builder = context.builder;
    if (!container.isString() || (builder.isConstant(index) && builder[index].integer >= 0)) {
        return index;
    }
    const ValueId isNegative = builder.add(Op::Less, Type::Bool, {index, builder.integer(0)});
    return builder.sum(index, builder.select(isNegative, lengthOf(context, container), builder.integer(0)));
}

const Operand* sliceOf(Context& context, const Operand* list, ValueId start, ValueId length, ValueId step)
{
    compiler::Builder& builder = context.builder;
    const bool isString = list != nullptr && list->isString();
    if (length == builder.integer(0) ||
        (list != nullptr && list->kind != Kind::Column && lengthOf(context, *list) == builder.integer(0))) {
        return isString ? context.text("") : context.list({});
    }
    const bool isLiteral = list != nullptr && (list->kind == Kind::List || list->kind == Kind::Text);
    const bool isShort = list == nullptr && builder.isConstant(length) && builder[length].integer <= maxListedRange;
    if ((isLiteral || isShort) && builder.isConstant(start) && builder.isConstant(length) && builder.isConstant(step)) {
        Operand part{Kind::List};
        for (int64_t at = 0; at < builder[length].integer; ++at) {
            const int64_t position = builder[start].integer + at * builder[step].integer;
            isString ? part.text.push_back(list->text.at(position))
                     : part.items.push_back(isShort ? context.integer(position) : list->items.at(position));
        }
        return isString ? context.text(part.text) : context.keep(std::move(part));
    }
    Operand slice{Kind::Slice, length, isString ? Kind::Letter : Kind::Unset, start};
    slice.step = step;
    if (list != nullptr && list->kind == Kind::Slice) {
        slice.offset = builder.sum(list->offset, builder.product(start, list->step));
        slice.step = builder.product(step, list->step);
        slice.depth = list->depth;
        slice.items = list->items;
    } else if (list != nullptr) {
        slice.items = {list->kind == Kind::List ? &indexable(context, *list) : list};
    }
    return context.keep(std::move(slice));
}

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
    case Kind::Record:
        return context.builder.integer(static_cast<int64_t>(container.items.size()));
    case Kind::Table:
    case Kind::Slice:
        return container.value;
    case Kind::Map:
        return lengthOf(context, *container.items[0]);
    case Kind::Union:
        return byCases(context, container,
                       [&](const Operand& each) { return context.scalar(Kind::Int, lengthOf(context, each)); })
            ->value;
    case Kind::Private:
        return context.builder.integer(container.shape.front());
    case Kind::Shared:
        return context.arrays[container.id].lengths[container.depth];
    default:
        context.refuse({"This is ", describe(container), ", which has no elements; index an array or a string"});
    }
}

const Operand* countOf(Context& context, const Operand& container, bool isOfString)
{
    if (container.kind == Kind::Union) {
        return byCases(context, container, [&](const Operand& each) { return countOf(context, each, isOfString); });
    }
    if (isOfString && container.kind == Kind::Int && !context.caller->isStrict()) {
        return countOf(context, *concatenated(context, {&container}), true);
    }
    if (isOfString ? !container.isString() : !container.isArray()) {
        context.refuse({isOfString ? "strlen() takes a string" : "count() takes an array", ", but is given ",
                        describe(container)});
    }
    return context.scalar(Kind::Int, lengthOf(context, container));
}

ValueId indexFrom(Context& context, const Operand& key)
{
    if (key.kind == Kind::Union) {
        return byCases(context, key,
                       [&](const Operand& each) { return context.scalar(Kind::Int, indexFrom(context, each)); })
            ->value;
    }
    refuseNumber(context, key, "an index");
    // PHP drops a fraction, so a float32 could mean the element before the one that PHP takes.
    const bool isInexact = key.kind == Kind::Float && (context.real != Type::Float64 || context.narrows);
    if (key.kind < Kind::Bool || key.kind > Kind::Mixed || isInexact) {
        context.refuse({"An index must be an int, or a result of floor(), ceil(), round() or /, but this is ",
                        describe(key), key.isFloat() || key.isString() ? "; cast it with (int)" : ""});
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
        const bool isRow = context.launch.options.takesRows && context.arrays[container.id].probe == 1;
        for (uint32_t depth = isRow ? 1 : 0; depth < container.depth; ++depth) {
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
    if (container.kind == Kind::List && builder.isConstant(index) &&
        builder.within(index, lengthOf(context, container)) == builder.boolean(true)) {
        return container.items[builder[index].integer];
    }
    const Operand& list = indexable(context, container);
    switch (list.kind) {
    case Kind::Union:
        return byCases(context, list, [&](const Operand& each) {
            if (lengthOf(context, each) == builder.integer(0)) {
                context.fail({FaultKind::OutOfRange, "the array"}, index);
            }
            return elementAt(context, each, index);
        });
    case Kind::Table: {
        auto column = list.columns.begin();
        return withLeaves(
            context, list.items[0], [&column] { return *column++; }, builder.sum(list.offset, index));
    }
    case Kind::Slice:
        return elementOfSlice(context, list, index);
    case Kind::Column:
        return elementOfColumn(context, list, index);
    default:
        break;
    }
    Operand row = rowAt(context, list, index);
    if (row.kind == Kind::Private && row.shape.empty()) {
        Operand number{row.element};
        for (size_t part = 0; part < number.partCount(); ++part) {
            number.part(part) = extract(builder, row.part(part), row.offset);
        }
        return context.keep(std::move(number));
    }
    return row.kind == Kind::Private || row.depth < context.arrays[row.id].lengths.size() ? context.keep(std::move(row))
                                                                                          : loaded(context, row);
}

Kind commonKind(Kind one, Kind other)
{
    if (one == other || one == Kind::Unset || other == Kind::Unset) {
        return one == Kind::Unset ? other : one;
    }
    if (!Operand{one}.isNumber() || !Operand{other}.isNumber()) {
        return Kind::Unusable;
    }
    if (one == Kind::Number || other == Kind::Number) {
        return Kind::Number;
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

ValueId packedValue(Context& context, const Operand& array, Kind element, size_t part)
{
    compiler::Builder& builder = context.builder;
    if (array.kind == Kind::Private) {
        Operand own = array;
        const size_t held = part < own.partCount() ? part : 0;
        own.part(held) = spanOf(builder, own.part(held), own.offset, static_cast<uint32_t>(countIn(own.shape)));
        return partOf(context, own, element, part);
    }
    requirePrivateRoom(context, countIn(packedFormOf(array).value_or(Operand()).shape));
    std::vector<ValueId> elements;
    addElements(context, array, element, part, elements);
    return arrayOf(context, typeOfPart(context, element, part), std::move(elements));
}

const Operand* packed(Context& context, const Operand& array)
{
    if (const auto known = context.tables.find(&array); known != context.tables.end()) {
        return known->second;
    }
    Operand form = packedFormOf(array).value_or(Operand());
    bool isConstant = true;
    for (size_t part = 0; part < form.partCount(); ++part) {
        form.part(part) = packedValue(context, array, form.element, part);
        isConstant = isConstant && compiler::isTable(context.builder.function, form.part(part));
    }
    form.offset = context.builder.integer(0);
    form.keepsLength = array.keepsLength;
    const Operand* made = context.keep(std::move(form));
    return isConstant && array.kind == Kind::List ? context.tables[&array] = made : made;
}

const Operand* withPacked(Context& context, const Operand& array, ValueId position, const Operand& value)
{
    Operand changed = array;
    changed.element = commonKind(array.element, packedFormOf(value).value_or(Operand()).element);
    const uint32_t length = context.builder[array.value].length;
    for (size_t part = 0; part < changed.partCount(); ++part) {
        const Type type = typeOfPart(context, changed.element, part);
        const ValueId old = valueOf(context, {partOf(context, array, changed.element, part), type, length});
        const ValueId inserted = value.isScalar() ? partOf(context, value, changed.element, part)
                                                  : packedValue(context, value, changed.element, part);
        changed.part(part) =
            inserted != none ? context.builder.addArray(Op::Insert, type, length, {old, position, inserted}) : old;
    }
    return context.keep(std::move(changed));
}

const Operand* privateCopyOf(Context& context, const Operand& array)
{
    const int64_t length = context.knownInteger({Kind::Int, lengthOf(context, array)}, "The length of a list");
    requirePrivateRoom(context, static_cast<size_t>(length));
    context.countTowardLimit(static_cast<size_t>(length));
    Operand list{Kind::List};
    list.keepsLength = true;
    for (int64_t at = 0; at < length; ++at) {
        const Operand* item = elementAt(context, array, context.builder.integer(at));
        list.items.push_back(item->kind == Kind::Shared ? privateCopyOf(context, *item) : item);
    }
    return bounded(context, std::move(list));
}

const Operand* bounded(Context& context, Operand holder, bool mayHaveGrown)
{
    size_t count = 0;
    if (mayHaveGrown && !isSmall(holder, maxDimensions, count)) {
        context.refuseSize({"A private array has at most ", maxPrivateElements, " elements in ", maxDimensions,
                            " dimensions; pass a Buffer or a list as an argument"});
    }
    return context.keep(std::move(holder));
}

const Operand* filled(Context& context, int64_t count, const Operand& item)
{
    compiler::Builder& builder = context.builder;
    std::optional<Operand> form = packedFormOf(item);
    if (!form || count <= 0) {
        return count == 0 ? context.list({}) : nullptr;
    }
    requirePrivateRoom(context, static_cast<size_t>(count));
    form->shape.insert(form->shape.begin(), static_cast<uint32_t>(count));
    requirePrivateRoom(context, countIn(form->shape));
    for (size_t part = 0; part < form->partCount(); ++part) {
        const ValueId row = item.isScalar() ? item.part(part) : packedValue(context, item, form->element, part);
        if (builder[row].isArray() && builder[row].op != Op::Fill) {
            Operand rows = *context.list(std::vector(static_cast<size_t>(count), &item));
            rows.keepsLength = true;
            return bounded(context, std::move(rows));
        }
        form->part(part) = builder.addArray(Op::Fill, builder[row].type, static_cast<uint32_t>(countIn(form->shape)),
                                            {item.isScalar() ? row : builder[row].operands[0]});
    }
    form->offset = builder.integer(0);
    form->keepsLength = true;
    return context.keep(std::move(*form));
}

} // namespace rindow::opcodes
