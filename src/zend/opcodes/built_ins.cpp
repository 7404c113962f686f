#include "zend/opcodes/built_ins.hpp"

#include "compiler/ir/math_functions.hpp"
#include "zend/opcodes/arrays.hpp"
#include "zend/opcodes/comparisons.hpp"
#include "zend/opcodes/numbers.hpp"

namespace rindow::opcodes {
namespace {

constexpr double pi = 3.14159265358979323846;
// min() and max() of a longer array become a loop.
constexpr int64_t maxUnrolled = 64;

// Translates one call of a built-in function, once all its arguments have been sent.
class BuiltIn {
public:
    BuiltIn(Context& context, const Call& call, std::string name)
        : context_(context), builder_(context.builder), call_(call), arguments_(call.arguments), name_(std::move(name))
    {
    }

    const Operand* translate()
    {
        struct Entry {
            std::string_view name;
            size_t maxArguments;
            const Operand* (BuiltIn::*translate)();
        };
        static constexpr Entry entries[] = {
            {"abs", 1, &BuiltIn::abs},
            {"min", SIZE_MAX, &BuiltIn::extreme},
            {"max", SIZE_MAX, &BuiltIn::extreme},
            {"pow", 2, &BuiltIn::pow},
            {"log", 2, &BuiltIn::log},
            {"round", 2, &BuiltIn::round},
            {"fdiv", 2, &BuiltIn::fdiv},
            {"intdiv", 2, &BuiltIn::intdiv},
            {"pi", 0, &BuiltIn::byPhp},
            {"deg2rad", 1, &BuiltIn::angle},
            {"rad2deg", 1, &BuiltIn::angle},
            {"count", 1, &BuiltIn::count},
            {"sizeof", 1, &BuiltIn::count},
            {"strlen", 1, &BuiltIn::count},
            {"ord", 1, &BuiltIn::ord},
            {"intval", 1, &BuiltIn::cast},
            {"floatval", 1, &BuiltIn::cast},
            {"boolval", 1, &BuiltIn::cast},
            {"array_fill", 3, &BuiltIn::fill},
        };
        for (const Entry& entry : entries) {
            if (entry.name == name_) {
                requireAtMost(entry.maxArguments);
                return (this->*entry.translate)();
            }
        }
        const uint32_t function = compiler::mathFunction(
            name_ == "is_infinite" ? "isinf" : (startsWith(name_, "is_") ? "is" + name_.substr(3) : name_));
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
        const char* advice = "call it before run() and pass the result, or write it as a PHP function with a loop";
        if (isAmong(" rand mt_rand random_int lcg_value ")) {
            advice = "use Philox::uniform() or Philox::integer()";
        } else if (isAmong(" var_dump print_r printf var_export error_log ")) {
            advice = "use simulate() to look inside a kernel";
        } else if (isAmong(" exit die assert ")) {
            advice = "use return or throw";
        }
        context_.refuse({"A kernel cannot call ", name_, "(); ", advice});
    }

