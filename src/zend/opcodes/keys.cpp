// Finding the elements of any array by their keys.

#include "zend/opcodes/arrays.hpp"
#include "zend/opcodes/comparisons.hpp"
#include "zend/opcodes/numbers.hpp"
#include "zend/opcodes/places.hpp"
#include "zend/opcodes/values.hpp"

namespace rindow::opcodes {
namespace {

bool holdsIntegers(const Operand& list)
{
    const auto isInteger = [](const Operand* item) { return item->kind == Kind::Int; };
    if (list.kind == Kind::Slice) {
        return list.items.empty() || holdsIntegers(*list.items[0]);
    }
    return list.kind == Kind::List || list.kind == Kind::Table
               ? std::all_of(list.items.begin(), list.items.end(), isInteger)
               : list.element == Kind::Int;
}

bool mayHaveIntegerKeys(const Operand& array)
{
    const auto isInteger = [](const Key& key) { return std::holds_alternative<int64_t>(key); };
    return array.kind != Kind::Record || std::any_of(array.keys.begin(), array.keys.end(), isInteger);
}

ValueId positionInRecord(Context& context, const Operand& record, const Operand& key)
{
    compiler::Builder& builder = context.builder;
    if (const std::optional<Key> known = constantKey(context, key)) {
        return builder.integer(std::find(record.keys.begin(), record.keys.end(), *known) - record.keys.begin());
    }
    ValueId position = builder.integer(-1);
    for (size_t at = 0; at < record.keys.size(); ++at) {
        position = builder.select(identical(context, key, *context.key(record.keys[at])),
                                  builder.integer(static_cast<int64_t>(at)), position);
    }
    return position;
}

// A string that spells an int can only find an int key.
const Operand& keyFor(Context& context, const Operand& array, const Operand& key)
{
    return key.isString() && !mayHaveIntegerKeys(array) ? key : *asKey(context, key);
}

// Whether all its rows have one length and no element is null, so that a test of an index needs no branch.
bool isRectangular(const Operand& container)
{
    return container.kind == Kind::Lookup || container.kind == Kind::Shared || container.isString() ||
           (container.isArray() && packedFormOf(container));
}

const Operand* lookUpByIndex(Context& context, const Operand& container, const Operand& key)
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
    if (lookup.value == builder.boolean(false) || length == builder.integer(0)) {
        return context.null;
    }
    const bool isLast = sample.isString() ||
                        (sample.kind == Kind::Shared && sample.depth + 1 == context.arrays[sample.id].lengths.size());
    lookup.items[1] = isLast ? context.scalar(sample.isString() ? Kind::Letter : Kind::Int, builder.integer(0))
                             : elementAt(context, sample, builder.integer(0));
    lookup.items.push_back(context.scalar(Kind::Int, index));
    return context.keep(std::move(lookup));
}

} // namespace

std::optional<Key> constantKey(const Context& context, const Operand& key)
{
    if (key.kind == Kind::Text) {
        return key.text;
    }
    if ((key.kind != Kind::Int && key.kind != Kind::Letter) || !context.builder.isConstant(key.value)) {
        return std::nullopt;
    }
    const int64_t number = context.builder[key.value].integer;
    return key.kind == Kind::Int ? Key(number) : Key(std::string(1, static_cast<char>(number)));
}

const Operand* asKey(Context& context, const Operand& key)
{
    const auto isPlain = [&context](const Operand* each) {
        return each->kind == Kind::Text && asKey(context, *each) == each;
    };
    if (key.kind == Kind::Union) {
        return std::all_of(key.items.begin(), key.items.end(), isPlain)
                   ? &key
                   : byCases(context, key, [&](const Operand& each) { return asKey(context, each); });
    }
    if (!key.isString()) {
        return context.scalar(Kind::Int, indexFrom(context, key));
    }
    if (const std::optional<Key> known = constantKey(context, key)) {
        const auto& text = std::get<std::string>(*known);
        zend_ulong number = 0;
        return ZEND_HANDLE_NUMERIC_STR(text.c_str(), text.size(), number)
                   ? context.integer(static_cast<int64_t>(number))
                   : &key;
    }
    return &context.caller->library("_as_key", {&key});
}

