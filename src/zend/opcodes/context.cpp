#include "zend/opcodes/context.hpp"

#include "cl/core/range.hpp"

#include <algorithm>
#include <cstring>

namespace rindow::opcodes {
namespace {

constexpr size_t maxSteps = 50000;

Kind floatKindOf(double number)
{
    return std::isfinite(number) && std::trunc(number) == number ? Kind::Whole : Kind::Float;
}

Kind elementKindOf(const Form& form)
{
    if (form.kind == Form::Kind::String || form.isMixed) {
        return form.isMixed ? Kind::Mixed : Kind::Letter;
    }
    return form.dtype->isFloating() ? Kind::Float : (form.dtype->kind == cl::NumberKind::Bool ? Kind::Bool : Kind::Int);
}

Type realFor(const Options& options)
{
    const bool isDouble = options.precision != nullptr ? options.precision->size == sizeof(double) : options.hasDouble;
    return isDouble ? Type::Float64 : Type::Float32;
}

} // namespace

const char* describe(const Operand& operand)
{
    if (operand.isArray() || operand.isString()) {
        return operand.isArray() ? "an array" : "a string";
    }
    switch (operand.kind) {
    case Kind::Bool:
        return "a bool";
    case Kind::Int:
        return "an int";
    case Kind::Float:
    case Kind::Whole:
        return "a float";
    case Kind::Mixed:
        return "a number that may be an int or a float";
    case Kind::Callable:
        return "a closure";
    case Kind::Object:
    case Kind::Exception:
        return "an object";
    default:
        return "null";
    }
}

Context::Context(Launch& found, RetryState& retryState, Translation& result)
    : launch(found), retry(retryState), builder(result.function), real(realFor(found.options)),
      narrows(hasSingleArrays()), bindings_(result.bindings)
{
    builder.checks = launch.options.isChecked;
    builder.function.hasDouble = launch.options.hasDouble;
    builder.function.workarounds = launch.options.workarounds;
    for (uint32_t input = 0; input < compiler::rangeInputCount; ++input) {
        bindings_.inputs.push_back({none, input});
    }
}

// True if the kernel could use float64 but its float arrays are all narrower, so that narrowFloats() must run.
bool Context::hasSingleArrays() const
{
    size_t widest = 0;
    const auto note = [&widest](const cl::DType* dtype) {
        widest = std::max<size_t>(widest, dtype != nullptr && dtype->isFloating() ? dtype->size : 0);
    };
    std::for_each(launch.options.elements.begin(), launch.options.elements.end(), note);
    for (size_t probe = 0; probe < launch.findings.size(); ++probe) {
        const Form& form = launch.findings[probe].form;
        note(form.kind == Form::Kind::Buffer ? form.dtype : nullptr);
    }
    return launch.options.precision == nullptr && launch.options.hasDouble && widest != 0 && widest < sizeof(double);
}

compiler::Precision Context::precisionOf(uint32_t probe) const
{
    const Form& form = launch.findings[probe].form;
    const std::vector<const cl::DType*>& elements = launch.options.elements;
    const bool isMemory = form.kind == Form::Kind::Buffer || form.kind == Form::Kind::LocalMemory;
    if (const cl::DType* dtype =
            isMemory ? form.dtype : (probe - 1 < elements.size() ? elements[probe - 1] : nullptr)) {
        return compiler::precisionOf(*dtype);
    }
    return retry.probes[probe].isOfConstant() ? compiler::Precision::Literal : compiler::Precision::Weak;
}

uint32_t Context::fileOf(const zend_op_array& code)
{
    std::vector<std::string>& files = builder.function.files;
    const auto index =
        static_cast<uint32_t>(std::find(files.begin(), files.end(), zend::view(code.filename)) - files.begin());
    if (index == files.size()) {
        files.emplace_back(zend::view(code.filename));
    }
    return index;
}

void Context::countTowardLimit(size_t steps)
{
    steps_ += steps;
    if (steps_ > maxSteps || builder.function.values.size() > 2 * maxSteps) {
        refuse({"A kernel has at most ", maxSteps,
                " operations, counting a helper once for each call of it; use a loop, or split the kernel"});
    }
}

Type Context::typeOf(Kind kind) const
{
    return kind == Kind::Bool ? Type::Bool : (kind == Kind::Int || kind == Kind::Letter ? Type::Int : real);
}

const Operand* Context::unusable(Pieces reason)
{
    Operand made{Kind::Unusable};
    made.text = join(reason);
    return keep(std::move(made));
}

const Operand* Context::callable(uint32_t probe, const zend_function* function)
{
    Operand made{Kind::Callable};
    made.id = probe;
    made.function = function;
    return keep(std::move(made));
}

const Operand* Context::literal(const zval* value)
{
    switch (Z_TYPE_P(value)) {
    case IS_NULL:
        return null;
    case IS_FALSE:
    case IS_TRUE:
        return scalar(Kind::Bool, builder.boolean(Z_TYPE_P(value) == IS_TRUE));
    case IS_LONG:
        return integer(Z_LVAL_P(value));
    case IS_DOUBLE:
        return scalar(floatKindOf(Z_DVAL_P(value)), builder.real(real, Z_DVAL_P(value)));
    case IS_STRING: {
        const bool isLetter = Z_STRLEN_P(value) == 1;
        Operand made{isLetter ? Kind::Letter : Kind::Text,
                     isLetter ? builder.integer(static_cast<uint8_t>(*Z_STRVAL_P(value))) : none};
        made.text = zend::view(Z_STR_P(value));
        return keep(std::move(made));
    }
    default:
        break;
    }
    if (Z_TYPE_P(value) != IS_ARRAY || !zend_array_is_list(Z_ARRVAL_P(value))) {
        refuse({"An array in a kernel is a list, with the keys 0, 1, 2 and so on; use variables, or a list"});
    }
    const Operand*& known = literals_[value];
    if (known == nullptr) {
        countTowardLimit(zend_hash_num_elements(Z_ARRVAL_P(value)));
        Operand list{Kind::List};
        zend::forEachValue(Z_ARRVAL_P(value), [&](const zval* item) { list.items.push_back(literal(item)); });
        known = keep(std::move(list));
    }
    return known;
}

uint32_t Context::probe(const Probe& wanted)
{
    const bool isGlobal = wanted.kind == Probe::Kind::Constant || wanted.kind == Probe::Kind::Function ||
                          (wanted.kind == Probe::Kind::Class && wanted.index == ZEND_FETCH_CLASS_DEFAULT);
    const std::string key = join({static_cast<int>(wanted.kind), " ", isGlobal ? 0 : wanted.user, " ", wanted.owner,
                                  " ", wanted.index, " ", wanted.otherName, " ", wanted.name});
    const auto [entry, isNew] = retry.probeIndexes.try_emplace(key, retry.probes.size());
    if (isNew) {
        retry.probes.push_back(wanted);
        launch.findings.add(wanted);
        mustRepeat = mustRepeat || hasSingleArrays() != narrows;
    }
    return entry->second;
}

ValueId Context::number(Origin origin, Type type, const std::string& name, bool isFixed)
{
    if (!isFixed && retry.needed.count(origin) == 0) {
        if (origin.probe == none) {
            return builder.input(origin.part);
        }
        bindings_.inputs.push_back(origin);
        builder.function.inputs.push_back(
            {name, type, origin.part == none ? precisionOf(origin.probe) : compiler::Precision::Weak});
        return builder.input(static_cast<uint32_t>(bindings_.inputs.size() - 1));
    }
    const int64_t bits = origin.numberIn(launch);
    bindings_.fixed.emplace_back(origin, bits);
    double fraction = 0;
    std::memcpy(&fraction, &bits, sizeof(bits));
    return compiler::isFloat(type) ? builder.real(type, fraction) : builder.convert(builder.integer(bits), type);
}

uint32_t Context::probeOfNumber(ValueId value) const
{
    if (builder[value].op != Op::Input) {
        return none;
    }
    const auto [probe, part] = bindings_.inputs[builder[value].index];
    const bool isElement = launch.options.isCallback() && retry.probes[probe].kind == Probe::Kind::Argument;
    return part == none && !isElement ? probe : none;
}

ValueId Context::rangeInput(compiler::RangeInput what, uint32_t dimension)
{
    return number({none, inputFor(what, dimension)}, Type::Int, "", what == compiler::RangeInput::GroupSize);
}

void Context::useGroups()
{
    if (!std::exchange(bindings_.usesGroups, true)) {
        compiler::Function& function = builder.function;
        function.groupItems = 1;
        for (uint32_t dimension = 0; dimension < 3; ++dimension) {
            const ValueId side = rangeInput(compiler::RangeInput::GroupSize, dimension);
            function.groupItems *= function.groupSides[dimension] = static_cast<uint32_t>(builder[side].integer);
        }
    }
}

const Operand* Context::sharedArray(uint32_t probe, const std::string& name)
{
    const Finding& found = launch.findings[probe];
    const bool isLocal = found.form.kind == Form::Kind::LocalMemory;
    Operand made{Kind::Shared, none, elementKindOf(found.form), builder.integer(0)};
    made.id = static_cast<uint32_t>(arrays.size());
    compiler::Array& array = builder.function.arrays.emplace_back(compiler::Array{name, found.form.dtype});
    array.precision = precisionOf(probe);
    if (found.form.kind == Form::Kind::List && array.dtype->isFloating() && real == Type::Float32) {
        array.dtype = &cl::dtypeOf(cl::DTypeCode::Float32);
    }
    if (array.dtype->code == cl::DTypeCode::Float64 && !launch.options.hasDouble) {
        refuse({name, " holds float64, which this device does not have; use DType::float32"});
    }
    SharedArray& shared = arrays.emplace_back();
    shared.probe = probe;
    size_t count = 1;
    for (uint32_t dimension = 0; dimension < found.form.dimensions; ++dimension) {
        shared.lengths.push_back(number({probe, dimension}, Type::Int, name + "_length",
                                        isLocal || (found.form.isEmpty && dimension + 1 == found.form.dimensions)));
        count = cl::saturatingMultiply(count, found.lengths[dimension]);
        if (found.form.isView) {
            shared.strides.push_back(number({probe, firstStridePart + dimension}, Type::Int, name + "_stride", false));
        }
    }
    if (found.form.isView) {
        made.offset = number({probe, offsetPart}, Type::Int, name + "_offset", false);
    }
    if (isLocal) {
        array.localLength = static_cast<uint32_t>(std::min<size_t>(count, INT32_MAX));
        useGroups();
    }
    bindings_.arrays.push_back(probe);
    return keep(std::move(made));
}

const Operand* Context::outside(uint32_t probe, const std::string& name)
{
    const Operand*& known = outside_[probe];
    if (known != nullptr) {
        return known;
    }
    const Finding& found = launch.findings[probe];
    const auto numberOf = [&](Kind kind) {
        const bool isFixed = retry.fixesConstants && retry.probes[probe].isOfConstant();
        const ValueId value = number({probe, none}, typeOf(kind), name, isFixed);
        return scalar(isFixed && kind == Kind::Float ? floatKindOf(builder[value].real) : kind, value);
    };
    switch (found.form.kind) {
    case Form::Kind::Missing:
        return known = unset;
    case Form::Kind::Unsupported:
        return known = unusable({"is ", found.reason,
                                 "; a kernel takes numbers, bools, strings, rectangular lists, DeviceArrays, Buffers "
                                 "with a dtype, and closures"});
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
    case Form::Kind::String:
    case Form::Kind::List:
    case Form::Kind::Buffer:
    case Form::Kind::LocalMemory:
        break;
    }
    return known = sharedArray(probe, name);
}

int64_t Context::knownInteger(const Operand& operand, const char* what)
{
    if (operand.kind != Kind::Int) {
        refuse({what, " must be an int, but is ", describe(operand)});
    }
    if (builder.isConstant(operand.value)) {
        return builder[operand.value].integer;
    }
    // The value folds to a constant once the inputs that it depends on do, so the next attempt fixes those.
    std::set<ValueId> seen;
    for (std::vector<ValueId> pending{operand.value}; !pending.empty();) {
        const Instruction& made = builder[pending.back()];
        const bool isNew = seen.insert(pending.back()).second;
        pending.pop_back();
        if (isNew && made.op == Op::Input) {
            mustRepeat = retry.needed.insert(bindings_.inputs[made.index]).second || mustRepeat;
        } else if (isNew) {
            pending.insert(pending.end(), made.operands.begin(), made.operands.end());
        }
        if (isNew && made.op == Op::Phi) {
            for (BlockId block : builder.function.blocks[made.block].predecessors) {
                while (builder.function.blocks[block].predecessors.size() == 1 &&
                       builder.function.blocks[block].terminator != compiler::Terminator::Branch) {
                    block = builder.function.blocks[block].predecessors.front();
                }
                if (const ValueId condition = builder.function.blocks[block].operand; condition != none) {
                    pending.push_back(condition);
                }
            }
        }
    }
    refuse({what, " must be known at launch: compute it from literals, constants, arguments and captured numbers"});
}

void Context::finish()
{
    compiler::Function& function = builder.function;
    for (size_t array = 0; array < arrays.size(); ++array) {
        if (const auto& where = arrays[array].copiedAt; where && function.arrays[array].isWritten) {
            function.refuse(*where, {"PHP would keep a copy of ", function.arrays[array].name,
                                     " here, and the kernel writes that array; index it where you need it, or pass it "
                                     "to a helper by reference"});
        }
    }
    for (uint32_t dimension = 0; dimension < launch.options.dimensions; ++dimension) {
        if (!bindings_.usesGroups) {
            function.ends.push_back(rangeInput(compiler::RangeInput::Size, dimension));
        }
        if (launch.options.hasOffset) {
            function.offsets.push_back(rangeInput(compiler::RangeInput::Offset, dimension));
        }
    }
    bindings_.options = launch.options;
    for (uint32_t probe = 0; probe < retry.probes.size(); ++probe) {
        const Finding& found = launch.findings[probe];
        const bool hasClass = found.form.kind == Form::Kind::Object || found.form.kind == Form::Kind::Class;
        bindings_.expectations.push_back(
            {retry.probes[probe], found.form, std::string(hasClass ? zend::view(found.type->name) : "")});
    }
    auto& fixed = bindings_.fixed;
    std::sort(fixed.begin(), fixed.end());
    fixed.erase(
        std::unique(fixed.begin(), fixed.end(), [](const auto& one, const auto& next) { return !(one < next); }),
        fixed.end());
}

} // namespace rindow::opcodes
