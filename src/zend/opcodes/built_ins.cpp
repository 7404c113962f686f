#include "zend/opcodes/built_ins.hpp"

#include "compiler/ir/math_functions.hpp"
#include "zend/opcodes/arrays.hpp"
#include "zend/opcodes/columns.hpp"
#include "zend/opcodes/comparisons.hpp"
#include "zend/opcodes/numbers.hpp"
#include "zend/opcodes/places.hpp"
#include "zend/opcodes/values.hpp"

namespace rindow::opcodes {
namespace {

constexpr double pi = 3.14159265358979323846;
// min() and max() of a longer array become a loop.
constexpr int64_t maxUnrolled = 64;
constexpr int64_t roundHalfUp = 1;

uint32_t mathFunctionFor(const std::string& name)
{
    return compiler::mathFunction(name == "is_infinite" ? "isinf"
                                                        : (startsWith(name, "is_") ? "is" + name.substr(3) : name));
}

// Translates one call of a built-in function, once all its arguments have been sent.
class BuiltIn {
public:
    BuiltIn(Context& context, const Call& call, std::string name)
        : context_(context), builder_(context.builder), call_(call), arguments_(call.arguments), name_(std::move(name))
    {
    }

    struct Entry {
        std::string_view name;
        size_t maxArguments;
        const Operand* (BuiltIn::*translate)();
    };

    static const Entry* entryFor(std::string_view name)
    {
        static constexpr Entry entries[] = {
            {"abs", 1, &BuiltIn::abs},
            {"min", SIZE_MAX, &BuiltIn::extreme},
            {"max", SIZE_MAX, &BuiltIn::extreme},
            {"pow", 2, &BuiltIn::pow},
            {"log", 2, &BuiltIn::log},
            {"round", 3, &BuiltIn::round},
            {"fdiv", 2, &BuiltIn::fdiv},
            {"intdiv", 2, &BuiltIn::intdiv},
            {"pi", 0, &BuiltIn::byPhp},
            {"deg2rad", 1, &BuiltIn::angle},
            {"rad2deg", 1, &BuiltIn::angle},
            {"count", 1, &BuiltIn::count},
            {"sizeof", 1, &BuiltIn::count},
            {"strlen", 1, &BuiltIn::count},
            {"ord", 1, &BuiltIn::ord},
            {"intval", 2, &BuiltIn::cast},
            {"floatval", 1, &BuiltIn::cast},
            {"boolval", 1, &BuiltIn::cast},
            {"array_fill", 3, &BuiltIn::fill},
            {"array_keys", 3, &BuiltIn::keysOrValues},
            {"array_values", 1, &BuiltIn::keysOrValues},
            {"array_key_exists", 2, &BuiltIn::keyExists},
            {"chr", 1, &BuiltIn::chr},
            {"sprintf", SIZE_MAX, &BuiltIn::format},
            {"number_format", 4, &BuiltIn::print},
            {"var_export", 2, &BuiltIn::print},
            {"print_r", 2, &BuiltIn::print},
            {"json_encode", 2, &BuiltIn::print},
        };
        const Entry* found = std::find_if(std::begin(entries), std::end(entries),
                                          [name](const Entry& each) { return each.name == name; });
        return found != std::end(entries) ? found : nullptr;
    }

    const Operand* translate()
    {
        if (const Entry* entry = entryFor(name_)) {
            requireAtMost(entry->maxArguments);
            return (this->*entry->translate)();
        }
        const uint32_t function = mathFunctionFor(name_);
        if (function == std::size(compiler::mathFunctions)) {
            refuseUnknown();
        }
        requireAtMost(compiler::mathFunctions[function].arity);
        return math(function);
    }

private:
    [[noreturn]] void refuseUnknown() const
    {
        const auto isAmong = [this](std::string_view names) { return contains(names, join({" ", name_, " "})); };
        const char* advice = "call it beforehand and capture the result, or write what it does in PHP";
        if (isAmong(" rand mt_rand random_int lcg_value ")) {
            advice = "use Philox::uniform() or Philox::integer()";
        } else if (isAmong(" var_dump print_r printf var_export error_log ")) {
            advice = "use simulate() to look inside a kernel";
        } else if (isAmong(" key current next prev ")) {
            advice = "use foreach, array_key_first(), array_key_last(), reset() or end()";
        } else if (name_ == "array_multisort") {
            advice = "put what belongs together in one list each, and sort() the list of those";
        } else if (isAmong(" exit die assert ")) {
            advice = "use return or throw";
        }
        context_.refuse({"A kernel cannot call ", name_, "(); ", advice});
    }