const Operand* keysOf(Context& context, const Operand& array)
{
    compiler::Builder& builder = context.builder;
    if (array.kind == Kind::Map) {
        return array.items[1];
    }
    if (array.kind != Kind::Record && array.kind != Kind::List) {
        return sliceOf(context, nullptr, builder.integer(0), lengthOf(context, array), builder.integer(1));
    }
    std::vector<const Operand*> keys;
    for (size_t at = 0; at < array.items.size(); ++at) {
        keys.push_back(context.key(array.kind == Kind::Record ? array.keys[at] : Key(static_cast<int64_t>(at))));
    }
    return context.list(std::move(keys));
}

const Operand* valuesOf(Context& context, const Operand& array)
{
    return array.kind == Kind::Map ? array.items[0] : (array.kind == Kind::Record ? context.list(array.items) : &array);
}

const Operand* mapOf(Context& context, const Operand* values, const Operand* keys, ValueId topKey)
{
    Operand map{Kind::Map, topKey};
    map.items = {values, keys};
    return context.keep(std::move(map));
}

const Operand* asMap(Context& context, const Operand& array)
{
    compiler::Builder& builder = context.builder;
    if (array.kind == Kind::Map) {
        return &array;
    }
    if (array.kind == Kind::Record || array.kind == Kind::List) {
        int64_t top =
            array.kind == Kind::List && !array.items.empty() ? static_cast<int64_t>(array.items.size()) - 1 : INT64_MIN;
        for (const Key& key : array.keys) {
            top = std::holds_alternative<int64_t>(key) ? std::max(top, std::get<int64_t>(key)) : top;
        }
        return mapOf(context, valuesOf(context, array), keysOf(context, array), builder.integer(top));
    }
    const ValueId length = lengthOf(context, array);
    const ValueId top = builder.sum(length, builder.integer(-1));
    if (array.kind != Kind::Table && array.kind != Kind::Private) {
        return mapOf(context, &array, keysOf(context, array), top);
    }
    std::vector<ValueId> positions;
    for (int64_t at = 0; at < array.shape[0]; ++at) {
        positions.push_back(builder.integer(at));
    }
    Operand keys{Kind::Table, length, Kind::Unset, builder.integer(0), {array.shape[0]}};
    keys.items = {context.integer(0)};
    keys.columns = {arrayOf(context, Type::Int, std::move(positions))};
    return mapOf(context, &array, context.keep(std::move(keys)), top);
}

ValueId positionOf(Context& context, const Operand& array, const Operand& key)
{
    const auto positionOfCase = [&](const Operand& each) -> const Operand* {
        if (array.kind == Kind::Record) {
            return context.scalar(Kind::Int, positionInRecord(context, array, each));
        }
        if (array.kind != Kind::Map) {
            return each.kind == Kind::Int ? &each : context.integer(-1);
        }
        if (each.kind == Kind::Int && array.items.size() > 2) {
            return &context.caller->library("_bisect", {array.items[2], array.items[3], &each});
        }
        return each.kind == Kind::Int && holdsIntegers(*array.items[1])
                   ? &context.caller->library("_find_integer",
                                              {array.items[1], &each, context.scalar(Kind::Int, array.value)})
                   : &context.caller->library("_find", {array.items[1], &each});
    };
    return (array.kind == Kind::Map ? positionOfCase(key) : byCases(context, key, positionOfCase))->value;
}

ValueId hasKey(Context& context, const Operand& array, const Operand& key)
{
    return testCases(context, array, [&](const Operand& each) {
        const ValueId length = countOf(context, each, false)->value;
        return length == context.builder.integer(0)
                   ? context.builder.boolean(false)
                   : context.builder.within(positionOf(context, each, keyFor(context, each, key)), length);
    });
}

