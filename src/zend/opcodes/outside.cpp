// The operands for what the probes find.

#include "cl/core/range.hpp"
#include "zend/opcodes/arrays.hpp"
#include "zend/opcodes/columns.hpp"
#include "zend/opcodes/values.hpp"

namespace rindow::opcodes {
namespace {

// Objects and references can hold each other in a ring.
constexpr uint32_t maxNesting = 12;
// From this length on, int keys are found by bisection.
constexpr size_t minSortedKeys = 32;
constexpr size_t maxLiteralLength = 1024;

Kind elementKindOf(const Form& form)
{
    if (form.kind == Form::Kind::String || form.isMixed) {
        return form.isMixed ? Kind::Mixed : Kind::Letter;
    }
    return form.dtype->isFloating() ? Kind::Float : (form.dtype->kind == cl::NumberKind::Bool ? Kind::Bool : Kind::Int);
}

uint32_t columnOf(Context& context, uint32_t probe, Derivation how, uint32_t which = 0)
{
    return context.probe({Probe::Kind::Column, 0, join({which}), probe, static_cast<uint32_t>(how)});
}

bool isTooDeep(const Context& context, uint32_t probe)
{
    uint32_t depth = 0;
    for (; context.retry.probes[probe].isOfPart(); probe = context.retry.probes[probe].owner) {
        ++depth;
    }
    return depth > maxNesting;
}

// The element of a column, from the columns that derive from it.
class ColumnReader {
public:
    ColumnReader(Context& context, const Operand& column, ValueId position)
        : context_(context), builder_(context.builder), probe_(column.id), name_(column.text), position_(position)
    {
    }

    const Operand* read()
    {
        using CaseKind = ElementCase::Kind;
        context_.countTowardLimit(4);
        const std::vector<ElementCase> cases = casesIn(Z_ARRVAL_P(context_.launch.findings[probe_].value.get()));
        if (cases.size() > 1) {
            const ValueId tag = at(derived(Derivation::Tags), position_)->value;
            const ValueId place = at(derived(Derivation::Positions), position_)->value;
            return choose(
                context_, cases.size(),
                [&](size_t way) { return isEqual(context_, tag, builder_.integer(static_cast<int64_t>(way))); },
                [&](size_t way) { return at(derived(Derivation::OfCase, static_cast<uint32_t>(way)), place); });
        }
        const zval* sample = cases.front().sample;
        switch (cases.front().kind) {
        case CaseKind::Null:
            return context_.null;
        case CaseKind::String:
            return span(Derivation::Bytes);
        case CaseKind::List:
            return span(Derivation::InnerValues);
        case CaseKind::Map: {
            const Operand* values = span(Derivation::InnerValues);
            const Operand* keys = span(Derivation::InnerKeys);
            return mapOf(context_, values, keys, at(derived(Derivation::TopKeys), position_)->value);
        }
        case CaseKind::Record:
            return withFields(formOfKeys(Z_ARRVAL_P(sample)), zend_hash_num_elements(Z_ARRVAL_P(sample)));
        case CaseKind::Object: {
            const auto slots = static_cast<uint32_t>(Z_OBJCE_P(sample)->default_properties_count);
            Operand object{Kind::Instance};
            object.id = layoutProbeOf(context_, probe_);
            object.isFrozen = true;
            return withFields(std::move(object), slots);
        }
        case CaseKind::Enum:
            return context_.outside(context_.probe({Probe::Kind::Element, 0, "", probe_, 0}), name_);
        default:
            return context_.unusable({"is a closure, a resource or an object of a built-in class in a long array or "
                                      "in a list of records; capture it in a variable of its own"});
        }
    }

private:
    const Operand& derived(Derivation how, uint32_t which = 0)
    {
        const Operand& column = *context_.outside(columnOf(context_, probe_, how, which), name_);
        return column.kind == Kind::Slice ? *column.items[0] : column;
    }

    const Operand* at(const Operand& column, ValueId position)
    {
        if (column.kind == Kind::Unset) {
            return context_.unusable({"is not initialised in each of the objects"});
        }
        return column.kind == Kind::Unusable ? &column : elementAt(context_, column, position);
    }