    void requireAtMost(size_t count) const
    {
        if (arguments_.size() > count) {
            context_.refuse({"In a kernel ", name_, "() takes ", count, count == 1 ? " argument" : " arguments",
                             " at most; write what the others do with a loop"});
        }
    }

    const Operand& number(size_t at) const
    {
        if (!arguments_[at]->isNumber()) {
            context_.refuse({"In a kernel ", name_, "() takes numbers, but is given ", describe(*arguments_[at]),
                             "; cast it with (int) or (float)"});
        }
        return *arguments_[at];
    }

    const Operand& integer(size_t at)
    {
        const zend_type type = ZEND_TYPE_INIT_MASK(MAY_BE_LONG);
        return *asDeclared(context_, arguments_[at], type, nullptr, context_.caller->isStrict(),
                           {"An argument of ", name_, "()"});
    }

    ValueId real(size_t at) { return toFloat(context_, number(at), "an argument"); }
    const Operand* floatOf(Op op, std::vector<ValueId> operands)
    {
        return context_.scalar(Kind::Float, builder_.add(op, context_.real, std::move(operands)));
    }

    zend::Value callPhp(std::vector<zval> values) const
    {
        zend::Value result;
        zend::Value list;
        zend::guarded([&] {
            if (isOfList_) {
                array_init(list.get());
                for (const zval& number : values) {
                    *zend::append(list.get()) = number;
                }
                values = {*list.get()};
            }
            if (call_.handler != nullptr && values.size() == 2) {
                reinterpret_cast<void (*)(zval*, zval*, zval*)>(call_.handler)(result.get(), &values[0], &values[1]);
            } else {
                zend_call_known_function(const_cast<zend_function*>(call_.callee->function), nullptr, nullptr,
                                         result.get(), static_cast<uint32_t>(values.size()), values.data(), nullptr);
            }
        });
        return result;
    }

    // Folds the call by running PHP's own function. Returns null unless all arguments are constant.
    const Operand* byPhp()
    {
        std::vector<zval> values(arguments_.size());
        for (size_t at = 0; at < values.size(); ++at) {
            if (!toConstant(context_, number(at), &values[at])) {
                return nullptr;
            }
        }
        return context_.literal(callPhp(std::move(values)).get());
    }

    const Operand* math(uint32_t function)
    {
        using compiler::MathResult;
        if (const Operand* known = byPhp()) {
            return known;
        }
        const MathResult result = compiler::mathFunctions[function].result;
        if (const Operand* known = computedAtLaunch(context_, 0, name_, arguments_)) {
            return result == MathResult::Whole ? context_.scalar(Kind::Whole, known->value) : known;
        }
        if (result == MathResult::Whole) {
            return wholeBy(Op::Math, function);
        }
        std::vector<ValueId> operands{real(0)};
        if (compiler::mathFunctions[function].arity == 2) {
            operands.push_back(real(1));
        }
        const Kind kind = result == MathResult::Bool ? Kind::Bool : Kind::Float;
        return context_.scalar(kind, builder_.add(Op::Math, context_.typeOf(kind), std::move(operands), function));
    }

    const Operand* round()
    {
        using compiler::maxRoundedDigits;
        if (arguments_.size() > 2 && arguments_[2]->value != builder_.integer(roundHalfUp)) {
            return &context_.caller->library("_round", {&number(0), &integer(1), arguments_[2]});
        }
        if (arguments_.size() > 1) {
            arguments_ = {arguments_[0], &integer(1)};
        }
        if (const Operand* known = byPhp()) {
            return known;
        }
        const auto rule = static_cast<uint32_t>(roundingOfPhp);
        ValueId digits = arguments_.size() > 1 ? number(1).value : builder_.integer(0);
        if (digits == builder_.integer(0)) {
            return wholeBy(Op::Round, rule);
        }
        const bool isWhole =
            number(0).kind == Kind::Int || (builder_.isConstant(digits) && builder_[digits].integer < 0);
        digits = builder_.addChecked(
            Op::CheckBetween, Type::Int,
            {digits, builder_.integer(-maxRoundedDigits), builder_.integer(maxRoundedDigits)},
            {FaultKind::BadValue, join({"round(): Argument #2 ($precision) must be from ", -maxRoundedDigits, " to ",
                                        maxRoundedDigits, " on a device"})});
        const ValueId exact = widened(context_, real(0));
        return context_.scalar(
            isWhole ? Kind::Whole : Kind::Float,
            builder_.convert(builder_.add(Op::Round, builder_[exact].type, {exact, digits}, rule), context_.real));
    }

