#include "zend/opcodes/places.hpp"

#include "compiler/passes/bounds.hpp"
#include "compiler/passes/storage.hpp"
#include "zend/opcodes/arrays.hpp"
#include "zend/opcodes/numbers.hpp"
#include "zend/opcodes/values.hpp"

namespace rindow::opcodes {
namespace {

// Up to this length, a list is cheap to lay out anew wherever a variable indexes it.
constexpr size_t maxLooseListLength = 4;

std::string nameAt(const Operand& reference, size_t depth)
{
    std::string name = reference.text;
    for (size_t done = 0; done < depth; ++done) {
        name += reference.items[done]->kind == Kind::Property ? "->" + reference.items[done]->text : "[]";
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
    const ValueId index = indexFrom(context, *reference.items[depth]);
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

// Whether PHP holds it as an array, which a write would copy.
bool isOfPhp(const Context& context, const Operand& array)
{
    const uint32_t probe = context.arrays[array.id].probe;
    return context.launch.findings[probe].form.kind == Form::Kind::List ||
           (probe == 1 && context.launch.options.takesRows);
}

void requireWritable(Context& context, const Operand& array)
{
    const std::string& name = context.builder.function.arrays[array.id].name;
    if (const uint32_t probe = context.arrays[array.id].probe; array.isPassedOn && isOfPhp(context, array)) {
        context.mustRepeat = context.retry.changedLists.insert(probe).second || context.mustRepeat;
    }
    if (array.isCopy) {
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

// Makes an array or an object anew, with another value at the end of a reference's keys.
class Write {
public:
    Write(Context& context, const Operand& reference, const Operand* value, bool exists)
        : context_(context), reference_(reference), keys_(reference.items), value_(value), exists_(exists)
    {
    }

    // `container` is null if it does not exist yet.
    const Operand* into(const Operand* container, size_t depth)
    {
        if (depth == keys_.size()) {
            return value_;
        }
        if (container != nullptr && container->kind == Kind::Union) {
            return byCases(context_, *container, [&](const Operand& each) { return into(&each, depth); });
        }
        const Operand& key = *keys_[depth];
        const bool isNew = container == nullptr || container->kind == Kind::Unset || container->kind == Kind::Null;
        const Operand& array = isNew ? *context_.list({}) : usable(context_, container, nameAt(reference_, depth));
        const auto change = [&](const Operand* old) { return into(old, depth + 1); };
        if (key.kind == Kind::Property) {
            const bool isLast = std::none_of(keys_.begin() + static_cast<ptrdiff_t>(depth) + 1, keys_.end(),
                                             [](const Operand* each) { return each->kind == Kind::Property; });
            return withProperty(context_, array, key, isLast, change);
        }
        if (array.kind == Kind::Shared && !array.isString() && !isOfPhp(context_, array)) {
            requireWritable(context_, array);
        }
        if (array.isString() && depth + 1 == keys_.size() && key.kind != Kind::Unset && !exists_) {
            return &context_.caller->library("_with_byte", {&array, &key, value_});
        }
        if (!array.isArray()) {
            context_.refuse(
                {nameAt(reference_, depth), " is ", describe(array), ", whose elements a kernel cannot write"});
        }
        if (key.kind == Kind::Unset) {
            return appended(context_, array, change(nullptr));
        }
        if (array.hasKeys() || (!exists_ && growsAt(context_, array, key))) {
            return withEntry(context_, array, key, change);
        }
        const ValueId position = stepOf(context_, reference_, depth, array);
        if (const Operand* changed = intoRows(array, position, depth)) {
            return changed;
        }
        return withValueAt(context_, array, position,
                           depth + 1 == keys_.size() ? value_ : change(elementAt(context_, array, position)));
    }

private:
    // Writes through several indexes of a rectangular array at once, which copies no row. Null if it is none such.
    const Operand* intoRows(const Operand& array, ValueId position, size_t depth)
    {
        const std::optional<Operand> own =
            array.kind == Kind::List && context_.builder.isConstant(position) ? std::nullopt : packedFormOf(array);
        const std::optional<Operand> form = packedFormOf(*value_);
        const auto indexes = static_cast<ptrdiff_t>(keys_.size() - depth);
        if (!own || !form || own->shape.size() != indexes + form->shape.size() || countIn(own->shape) == 0 ||
            !std::equal(form->shape.begin(), form->shape.end(), own->shape.begin() + indexes) ||
            commonKind(own->element, form->element) == Kind::Unusable ||
            !std::all_of(keys_.end() - indexes + 1, keys_.end(),
                         [](const Operand* key) { return key->isScalar() && !key->isString(); })) {
            return nullptr;
        }
        const Operand& whole = *packed(context_, array);
        Operand place = rowAt(context_, whole, position);
        while (++depth < keys_.size()) {
            if (!exists_ && growsAt(context_, place, *keys_[depth])) {
                return nullptr;
            }
            place = rowAt(context_, place, stepOf(context_, reference_, depth, place));
        }
        return withPacked(context_, whole, place.offset, *value_);
    }

    Context& context_;
    const Operand& reference_;
    const std::vector<const Operand*>& keys_;
    const Operand* value_;
    const bool exists_;
};

// A method that is called on a variable's object works on that variable.
void refuseIfObjectIsLent(const Context& context, const Operand& reference)
{
    const auto check = [&](const Operand* held) {
        if (held->kind == Kind::Reference && held->element == Kind::Instance && held->id == reference.id) {
            context.refuse(
                {reference.text, " is replaced while a method of its object is being called; use another variable"});
        }
    };
    std::for_each(context.state.variables.begin(), context.state.variables.end(), check);
    for (const Call& call : context.state.calls) {
        std::for_each(call.callee->items.begin(), call.callee->items.end(), check);
    }
}

// Prepares a value for a variable. A row is copied out of its array, which can then change in place, and a long list is
// packed.
const Operand* settled(Context& context, const Operand* value)
{
    const compiler::Builder& builder = context.builder;
    if (value->kind == Kind::Private) {
        return compiler::isTable(builder.function, value->value) ? value : packed(context, *value);
    }
    // Packing would make the type of each element unknown, if there are ints among floats.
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

const Operand& usable(Context& context, const Operand* operand, const std::string& name)
{
    if (operand->kind == Kind::Unusable && operand->element == Kind::Null && !context.retry.tracksUnset) {
        context.retry.tracksUnset = context.mustRepeat = true;
    }
    if (operand->kind == Kind::Unset || operand->kind == Kind::Unusable) {
        context.refuse({name, " ",
                        operand->kind == Kind::Unset
                            ? "is not defined here; give it a value first, or capture it with `use`"
                            : operand->text});
    }
    const auto isUnset = [](const Operand* each) { return each->kind == Kind::Unset; };
    if (operand->kind != Kind::Union || std::none_of(operand->items.begin(), operand->items.end(), isUnset)) {
        return *operand;
    }
    const Fault fault = Context::thrown(
        "Error", {name, " is not defined here; give it a value before the if or the loop that sets it"});
    if (operand->items.size() == 1) {
        context.fail(fault);
    }
    const ValueId tag = context.builder.integer(std::find_if(operand->items.begin(), operand->items.end(), isUnset) -
                                                operand->items.begin());
    context.builder.addChecked(Op::CheckThat, Type::Int,
                               {tag, context.builder.negation(isEqual(context, operand->value, tag))}, fault);
    return *withoutCase(context, *operand, Kind::Unset);
}

const Operand* readProperty(Context& context, const Operand& object, const Operand& property)
{
    return byCases(context, object, [&](const Operand& each) {
        const Operand* value = propertyOf(context, each, property);
        const std::string name = each.kind == Kind::Object
                                     ? join({each.text, "->", property.text})
                                     : join({zend::view(classOf(context, each)->name), "::$", property.text});
        if (value->kind == Kind::Unset) {
            context.refuse({name,
                            " is not an initialised property that can be read from here without __get() or a hook; "
                            "read it into a variable before run()"});
        }
        return &usable(context, value, name);
    });
}

const Operand* valueAt(Context& context, const Operand& reference)
{
    const Operand* value = &usable(context, context.state.variables[reference.id], reference.text);
    for (size_t depth = 0; depth < reference.items.size(); ++depth) {
        const Operand& key = *reference.items[depth];
        if (value->kind == Kind::Shared && key.kind == Kind::Int) {
            value = elementAt(context, *value, stepOf(context, reference, depth, *value));
        } else {
            value = key.kind == Kind::Property ? readProperty(context, *value, key)
                                               : readElement(context, *value, key, nameAt(reference, depth));
        }
    }
    return value;
}

const Operand* elementOf(Context& context, const Operand& reference, const Operand& key)
{
    Operand element = reference;
    element.element = Kind::Unset;
    element.items.push_back(&key);
    // The keys of the item's own arrays may be new, which shows when they are written.
    if (const Operand& root = *context.state.variables[reference.id];
        root.kind == Kind::Shared && !root.isString() && key.kind != Kind::Property) {
        const Operand& container = *valueAt(context, reference);
        if (key.kind == Kind::Unset || key.isString()) {
            requireWritable(context, *context.state.variables[reference.id]);
            context.refuse({reference.text, " keeps its length and has no other keys; write to an index"});
        }
        element.items.back() = context.scalar(Kind::Int, checkedIndex(context, container, indexFrom(context, key),
                                                                      nameAt(reference, reference.items.size())));
    }
    return context.keep(std::move(element));
}

const Operand* copyOf(Context& context, const Operand* value, bool isKept)
{
    noteCopy(context, *value);
    if (value->kind == Kind::Union) {
        std::vector<const Operand*> cases = value->items;
        for (const Operand*& each : cases) {
            each = each->kind == Kind::Shared ? copyOf(context, each, true) : each;
        }
        return cases != value->items ? unionOf(context, std::move(cases), value->value) : value;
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
    if (root->kind != Kind::Shared || root->isString() || (reference.items.empty() && root->isCopy)) {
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
    if (value.kind == Kind::Union) {
        const Operand* number = byCases(context, value, [&](const Operand& each) {
            if (!each.isNumber() && each.kind != Kind::Bool) {
                storable(context, element, each, wraps);
            }
            return each.kind == Kind::Bool ? context.scalar(Kind::Int, builder.convert(each.value, Type::Int)) : &each;
        });
        return storable(context, element, *number, wraps);
    }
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
    } else if (value.kind == Kind::Mixed) {
        const ValueId rounded = widened(context, value.value);
        const ValueId fraction = builder.select(value.isInteger, builder.real(builder[rounded].type, 0), rounded);
        const ValueId whole =
            builder.addChecked(Op::CheckedWhole, Type::Int, {fraction}, fault, static_cast<uint32_t>(dtype.code));
        return storable(context, element, {Kind::Int, builder.select(value.isInteger, value.integer, whole)}, wraps);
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

void assign(Context& context, const Operand& reference, const Operand* value, bool exists)
{
    if (const std::optional<Operand> element = sharedElementAt(context, reference)) {
        const ValueId number = storable(context, *element, *value, false);
        context.builder.addAccess(Op::Store, Type::Void, element->id, {element->offset, number});
        return;
    }
    checkWrite(context, reference);
    value = settled(context, copyOf(context, value, true));
    const Operand* old = context.state.variables[reference.id];
    if (reference.items.empty() && old->kind == Kind::Instance) {
        refuseIfObjectIsLent(context, reference);
    }
    value = Write(context, reference, value, exists).into(old, 0);
    nameAfter(context, *value, reference.text);
    context.state.variables[reference.id] = value;
}

} // namespace rindow::opcodes
