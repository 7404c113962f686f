#include "zend/opcodes/context.hpp"

#include "cl/core/range.hpp"

#include <algorithm>
#include <cstring>

namespace rindow::opcodes {
namespace {

constexpr size_t maxSteps = 50000;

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
    case Kind::Union:
        return "one of several kinds of value";
    case Kind::Message:
        return "a string with a float in it (which only an exception can take)";
    case Kind::Mixed:
    case Kind::Number:
        return "a number that may be an int or a float";
    case Kind::Callable:
        return "a closure";
    case Kind::Object:
    case Kind::Instance:
    case Kind::Exception:
        return "an object";
    default:
        return "null";
    }
}

Operand formOfKeys(HashTable* array)
{
    Operand made{zend_array_is_list(array) ? Kind::List : Kind::Record};
    made.keepsLength = true;
    if (made.kind == Kind::Record) {
        zend::forEach(array, [&made](const zval* /*item*/, const zend_string* name, zend_ulong index) {
            made.keys.push_back(name != nullptr ? Key(std::string(zend::view(name)))
                                                : Key(static_cast<int64_t>(index)));
        });
    }
    return made;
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
    for (const auto& [probe, name] : std::exchange(retry.arrays, {})) {
        outside(probe, name);
    }
}

void Context::fail(Fault fault, ValueId reported)
{
    builder.fail(std::move(fault), reported);
    throw PathEnded();
}

Fault Context::thrown(const char* className, Pieces message)
{
    Fault fault{FaultKind::Thrown, join(message)};
    fault.className = className;

    return fault;
}

ValueId Context::addGuard(Op op, Type type, std::vector<ValueId> operands, Fault fault, uint32_t index)
{
    const bool checks = std::exchange(builder.checks, true);
    const ValueId value = builder.addChecked(op, type, std::move(operands), std::move(fault), index);
    builder.checks = checks;
    return value;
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
        refuseSize({"A kernel has at most ", maxSteps,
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

const Operand* Context::text(std::string_view bytes)
{
    const bool isLetter = bytes.size() == 1;
    Operand made{isLetter ? Kind::Letter : Kind::Text,
                 isLetter ? builder.integer(static_cast<uint8_t>(bytes[0])) : none};
    made.text = bytes;
    return keep(std::move(made));
}

const Operand* Context::list(std::vector<const Operand*> items)
{
    Operand made{Kind::List};
    made.items = std::move(items);
    return keep(std::move(made));
}

const Operand* Context::key(const Key& known)
{
    const int64_t* index = std::get_if<int64_t>(&known);
    return index != nullptr ? integer(*index) : text(std::get<std::string>(known));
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
    case IS_STRING:
        return text(zend::view(Z_STR_P(value)));
    default:
        break;
    }
    if (Z_TYPE_P(value) != IS_ARRAY) {
        refuse({"A kernel cannot use this constant; assign it to a variable before run(), and capture that"});
    }
    const Operand*& known = literals_[value];
    if (known == nullptr) {
        countTowardLimit(zend_hash_num_elements(Z_ARRVAL_P(value)));
        Operand array = formOfKeys(Z_ARRVAL_P(value));
        zend::forEachValue(Z_ARRVAL_P(value), [&](const zval* item) { array.items.push_back(literal(item)); });
        known = keep(std::move(array));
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
    const Origin origin = bindings_.inputs[builder[value].index];
    return origin.part == none && !isElement(origin) ? origin.probe : none;
}

bool Context::isElement(Origin origin) const
{
    return launch.options.isCallback() &&
           (origin.probe == none || (origin.part == none && retry.probes[origin.probe].kind == Probe::Kind::Argument));
}

ValueId Context::lengthIn(uint32_t probe, uint32_t part, const std::string& name)
{
    const std::vector<Origin>& inputs = bindings_.inputs;
    const auto known = std::find_if(inputs.begin(), inputs.end(),
                                    [&](Origin each) { return each.probe == probe && each.part == part; });
    return known != inputs.end() ? builder.input(static_cast<uint32_t>(known - inputs.begin()))
                                 : number({probe, part}, Type::Int, name, false);
}

ValueId Context::positionInput(uint32_t part)
{
    bindings_.inputs.push_back({none, part});
    builder.function.inputs.push_back({part == Origin::element ? "element" : "length", Type::Int});
    return builder.input(static_cast<uint32_t>(bindings_.inputs.size() - 1));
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

int64_t Context::knownInteger(const Operand& operand, const char* what)
{
    if (operand.kind != Kind::Int) {
        refuse({what, " must be an int, but is ", describe(operand)});
    }
    if (const std::optional<int64_t> known = integerAtLaunch(operand.value)) {
        return *known;
    }
    refuse({what, " must be known at launch: compute it from literals, constants, arguments and captured numbers"});
}

std::optional<int64_t> Context::integerAtLaunch(ValueId value)
{
    if (builder.isConstant(value)) {
        return builder[value].integer;
    }
    // The value folds to a constant once the inputs that it depends on do, so the next attempt fixes those.
    std::set<ValueId> seen;
    std::set<Origin> origins;
    for (std::vector<ValueId> pending{value}; !pending.empty();) {
        const Instruction& made = builder[pending.back()];
        const bool isNew = seen.insert(pending.back()).second;
        pending.pop_back();
        if (made.array != none || (made.op >= Op::GlobalIndex && made.op <= Op::GroupIndex) ||
            (made.op == Op::Input && isElement(bindings_.inputs[made.index]))) {
            return std::nullopt;
        }
        if (isNew && made.op == Op::Input) {
            origins.insert(bindings_.inputs[made.index]);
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
    if (!origins.empty()) {
        retry.needed.insert(origins.begin(), origins.end());
        mustRepeat = true;
        refuse({"The lengths of this kernel's arrays do not settle"});
    }
    return std::nullopt;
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
    bindings_.guessesRoom = retry.guessesCapacity;
    for (uint32_t probe = 0; probe < retry.probes.size(); ++probe) {
        const Finding& found = launch.findings[probe];
        const bool hasClass = found.form.kind == Form::Kind::Object || found.form.kind == Form::Kind::Class;
        bindings_.expectations.push_back({retry.probes[probe], found.form,
                                          std::string(hasClass ? zend::view(found.type->name) : ""), found.signature});
    }
    auto& fixed = bindings_.fixed;
    std::sort(fixed.begin(), fixed.end());
    fixed.erase(
        std::unique(fixed.begin(), fixed.end(), [](const auto& one, const auto& next) { return !(one < next); }),
        fixed.end());
}

} // namespace rindow::opcodes
