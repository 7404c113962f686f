#include "zend/opcodes/places.hpp"

#include "compiler/passes/bounds.hpp"
#include "compiler/passes/storage.hpp"
#include "zend/opcodes/arrays.hpp"
#include "zend/opcodes/numbers.hpp"

namespace rindow::opcodes {
namespace {

// Up to this length, a list is cheap to lay out anew wherever a variable indexes it.
constexpr size_t maxLooseListLength = 4;

std::string nameAt(const Operand& reference, size_t depth)
{
    std::string name = reference.text;
    for (size_t done = 0; done < depth; ++done) {
        name += "[]";
    }
    return name;
}

void nameAfter(Context& context, const Operand& value, const std::string& variable)
{
    compiler::Function& function = context.builder.function;
    if (value.value != none && function[value.value].name == none) {
        function[value.value].name = static_cast<uint32_t>(function.names.size());
        function.names.push_back(variable);
    }
}

// The array may have been replaced since the reference was made, so its indexes are checked at each use.
ValueId stepOf(Context& context, const Operand& reference, size_t depth, const Operand& container)
{
    const ValueId index = reference.items[depth]->value;
    const Instruction& made = context.builder[index];
    const bool isChecked = made.op == Op::CheckIndex && made.operands[1] == lengthOf(context, container);
    return isChecked ? index : checkedIndex(context, container, index, nameAt(reference, depth));
}

bool holdsCopy(const Operand* operand, uint32_t array, bool countsAll)
{
    if (operand == nullptr) {
        return false;
    }
    if (operand->kind == Kind::Cursor) {
        return holdsCopy(operand->items[0], array, true);
    }
    return operand->kind == Kind::Shared && operand->id == array && (countsAll || operand->isCopy);
}

void requireWritable(Context& context, const Operand& array)
{
    const std::string& name = context.builder.function.arrays[array.id].name;
    if (const uint32_t probe = context.arrays[array.id].probe;
        array.isPassedOn && context.launch.findings[probe].form.kind == Form::Kind::List) {
        context.mustRepeat = context.retry.changedLists.insert(probe).second || context.mustRepeat;
    }
    if (array.isCopy || array.isString()) {
        context.refuse({"The kernel writes to ", name,
                        ", which it holds by value or has captured, so PHP would change only a copy; pass a "
                        "DeviceArray or a Buffer for "
                        "a parameter that is declared by reference, as in `array &$values`, or make a private array "
                        "with array_fill()"});
    }
    const State& state = context.state;
    const auto isCopy = [&](const Operand* operand) { return holdsCopy(operand, array.id, false); };
    if (std::any_of(state.variables.begin(), state.variables.end(), isCopy) ||
        std::any_of(state.temporaries.begin(), state.temporaries.end(),
                    [&](const auto& each) { return holdsCopy(each.second, array.id, true); }) ||
        std::any_of(state.calls.begin(), state.calls.end(), [&](const Call& call) {
            return std::any_of(call.arguments.begin(), call.arguments.end(), isCopy);
        })) {
        context.refuse({"The kernel writes to ", name,
                        " while PHP would hold a copy of it, in a foreach over it, a variable or a by-value argument; "
                        "use `for` with an index, or pass it by reference"});
    }
}

// In PHP a copy of an array shares an element that is a reference, and a new array lets go of it.
void refuseIfElementIsLent(const Context& context, FunctionRef<bool(const Operand&)> isAffected)
{
    const auto check = [&](const Operand* held) {
        if (held != nullptr && held->kind == Kind::Reference && !held->items.empty() && isAffected(*held)) {
            context.refuse({"An element of ", held->text,
                            " is passed by reference, so until that call ends the array cannot be copied, replaced or "
                            "gone through with foreach; pass the array and the index"});
        }
    };
    if (context.passesPrivateElements) {
        std::for_each(context.state.variables.begin(), context.state.variables.end(), check);
        for (const Call& call : context.state.calls) {
            std::for_each(call.arguments.begin(), call.arguments.end(), check);
        }
    }
}

bool isPartOf(const Operand& part, const Operand& array)
{
    return &part == &array || (part.kind == Kind::Private && part.value == array.value) ||
           (array.kind == Kind::List && std::any_of(array.items.begin(), array.items.end(),
                                                    [&part](const Operand* item) { return isPartOf(part, *item); }));
}

const Operand* withPrivateElement(Context& context, const Operand& array, const Operand& reference, size_t depth,
                                  const Operand& value)
{
    compiler::Builder& builder = context.builder;
    Operand changed = *packed(context, array);
    Operand place = changed;
    for (; depth < reference.items.size(); ++depth) {
        if (place.shape.empty()) {
            context.refuse({nameAt(reference, depth), " is a number, which has no elements"});
        }
        place = rowAt(context, place, stepOf(context, reference, depth, place));
    }
    const std::optional<Operand> form = packedFormOf(value);
    changed.element = form && form->shape == place.shape ? commonKind(changed.element, form->element) : Kind::Unusable;
    if (changed.element == Kind::Unusable) {
        context.refuse({reference.text,
                        " is indexed by a variable, so it must keep its shape and hold only numbers or only bools; it "
                        "cannot take ",
                        describe(value), " here"});
    }
    const Type type = context.typeOf(changed.element);
    const ValueId inserted =
        value.isScalar() ? builder.convert(value.value, type) : packedValue(context, value, changed.element);
    changed.value = builder.addArray(Op::Insert, type, builder[changed.value].length,
                                     {builder.convert(changed.value, type), place.offset, inserted});
    return context.keep(std::move(changed));
}

const Operand* withElement(Context& context, const Operand& container, const Operand& reference, size_t depth,
                           const Operand* value)
{
    if (depth == reference.items.size()) {
        return value;
    }
    if (container.kind != Kind::List && container.kind != Kind::Private) {
        context.refuse({nameAt(reference, depth), " is ", describe(container),
                        ", whose elements a kernel cannot write; make a private array with array_fill()"});
    }
    const ValueId index = container.kind == Kind::List ? stepOf(context, reference, depth, container) : none;
    if (index == none || !context.builder.isConstant(index)) {
        return withPrivateElement(context, container, reference, depth, *value);
    }
    context.countTowardLimit(container.items.size() / 64);
    Operand changed = container;
    const Operand*& item = changed.items[context.builder[index].integer];
    item = withElement(context, *item, reference, depth + 1, value);
    return value->kind == Kind::List ? bounded(context, std::move(changed)) : context.keep(std::move(changed));
}

// Prepares a value for a variable. A row is copied out of its array, which can then change in place, and a long list is
// packed.
const Operand* settled(Context& context, const Operand* value)
{
    const compiler::Builder& builder = context.builder;
    if (value->kind == Kind::Private) {
        return compiler::isTable(builder.function, value->value) ? value : packed(context, *value);
    }
    // Packing would turn the ints among floats into floats.
    const std::optional<Operand> form = value->kind == Kind::List ? packedFormOf(*value) : std::nullopt;
    const size_t count = form && form->element != Kind::Mixed ? countIn(form->shape) : 0;
    return count > maxLooseListLength && count <= maxPrivateElements ? packed(context, *value) : value;
}

ValueId storableFloat(Context& context, const cl::DType& dtype, const Operand& value, Fault fault)
{
    compiler::Builder& builder = context.builder;
    const auto code = static_cast<uint32_t>(dtype.code);
    if (dtype.code == cl::DTypeCode::Float64) {
        return builder.convert(value.value, Type::Float64);
    }
    ValueId number = builder.convert(value.value, context.real);
    // In a kernel of float32 any step may reach infinity, so a store may too.
    const bool mayOverflow =
        dtype.code == cl::DTypeCode::Float16 || (context.real == Type::Float64 && !context.narrows && value.isFloat());
    if (mayOverflow && !(builder.isConstant(number) && std::fabs(builder[number].real) < cl::overflowLimitOf(dtype))) {
        number = builder.addChecked(Op::CheckMagnitude, context.real, {number}, std::move(fault), code);
    }
    return dtype.code == cl::DTypeCode::Float16 ? number : builder.convert(number, Type::Float32);
}

} // namespace

const Operand& usable(const Context& context, const Operand* operand, const std::string& name)
{
    if (operand->kind == Kind::Unset || operand->kind == Kind::Unusable) {
        context.refuse({name, " ",
                        operand->kind == Kind::Unset
                            ? "is not defined here; give it a value first, or capture it with `use`"
                            : operand->text});
    }
    return *operand;
}

const Operand* valueAt(Context& context, const Operand& reference)
{
    const Operand* value = &usable(context, context.state.variables[reference.id], reference.text);
    for (size_t depth = 0; depth < reference.items.size(); ++depth) {
        value = &usable(context, elementAt(context, *value, stepOf(context, reference, depth, *value)),
                        nameAt(reference, depth + 1));
    }
    return value;
}

const Operand* elementOf(Context& context, const Operand& reference, const Operand& key)
{
    const Operand& container = *valueAt(context, reference);
    Operand element = reference;
    const ValueId index =
        checkedIndex(context, container, indexFrom(context, key), nameAt(reference, reference.items.size()));
    element.items.push_back(context.scalar(Kind::Int, index));
    return context.keep(std::move(element));
}

const Operand* copyOf(Context& context, const Operand* value, bool isKept)
{
    if (value->kind == Kind::List || value->kind == Kind::Private) {
        refuseIfElementIsLent(context,
                              [&](const Operand& lent) { return isPartOf(*value, *context.state.variables[lent.id]); });
    }
    if (value->kind != Kind::Shared) {
        return value;
    }
    if (context.retry.changedLists.count(context.arrays[value->id].probe) != 0) {
        return privateCopyOf(context, *value);
    }
    if (auto& where = context.arrays[value->id].copiedAt; isKept && !where) {
        where = context.builder.location;
    }
    Operand copy = *value;
    copy.isCopy = copy.isPassedOn = true;
    return value->isPassedOn ? value : context.keep(std::move(copy));
}

std::optional<Operand> sharedElementAt(Context& context, const Operand& reference)
{
    const Operand* root = reference.kind == Kind::Reference ? context.state.variables[reference.id] : context.null;
    if (root->kind != Kind::Shared || (reference.items.empty() && root->isCopy)) {
        return std::nullopt;
    }
    requireWritable(context, *root);
    if (root->depth + reference.items.size() != context.arrays[root->id].lengths.size()) {
        context.refuse(
            {"A kernel writes ", reference.text, " one element at a time; it cannot replace the array or a row of it"});
    }
    Operand element = *root;
    for (size_t depth = 0; depth < reference.items.size(); ++depth) {
        element = rowAt(context, element, stepOf(context, reference, depth, element));
    }
    return element;
}

ValueId storable(Context& context, const Operand& element, const Operand& value, bool wraps)
{
    compiler::Builder& builder = context.builder;
    const compiler::Array& array = builder.function.arrays[element.id];
    const cl::DType& dtype = *array.dtype;
    Fault fault{FaultKind::DoesNotFit, array.name, {}, &dtype};
    if (!value.isNumber() && value.kind != Kind::Bool) {
        context.refuse({array.name, " holds numbers, and cannot take ", describe(value)});
    }
    if (dtype.isFloating()) {
        return storableFloat(context, dtype, value, std::move(fault));
    }
    const bool isRatio = builder[value.value].op == Op::Ratio;
    if (isRatio) {
        const ValueId rest = builder.add(Op::Remainder, Type::Int, builder[value.value].operands);
        builder.addChecked(Op::CheckThat, context.real,
                           {value.value, builder.add(Op::Equal, Type::Bool, {rest, builder.integer(0)})}, fault);
    } else if (value.isFloat() &&
               (builder[value.value].op != Op::Convert || quotientIn(context, value.value) == none)) {
        return builder.addChecked(Op::CheckedWhole, Type::Int, {widened(context, value.value)}, std::move(fault),
                                  static_cast<uint32_t>(dtype.code));
    }
    const ValueId number = toInt(context, value, "stored");
    const compiler::Interval fits = compiler::boundsOfDType(dtype);
    if (wraps || dtype.size == sizeof(int64_t) || (builder.isConstant(number) && fits.holds(builder[number].integer))) {
        return number;
    }
    return builder.addChecked(Op::CheckBetween, Type::Int,
                              {number, builder.integer(fits.low), builder.integer(fits.high)}, std::move(fault));
}

void assign(Context& context, const Operand& reference, const Operand* value)
{
    if (const std::optional<Operand> element = sharedElementAt(context, reference)) {
        const ValueId number = storable(context, *element, *value, false);
        context.builder.addAccess(Op::Store, Type::Void, element->id, {element->offset, number});
        return;
    }
    refuseIfElementIsLent(context, [&](const Operand& lent) {
        return lent.id == reference.id && lent.items.size() > reference.items.size();
    });
    value = settled(context, copyOf(context, value, true));
    if (!reference.items.empty()) {
        value = withElement(context, usable(context, context.state.variables[reference.id], reference.text), reference,
                            0, value);
    }
    nameAfter(context, *value, reference.text);
    context.state.variables[reference.id] = value;
}

} // namespace rindow::opcodes