const Operand* readElement(Context& context, const Operand& container, const Operand& key, std::string_view name)
{
    compiler::Builder& builder = context.builder;
    const bool splitsKey = key.kind == Kind::Union && container.kind == Kind::Record;
    if (container.kind == Kind::Union || splitsKey) {
        return byCases(context, splitsKey ? key : container, [&](const Operand& each) {
            return readElement(context, splitsKey ? container : each, splitsKey ? each : key, name);
        });
    }
    const Operand& values = *valuesOf(context, container);
    const ValueId length = lengthOf(context, values);
    const bool isByKey =
        container.hasKeys() || (key.isString() && container.isArray() && container.kind != Kind::Shared);
    const Operand& wanted = isByKey ? keyFor(context, container, key) : key;
    ValueId position = none;
    if (isByKey) {
        position = positionOf(context, container, wanted);
        const std::optional<Key> known = constantKey(context, wanted);
        const bool isName = known && std::holds_alternative<std::string>(*known);
        Fault fault = Context::thrown("OutOfRangeException", {name, " has no such key"});
        if (wanted.kind == Kind::Int || isName) {
            fault.text = join({name, " has no key ", isName ? join({"'", std::get<std::string>(*known), "'"}) : "%d"});
            fault.isFormat = !isName;
        }
        const ValueId reported = wanted.kind == Kind::Int ? wanted.value : builder.integer(0);
        const ValueId exists = builder.within(position, length);
        if (exists == builder.boolean(false) || length == builder.integer(0)) {
            context.fail(std::move(fault), reported);
        }
        if (exists != builder.boolean(true)) {
            builder.addChecked(Op::CheckThat, Type::Int, {reported, exists}, std::move(fault));
            position = checkedIndex(context, values, position, name);
        }
    } else {
        const ValueId index = indexFrom(context, key);
        position = checkedIndex(context, values, index, name);
        if (length == builder.integer(0)) {
            // Nothing is known of its elements, and only an item without checks gets this far.
            context.fail({FaultKind::OutOfRange, std::string(name)}, index);
        }
    }
    const Operand* element = &usable(context, elementAt(context, values, position), join({name, "[]"}));
    if (element->kind == Kind::Private) {
        Operand row = *element;
        row.text = join({name, "[]"});
        element = context.keep(std::move(row));
    }
    return element;
}

const Operand* lookUp(Context& context, const Operand& container, const Operand& key)
{
    const bool splitsKey = key.kind == Kind::Union && container.kind != Kind::Map && container.kind != Kind::Union;
    if (container.kind == Kind::Union || splitsKey) {
        return byCases(context, splitsKey ? key : container, [&](const Operand& each) {
            return foundOrNull(context, *lookUp(context, splitsKey ? container : each, splitsKey ? each : key));
        });
    }
    const bool isKnown = container.kind == Kind::List && constantKey(context, key);
    if (!isKnown && isRectangular(container) && (!key.isString() || container.isString())) {
        return lookUpByIndex(context, container, key);
    }
    if (container.kind == Kind::Lookup) {
        return lookUp(context, *foundOrNull(context, container), key);
    }
    if (classOf(context, container) != nullptr) {
        lengthOf(context, container);
    }
    if (!container.isArray()) {
        return context.null;
    }
    const Operand& values = *valuesOf(context, container);
    const ValueId length = lengthOf(context, values);
    if (length == context.builder.integer(0)) {
        return context.null;
    }
    const ValueId position = positionOf(context, container, keyFor(context, container, key));
    return either(
        context, context.builder.within(position, length),
        [&] { return &usable(context, elementAt(context, values, position), "The element"); },
        [&] { return context.null; });
}

const Operand* foundBy(Context& context, const Operand& lookup)
{
    const Operand* found = lookup.items[0];
    for (size_t step = 2; step < lookup.items.size(); ++step) {
        found = elementAt(context, *found, lookup.items[step]->value);
    }
    return found;
}

const Operand* foundOrNull(Context& context, const Operand& lookup)
{
    return lookup.kind != Kind::Lookup
               ? &lookup
               : either(
                     context, lookup.value, [&] { return foundBy(context, lookup); }, [&] { return context.null; });
}

} // namespace rindow::opcodes