    void requireAtMost(size_t count) const
    {
        if (arguments_.size() > count) {
            context_.refuse(
                {"In a kernel ", name_, "() takes ", count, count == 1 ? " argument" : " arguments", " at most"});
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
        if (arguments_.size() > 1 && number(1).isFloat()) {
            context_.refuse(
                {"round() takes an int as its $precision, but is given ", describe(number(1)), "; cast it with (int)"});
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
        const ValueId takesNext = prefersSecond(best, next, name_ == "min");
        const ValueId taken = toFloat(context_, next, "an argument");
        return {kind, builder_.select(takesNext, taken, toFloat(context_, best, "an argument"))};
    }

    const Operand* extremeByLoop(const Operand& list)
    {
        const ValueId length = lengthOf(context_, list);
        builder_.addChecked(
            Op::CheckThat, Type::Int, {length, compare(context_, Op::Less, *context_.integer(0), {Kind::Int, length})},
            {FaultKind::BadValue, join({name_, "(): Argument #1 ($value) must contain at least one element"})});
        // An item that has failed goes on to its barrier, and must not read an empty array on the way.
        arguments_ = {elementAt(context_, list, checkedIndex(context_, list, builder_.integer(0), "the array"))};
        const Operand& first = number(0);

        const BlockId header = builder_.addBlock();
        builder_.jump(std::exchange(builder_.block, header), header);
        const ValueId index = builder_.addPhi(Type::Int, none);
        const Operand* best = context_.scalar(first.kind, builder_.addPhi(context_.typeOf(first.kind), none));
        const auto [body, end] = builder_.branch(builder_.add(Op::Less, Type::Bool, {index, length}));
        builder_.block = body;
        builder_.function[best->value].operands = {first.value, better(*best, *elementAt(context_, list, index)).value};
        builder_.function[index].operands = {builder_.integer(1), builder_.sum(index, builder_.integer(1))};
        builder_.jump(body, header);
        builder_.block = end;
        return best;
    }

    const Operand* extreme()
    {
        isOfList_ = arguments_.size() == 1;
        if (const Operand& list = *arguments_.front(); isOfList_) {
            const ValueId length = list.isArray() ? lengthOf(context_, list) : builder_.integer(0);
            if (list.kind == Kind::Shared && list.isArray()) {
                return extremeByLoop(list);
            }
            if (builder_[length].integer == 0) {
                context_.refuse({name_, "() takes several numbers, or an array of at least one"});
            }
            if (builder_[length].integer > maxUnrolled) {
                return extremeByLoop(list.kind == Kind::List ? *packed(context_, list) : list);
            }
            arguments_.clear();
            for (int64_t at = 0; at < builder_[length].integer; ++at) {
                arguments_.push_back(elementAt(context_, list, builder_.integer(at)));
            }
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
        for (size_t at = 0; at < 2; ++at) {
            if (number(at).isFloat()) {
                context_.refuse({"intdiv() takes ints, but is given ", describe(number(at)), "; cast it with (int)"});
            }
        }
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
        if (arguments_[0]->kind != Kind::Letter) {
            context_.refuse({"In a kernel ord() takes one byte of a string, as in ord($text[$i]), but is given ",
                             describe(*arguments_[0])});
        }
        return context_.scalar(Kind::Int, arguments_[0]->value);
    }

    const Operand* cast()
    {
        if (name_ == "floatval") {
            return asFloat(context_, *arguments_[0]);
        }
        return name_ == "intval" ? context_.scalar(Kind::Int, toInt(context_, *arguments_[0], "cast to int"))
                                 : context_.scalar(Kind::Bool, truthOf(context_, *arguments_[0]));
    }

    const Operand* fill()
    {
        if (context_.knownInteger(*arguments_[0], "The $start_index of array_fill()") != 0) {
            context_.refuse({"The arrays of a kernel are lists, so array_fill() must start at 0"});
        }
        return filled(context_, context_.knownInteger(*arguments_[1], "The $count of array_fill()"), *arguments_[2]);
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

const Operand* callBuiltIn(Context& context, const Call& call)
{
    const auto& function = call.callee->function->common;
    const std::string_view type = function.scope != nullptr ? zend::view(function.scope->name) : "";
    const std::string name = join({type, type.empty() ? "" : "::", zend::view(function.function_name)});
    const bool isVariadic = (function.fn_flags & ZEND_ACC_VARIADIC) != 0;
    if (call.arguments.size() < function.required_num_args ||
        (call.arguments.size() > function.num_args && !isVariadic) ||
        std::count(call.arguments.begin(), call.arguments.end(), nullptr) != 0) {
        context.refuse({"This call of ", name, "() leaves out an argument, or has too many"});
    }
    const Operand* result = callIntrinsic(context, call, type, zend::view(function.function_name));
    return result != nullptr ? result : BuiltIn(context, call, name).translate();
}

} // namespace rindow::opcodes