    // floor(), ceil(), or round() with no digits.
    const Operand* wholeBy(Op op, uint32_t index)
    {
        if (number(0).kind == Kind::Int) {
            return context_.scalar(Kind::Whole, real(0));
        }
        const bool isRatio = builder_[real(0)].op == Op::Ratio;
        const ValueId exact = isRatio ? real(0) : widened(context_, real(0));
        const ValueId whole =
            builder_.add(op, builder_[exact].type,
                         op == Op::Round ? std::vector{exact, builder_.integer(0)} : std::vector{exact}, index);
        return context_.scalar(
            Kind::Whole,
            builder_.convert(isRatio && context_.real == Type::Float32 ? quotientIn(context_, whole) : whole,
                             context_.real));
    }

    const Operand* abs()
    {
        if (const Operand* known = byPhp()) {
            return known;
        }
        const Operand& operand = number(0);
        if (operand.kind == Kind::Mixed) {
            return exactResult(context_, ZEND_BOOL, operand, operand,
                               builder_.add(Op::Abs, context_.real, {operand.value}));
        }
        return context_.scalar(operand.kind, operand.isFloat()
                                                 ? builder_.add(Op::Abs, context_.real, {operand.value})
                                                 : builder_.addChecked(Op::Abs, Type::Int, {operand.value},
                                                                       {FaultKind::Overflow, "abs()"}));
    }

    // Which of two equal floats PHP takes, and which beside NaN, depends on its version and on whether they come in
    // an array. So it is asked.
    ValueId prefersSecond(const Operand& one, const Operand& other, bool isMin)
    {
        std::vector<zval> values(2);
        ZVAL_DOUBLE(&values[0], 0.0);
        ZVAL_DOUBLE(&values[1], -0.0);
        const bool onTie = std::signbit(zval_get_double(callPhp(values).get()));
        const size_t nan = other.kind == Kind::Int ? 0 : 1;
        ZVAL_DOUBLE(&values[nan], NAN);
        if (one.kind == Kind::Int || other.kind == Kind::Int) {
            ZVAL_LONG(&values[1 - nan], 0);
        }
        const bool onNan = std::isnan(zval_get_double(callPhp(values).get())) == (nan == 1);
        const Operand& smaller = isMin != onNan ? other : one;
        const ValueId test =
            compare(context_, onTie != onNan ? Op::LessEqual : Op::Less, smaller, &smaller == &one ? other : one);
        return onNan ? builder_.negation(test) : test;
    }

    Operand better(const Operand& best, const Operand& next)
    {
        const Kind kind = commonKind(best.kind, next.kind);
        if (kind == Kind::Int) {
            return {kind, builder_.add(name_ == "min" ? Op::Min : Op::Max, Type::Int, {best.value, next.value})};
        }
        return selectNumber(context_, prefersSecond(best, next, name_ == "min"), next, best);
    }

    const Operand* extremeByLoop(const Operand* array, bool isSpread)
    {
        return &context_.caller->library(
            "_extreme", {call_.callee, context_.text(name_), array, context_.boolean(builder_.boolean(isSpread))});
    }

    const Operand* extreme()
    {
        if (call_.rest != nullptr) {
            return extremeByLoop(spreadInto(context_, *context_.list(arguments_), *call_.rest), true);
        }
        isOfList_ = arguments_.size() == 1;
        if (isOfList_ && !arguments_[0]->isArray()) {
            context_.refuse({name_, "() takes several numbers, or an array of them"});
        }
        if (const Operand& list = *valuesOf(context_, *arguments_[0]); isOfList_) {
            const ValueId length = lengthOf(context_, list);
            if (!builder_.isConstant(length) || builder_[length].integer == 0 ||
                builder_[length].integer > maxUnrolled) {
                return extremeByLoop(&list, false);
            }
            arguments_.clear();
            for (int64_t at = 0; at < builder_[length].integer; ++at) {
                arguments_.push_back(elementAt(context_, list, builder_.integer(at)));
            }
        }
        const std::vector<const Operand*> all = arguments_;
        return byCases(context_, all, [this](const std::vector<const Operand*>& each) {
            arguments_ = each;
            return extremeOfNumbers();
        });
    }