    const Operand* withFields(Operand holder, uint32_t count)
    {
        for (uint32_t field = 0; field < count; ++field) {
            holder.items.push_back(at(derived(Derivation::Field, field), position_));
        }
        return context_.keep(std::move(holder));
    }

    const Operand* span(Derivation how)
    {
        const Operand& starts = derived(Derivation::Starts);
        const Operand& all = derived(how);
        if (all.kind <= Kind::Unusable || starts.kind <= Kind::Unusable) {
            return at(all.kind <= Kind::Unusable ? all : starts, position_);
        }
        const ValueId start = at(starts, position_)->value;
        const ValueId end = at(starts, builder_.sum(position_, builder_.integer(1)))->value;
        // The limits change nothing, but show how long a list can get that is made from it.
        const ValueId longest = context_.lengthIn(probe_, longestPart, name_ + "_longest");
        ValueId length = builder_.add(Op::Subtract, Type::Int, {end, start});
        length = builder_.add(Op::Max, Type::Int, {length, builder_.integer(0)});
        return sliceOf(context_, &all, start, builder_.add(Op::Min, Type::Int, {length, longest}), builder_.integer(1));
    }

    Context& context_;
    compiler::Builder& builder_;
    const uint32_t probe_;
    const std::string name_;
    const ValueId position_;
};

} // namespace

const Operand& asLiteral(Context& context, const Operand& operand)
{
    const uint32_t probe = operand.kind == Kind::Shared && operand.isString() ? context.arrays[operand.id].probe : none;
    if (probe == none || context.launch.findings[probe].lengths[0] > maxLiteralLength) {
        return operand;
    }
    const uint32_t spelling = context.probe({Probe::Kind::Spelling, 0, "", probe});
    return *context.text(context.launch.findings[spelling].signature);
}

const Operand* elementOfColumn(Context& context, const Operand& column, ValueId position)
{
    return ColumnReader(context, column, position).read();
}

const Operand* Context::sharedArray(uint32_t probe, const std::string& name)
{
    const Finding& found = launch.findings[probe];
    const Form form = found.form;
    const bool isLocal = form.kind == Form::Kind::LocalMemory;
    Operand made{Kind::Shared, none, elementKindOf(form), builder.integer(0)};
    made.id = static_cast<uint32_t>(arrays.size());
    compiler::Array& array = builder.function.arrays.emplace_back(compiler::Array{name, form.dtype});
    array.precision = precisionOf(probe);
    if (form.kind == Form::Kind::List && array.dtype->isFloating() && real == Type::Float32) {
        array.dtype = &cl::dtypeOf(cl::DTypeCode::Float32);
    }
    if (array.dtype->code == cl::DTypeCode::Float64 && !launch.options.hasDouble) {
        refuse({name, " holds float64, which this device does not have; use DType::float32"});
    }
    retry.arrays.emplace_back(probe, name);
    SharedArray& shared = arrays.emplace_back();
    shared.probe = probe;
    size_t count = 1;
    for (uint32_t dimension = 0; dimension < form.dimensions; ++dimension) {
        shared.lengths.push_back(number({probe, dimension}, Type::Int, name + "_length",
                                        isLocal || (form.isEmpty && dimension + 1 == form.dimensions)));
        count = cl::saturatingMultiply(count, found.lengths[dimension]);
        if (form.isView) {
            shared.strides.push_back(number({probe, firstStridePart + dimension}, Type::Int, name + "_stride", false));
        }
    }
    if (form.isView) {
        made.offset = number({probe, offsetPart}, Type::Int, name + "_offset", false);
    }
    if (isLocal) {
        array.localLength = static_cast<uint32_t>(std::min<size_t>(count, INT32_MAX));
        useGroups();
    }
    bindings_.arrays.push_back(probe);
    if (form.isMixed) {
        const std::array<uint32_t, 2> parts{
            outside(columnOf(*this, probe, Derivation::Integers, form.dimensions), name)->id,
            outside(columnOf(*this, probe, Derivation::AreIntegers, form.dimensions), name)->id};
        arrays[made.id].parts = parts;
    }
    return keep(std::move(made));
}

const Operand* Context::outsideArray(uint32_t probe, const std::string& name)
{
    HashTable* array = Z_ARRVAL_P(launch.findings[probe].value.get());
    if (isTooDeep(*this, probe)) {
        return unusable({"lies too deep in arrays or objects; capture it in a variable of its own"});
    }
    if (launch.findings[probe].form.kind == Form::Kind::Record) {
        Operand record = formOfKeys(array);
        countTowardLimit(zend_hash_num_elements(array));
        for (uint32_t at = 0; at < zend_hash_num_elements(array); ++at) {
            const Key key = record.keys.empty() ? Key(int64_t{at}) : record.keys[at];
            const std::string* word = std::get_if<std::string>(&key);
            record.items.push_back(outside(this->probe({Probe::Kind::Element, 0, "", probe, at}),
                                           word != nullptr ? join({name, "['", *word, "']"})
                                                           : join({name, "[", std::get<int64_t>(key), "]"})));
        }
        return keep(std::move(record));
    }
    if (zend_array_is_list(array)) {
        Operand column{Kind::Column};
        column.id = probe;
        column.text = name;
        return sliceOf(*this, keep(std::move(column)), builder.integer(0), lengthIn(probe, countPart, name + "_length"),
                       builder.integer(1));
    }
    const auto derived = [&](Derivation how) { return outside(columnOf(*this, probe, how), name); };
    const Operand* values = derived(Derivation::Values);
    const Operand* keys = derived(Derivation::Keys);
    if (values->kind == Kind::Unusable || keys->kind == Kind::Unusable) {
        return values->kind == Kind::Unusable ? values : keys;
    }
    Operand map = *mapOf(*this, values, keys, lengthIn(probe, topKeyPart, name + "_top"));
    if (keys->kind == Kind::Shared && zend_hash_num_elements(array) >= minSortedKeys) {
        map.items.push_back(derived(Derivation::SortedKeys));
        map.items.push_back(derived(Derivation::SortedPositions));
    }
    return keep(std::move(map));
}

const Operand* Context::outside(uint32_t probe, const std::string& name)
{
    const Operand*& known = outside_[probe];
    if (known != nullptr) {
        return known;
    }
    const Finding& found = launch.findings[probe];
    const auto numberOf = [&](Kind kind) {
        uint32_t whole = probe;
        while (retry.probes[whole].kind == Probe::Kind::Element) {
            whole = retry.probes[whole].owner;
        }
        const bool isDefault = retry.probes[whole].kind == Probe::Kind::Slot &&
                               launch.findings[retry.probes[whole].owner].form.kind == Form::Kind::Class;
        const bool isFixed = isDefault || (retry.fixesConstants && retry.probes[probe].isOfConstant());
        const ValueId value = number({probe, none}, typeOf(kind), name, isFixed);
        return scalar(isFixed && kind == Kind::Float ? floatKindOf(builder[value].real) : kind, value);
    };
    switch (found.form.kind) {
    case Form::Kind::Missing:
        return known = unset;
    case Form::Kind::Unsupported:
        return known =
                   unusable({"is ", found.reason,
                             "; a kernel takes numbers, bools, strings, arrays, DeviceArrays, Buffers with a dtype, "
                             "objects and closures"});
    case Form::Kind::Null:
        return known = null;
    case Form::Kind::Bool:
        return known = numberOf(Kind::Bool);
    case Form::Kind::Int:
        return known = numberOf(Kind::Int);
    case Form::Kind::Float:
        return known = numberOf(Kind::Float);
    case Form::Kind::Function:
    case Form::Kind::BuiltIn:
        return known = callable(probe, found.function);
    case Form::Kind::Object:
    case Form::Kind::Class: {
        Operand made{found.form.kind == Form::Kind::Object ? Kind::Object : Kind::Class};
        made.id = probe;
        made.text = name;
        return known = keep(std::move(made));
    }
    case Form::Kind::Record:
    case Form::Kind::Entries:
        return known = outsideArray(probe, name);
    case Form::Kind::String:
    case Form::Kind::List:
    case Form::Kind::Buffer:
    case Form::Kind::LocalMemory:
        break;
    }
    return known = sharedArray(probe, name);
}

} // namespace rindow::opcodes
