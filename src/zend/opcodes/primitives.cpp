// What the library cannot say in PHP: views of arrays and strings, which copy nothing.

#include "zend/opcodes/arrays.hpp"
#include "zend/opcodes/numbers.hpp"
#include "zend/opcodes/places.hpp"
#include "zend/opcodes/values.hpp"
#include "zend/printing.hpp"

namespace rindow::opcodes {
namespace {

using Arguments = std::vector<const Operand*>;

// A longer array is mapped by a loop.
constexpr size_t maxUnrolledCalls = 16;

Operand wholeSliceOf(Context& context, const Operand& list)
{
    compiler::Builder& builder = context.builder;
    if (list.kind == Kind::Slice) {
        return list;
    }
    Operand slice{Kind::Slice, lengthOf(context, list), Kind::Unset, builder.integer(0)};
    slice.step = builder.integer(1);
    slice.items = {list.kind == Kind::List ? &indexable(context, list) : copyOf(context, &list, true)};
    return slice;
}

// (list or string, start, length, step)
const Operand* slice(Context& context, const Arguments& given)
{
    return sliceOf(context, copyOf(context, given[0], true), given[1]->value, given[2]->value, given[3]->value);
}

// (start, length, step)
const Operand* countUp(Context& context, const Arguments& given)
{
    return sliceOf(context, nullptr, given[0]->value, given[1]->value, given[2]->value);
}

// (list, length), which stays a list of the item's own.
const Operand* shortened(Context& context, const Arguments& given)
{
    compiler::Builder& builder = context.builder;
    const Operand& list = *writable(context, *given[0]);
    if (list.kind == Kind::List && builder.isConstant(given[1]->value)) {
        return sliceOf(context, &list, builder.integer(0), given[1]->value, builder.integer(1));
    }
    const Operand* form = tableFormOf(context, list, 1);
    Operand table = form != nullptr ? *inForm(context, list, form) : list;
    table.value = given[1]->value;
    return context.keep(std::move(table));
}

// (list, position, value) is `$list[$position] = $value` for a position that the list has, and so needs no keys.
const Operand* put(Context& context, const Arguments& given)
{
    const Operand* list = given[0];
    if (lengthOf(context, *list) == context.builder.integer(0)) {
        return list;
    }
    return withValueAt(context, *list, checkedIndex(context, *list, given[1]->value, "the array"), given[2]);
}

// (string) gives the list of its bytes, and (list of bytes) the string.
const Operand* bytes(Context& context, const Arguments& given)
{
    const bool isString = given[0]->isString();
    if (lengthOf(context, *given[0]) == context.builder.integer(0)) {
        return isString ? context.list({}) : context.text("");
    }
    Operand made = wholeSliceOf(context, *given[0]);
    made.element = isString ? Kind::Unset : Kind::Letter;
    made.message = nullptr;
    return context.keep(std::move(made));
}

// (string, whether in upper case)
const Operand* inCase(Context& context, const Arguments& given)
{
    const bool isUpper = given[1]->value == context.builder.boolean(true);
    if (const zend::Value known = constantOf(context, *given[0])) {
        return context.literal(zend::callBuiltIn(isUpper ? "strtoupper" : "strtolower", {known.get()}).get());
    }
    Operand made = wholeSliceOf(context, *given[0]);
    made.element = Kind::Letter;
    made.depth = static_cast<uint32_t>(isUpper ? LetterCase::Upper : LetterCase::Lower);
    made.message = nullptr;
    return given[0]->kind == Kind::Letter ? elementAt(context, made, context.builder.integer(0))
                                          : context.keep(std::move(made));
}

// (callback, array) maps a short array call by call, so that each element keeps its own type. Null for any other.
const Operand* mapEach(Context& context, const Arguments& given)
{
    const Operand& array = *given[1];
    const bool isRow = array.kind == Kind::Private && array.shape[0] <= maxUnrolledCalls;
    if (!isRow && ((array.kind != Kind::List && array.kind != Kind::Record) || array.items.size() > maxUnrolledCalls)) {
        return context.null;
    }
    Operand mapped = isRow ? Operand{Kind::List} : array;
    mapped.items.resize(isRow ? array.shape[0] : array.items.size(), context.null);
    const Operand& values = *valuesOf(context, array);
    for (size_t at = 0; at < mapped.items.size(); ++at) {
        const Operand* item = elementAt(context, values, context.builder.integer(static_cast<int64_t>(at)));
        mapped.items[at] = &context.caller->invoke(*given[0], {&usable(context, item, "An element")});
    }
    return bounded(context, std::move(mapped));
}

// (name, constants...) is what that function of the running PHP gives.
const Operand* asked(Context& context, const Arguments& given)
{
    std::vector<zend::Value> values;
    std::vector<const zval*> arguments;
    values.reserve(given.size());
    for (size_t at = 1; at < given.size(); ++at) {
        arguments.push_back(values.emplace_back(constantOf(context, *given[at])).get());
    }
    return context.literal(zend::callBuiltIn(given[0]->text, arguments).get());
}

struct Primitive {
    std::string_view name;
    const Operand* (*translate)(Context&, const Arguments&);
    // Its first argument must not be a Union.
    bool inspectsFirst;
};

const Primitive primitives[] = {
    {"_slice", slice, true},
    {"_count_up", countUp, false},
    {"_shortened", shortened, true},
    {"_put", put, true},
    {"_bytes", bytes, true},
    {"_text", bytes, true},
    {"_in_case", inCase, true},
    {"_map_each", mapEach, false},
    {"_asked", asked, false},
    {"_writable", [](Context& context, const Arguments& given) { return writable(context, *given[0]); }, true},
    {"_has_keys",
     [](Context& context, const Arguments& given) {
         return context.boolean(context.builder.boolean(given[0]->hasKeys()));
     },
     true},
    // (values, keys, the greatest int key)
    {"_keyed",
     [](Context& context, const Arguments& given) { return mapOf(context, given[0], given[1], given[2]->value); },
     false},
    {"_top_key",
     [](Context& context, const Arguments& given) {
         return context.scalar(Kind::Int, asMap(context, *given[0])->value);
     },
     true},
    {"_refuse", [](Context& context, const Arguments& given) -> const Operand* { context.refuse({given[0]->text}); },
     false},
};

} // namespace

const Operand* callPrimitive(Context& context, std::string_view name, const Arguments& arguments)
{
    const Primitive* found = std::find_if(std::begin(primitives), std::end(primitives),
                                          [name](const Primitive& each) { return each.name == name; });
    if (found == std::end(primitives)) {
        context.refuse({"This needs ", name, "(), which is disabled"});
    }
    return byCases(context, found->inspectsFirst ? *arguments[0] : *context.null, [&](const Operand& first) {
        Arguments narrowed = arguments;
        narrowed[0] = found->inspectsFirst ? &first : narrowed[0];
        return found->translate(context, narrowed);
    });
}

} // namespace rindow::opcodes