    const Operand* extremeOfNumbers()
    {
        if (std::all_of(arguments_.begin(), arguments_.end(),
                        [](const Operand* each) { return each->isArray() || each->isString(); })) {
            return &context_.caller->library("_first_extreme",
                                             {context_.list(arguments_), context_.integer(name_ == "min" ? -1 : 1)});
        }
        if (const Operand* known = byPhp()) {
            return known;
        }
        Operand best = number(0);
        for (size_t at = 1; at < arguments_.size(); ++at) {
            best = better(best, number(at));
        }
        return context_.keep(std::move(best));
    }

    const Operand* pow() { return arithmetic(context_, ZEND_POW, *arguments_[0], *arguments_[1]); }

    const Operand* log()
    {
        using compiler::mathFunction;
        if (arguments_.size() == 1) {
            return math(mathFunction("log"));
        }
        const ValueId base = real(1);
        const double known = builder_.isConstant(base) ? builder_[base].real : 0;
        if (known == 2 || known == 10 || (known > 0 && builder_.isConstant(real(0)))) {
            return math(mathFunction(known == 2 ? "log2" : "log10"));
        }
        const ValueId isValid =
            builder_.negation(builder_.add(Op::LessEqual, Type::Bool, {base, builder_.real(context_.real, 0)}));
        builder_.addChecked(Op::CheckThat, context_.real, {base, isValid},
                            {FaultKind::BadValue, "log(): Argument #2 ($base) must be greater than 0"});
        const auto logOf = [this](ValueId value) {
            return builder_.add(Op::Math, context_.real, {value}, mathFunction("log"));
        };
        const ValueId isOne = builder_.add(Op::Equal, Type::Bool, {base, builder_.real(context_.real, 1)});
        return context_.scalar(Kind::Float, builder_.select(isOne, builder_.real(context_.real, NAN),
                                                            floatOf(Op::Divide, {logOf(real(0)), logOf(base)})->value));
    }

    const Operand* fdiv()
    {
        if (const Operand* known = byPhp()) {
            return known;
        }
        return floatOf(Op::Divide, {real(0), real(1)});
    }

    const Operand* intdiv()
    {
        arguments_ = {&integer(0), &integer(1)};
        const ValueId divisor = number(1).value;
        const bool cannotThrow = divisor != builder_.integer(0) &&
                                 (divisor != builder_.integer(-1) || number(0).value != builder_.integer(INT64_MIN));
        if (const Operand* known = cannotThrow ? byPhp() : nullptr) {
            return known;
        }
        return context_.scalar(
            Kind::Int, builder_.addChecked(Op::Divide, Type::Int,
                                           {number(0).value, nonZero(context_, divisor, "Division by zero")},
                                           {FaultKind::Arithmetic, "Division of PHP_INT_MIN by -1 is not an integer"}));
    }

    const Operand* angle()
    {
        if (const Operand* known = byPhp()) {
            return known;
        }
        const bool toRadians = name_ == "deg2rad";
        const ValueId turns = floatOf(Op::Divide, {real(0), builder_.real(context_.real, toRadians ? 180 : pi)})->value;
        return floatOf(Op::Multiply, {turns, builder_.real(context_.real, toRadians ? pi : 180)});
    }

    const Operand* count() { return countOf(context_, *arguments_[0], name_ == "strlen"); }

    const Operand* ord()
    {
        const Operand& text = *arguments_[0];
        if (!text.isString()) {
            context_.refuse({"In a kernel ord() takes a string, but is given ", describe(text)});
        }
        return text.kind == Kind::Letter ? context_.scalar(Kind::Int, text.value)
                                         : &context_.caller->library("_first_byte", {&text});
    }

    const Operand* chr()
    {
        const ValueId code = arithmetic(context_, ZEND_BW_AND, integer(0), *context_.integer(UINT8_MAX))->value;
        return builder_.isConstant(code) ? context_.text(std::string(1, static_cast<char>(builder_[code].integer)))
                                         : context_.scalar(Kind::Letter, code);
    }

    const Operand* format() { return formatted(context_, arguments_); }

    const Operand* print()
    {
        if (isAmong(name_, {"var_export", "print_r"}) &&
            (arguments_.size() < 2 || arguments_[1]->value != builder_.boolean(true))) {
            refuseUnknown();
        }
        return printedBy(context_, name_, arguments_);
    }

    const Operand* cast()
    {
        if (arguments_.size() > 1 && arguments_[0]->isString() && integer(1).value != builder_.integer(10)) {
            return &context_.caller->library("_from_base", arguments_);
        }
        return castTo(context_, *arguments_[0],
                      name_ == "floatval" ? IS_DOUBLE : (name_ == "intval" ? IS_LONG : _IS_BOOL));
    }

    const Operand* keysOrValues()
    {
        if (!arguments_[0]->isArray()) {
            context_.refuse({name_, "() takes an array, but is given ", describe(*arguments_[0])});
        }
        if (arguments_.size() > 1) {
            return &context_.caller->library("_keys_with", arguments_);
        }
        const Operand& array = *copyOf(context_, arguments_[0], false);
        return name_ == "array_keys" ? keysOf(context_, array) : valuesOf(context_, array);
    }

    const Operand* keyExists() { return context_.boolean(hasKey(context_, *arguments_[1], *arguments_[0])); }

    const Operand* fill()
    {
        const Operand& start = integer(0);
        const Operand& count = integer(1);
        const Operand* value = copyOf(context_, arguments_[2], false);
        const bool isPlain = start.value == builder_.integer(0) && packedFormOf(*value);
        const std::optional<int64_t> known = isPlain ? context_.integerAtLaunch(count.value) : std::nullopt;
        const Operand* array = known ? filled(context_, *known, *value) : nullptr;
        return array != nullptr ? array : &context_.caller->library("_fill", {&start, &count, value});
    }

    Context& context_;
    compiler::Builder& builder_;
    const Call& call_;
    std::vector<const Operand*> arguments_;
    std::string name_;
    // min() or max() was given one array, whose elements are now the arguments.
    bool isOfList_ = false;
};

} // namespace

bool isTranslatedDirectly(std::string_view name)
{
    return BuiltIn::entryFor(name) != nullptr ||
           mathFunctionFor(std::string(name)) < std::size(compiler::mathFunctions);
}

const Operand* callBuiltIn(Context& context, const Call& given)
{
    const auto& function = given.callee->function->common;
    const std::string_view type = function.scope != nullptr ? zend::view(function.scope->name) : "";
    const std::string name = join({type, type.empty() ? "" : "::", zend::view(function.function_name)});
    Call call = given;
    if (call.rest != nullptr && name != "min" && name != "max") {
        const int64_t count =
            context.knownInteger({Kind::Int, lengthOf(context, *call.rest)}, "The length of a list that is spread");
        for (int64_t at = 0; at < std::min(count, maxUnrolled); ++at) {
            call.arguments.push_back(elementAt(context, *call.rest, context.builder.integer(at)));
        }
        call.rest = nullptr;
    }
    const bool isVariadic = (function.fn_flags & ZEND_ACC_VARIADIC) != 0;
    if ((call.arguments.size() < function.required_num_args && call.rest == nullptr) ||
        (call.arguments.size() > function.num_args && !isVariadic) ||
        std::count(call.arguments.begin(), call.arguments.end(), nullptr) != 0) {
        context.refuse({"This call of ", name, "() leaves out an argument, or has too many"});
    }
    const auto translate = [&](const std::vector<const Operand*>& arguments) {
        Call narrowed = call;
        narrowed.arguments = arguments;
        if (function.scope != nullptr && isEnum(function.scope) && call.callee->id != none) {
            return callEnumMethod(context, narrowed);
        }
        const Operand* result = callIntrinsic(context, narrowed, type, zend::view(function.function_name));
        return result != nullptr ? result : BuiltIn(context, narrowed, name).translate();
    };
    return isAmong(name, {"array_fill", "sprintf", "number_format", "var_export", "print_r", "json_encode"})
               ? translate(call.arguments)
               : byCases(context, call.arguments, translate);
}

} // namespace rindow::opcodes
