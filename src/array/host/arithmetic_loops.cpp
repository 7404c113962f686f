#include "array/host/arithmetic_loops.hpp"

#include "array/host/library.hpp"
#include "array/host/vector_math.hpp"
#include "compiler/ir/host_math.hpp"
#include "compiler/ir/math_functions.hpp"

#include <map>

namespace rindow::host {
namespace {

using compiler::Instruction;
using compiler::Op;
using compiler::Type;

// A parameter of any int type takes an Int. A result of type int is a truth, as in OpenCL C.
template <class Value>
using OperandLane = std::conditional_t<std::is_floating_point_v<Value> || sizeof(Value) == 1, Value, int64_t>;
template <class Value>
using ResultLane = std::conditional_t<std::is_integral_v<Value> && sizeof(Value) < 8, Flag, OperandLane<Value>>;

template <auto Function>
struct EachLane;

template <class Result, class... Operands, Result (*Function)(Operands...)>
struct EachLane<Function> {
    static void apply(size_t count, ResultLane<Result>* results, const OperandLane<Operands>*... operands)
    {
        RINDOW_VECTORISED
        for (size_t lane = 0; lane < count; ++lane) {
            results[lane] = static_cast<ResultLane<Result>>(Function(static_cast<Operands>(operands[lane])...));
        }
    }

    template <size_t... Index>
    static void unpack(size_t count, void* result, [[maybe_unused]] std::array<const void*, 4> operands,
                       std::index_sequence<Index...>)
    {
        apply(count, static_cast<ResultLane<Result>*>(result),
              static_cast<const OperandLane<Operands>*>(operands[Index])...);
    }

    static void loop(size_t count, void* result, const void* a, const void* b, const void* c, const void* d)
    {
        unpack(count, result, {a, b, c, d}, std::index_sequence_for<Operands...>());
    }
};

template <auto Function>
Loop each()
{
    return fastest<EachLane<Function>::loop>();
}

// For a function that no instruction set vectorises, so that one version does.
template <auto Function>
Loop oneByOne()
{
    return EachLane<Function>::loop;
}

// clang-format off
template <class T> T added(T a, T b) { return a + b; }
template <class T> T subtracted(T a, T b) { return a - b; }
template <class T> T multiplied(T a, T b) { return a * b; }
template <class T> T divided(T a, T b) { return a / b; }
template <class T> T raised(T a, T b) { return std::pow(a, b); }
template <class T> T magnitude(T a) { return std::fabs(a); }
template <class T> T bothBits(T a, T b) { return a & b; }
template <class T> T eitherBits(T a, T b) { return a | b; }
template <class T> T differingBits(T a, T b) { return a ^ b; }
template <class T> bool isEqual(T a, T b) { return a == b; }
template <class T> bool isUnequal(T a, T b) { return a != b; }
template <class T> bool isLess(T a, T b) { return a < b; }
template <class T> bool isAtMost(T a, T b) { return a <= b; }
template <class T> bool isZero(T a) { return a == 0; }
template <class T> T selected(Flag condition, T then, T otherwise) { return condition != 0 ? then : otherwise; }
template <class Narrow> int64_t wrapped(int64_t a) { return static_cast<Narrow>(a); }

int64_t inverted(int64_t a) { return ~a; }
int64_t lesser(int64_t a, int64_t b) { return a < b ? a : b; }
int64_t greater(int64_t a, int64_t b) { return a > b ? a : b; }
bool isWithin(int64_t index, int64_t length) { return (index >= 0) & (index < length); }
bool isOutside(uint64_t index, uint64_t length) { return index >= length; }
bool isBeyond(int64_t a, int64_t least, int64_t most) { return (a < least) | (a > most); }
bool isUnmet(Flag condition) { return condition == 0; }
bool isLeastInt(int64_t a) { return a == INT64_MIN; }
bool quotientOverflows(int64_t a, int64_t b) { return (a == INT64_MIN) & (b == -1); }
bool alwaysHolds() { return true; }

// A divisor is 0, and digits are out of range, only in a lane whose result is not used.
int64_t nonZero(int64_t divisor) { return divisor != 0 ? divisor : 1; }
int digitsOf(int64_t digits) { return static_cast<int>(std::clamp(digits, -compiler::maxRoundedDigits, compiler::maxRoundedDigits)); }
double intRatio(int64_t a, int64_t b) { return library::int_ratio(a, nonZero(b)); }
float singleRatio(int64_t a, int64_t b) { return static_cast<float>(a) / static_cast<float>(b) + 0.0F; }
template <int Rounding> int64_t exactQuotient(int64_t a, int64_t b) { return library::exact_quotient(a, nonZero(b), Rounding); }
template <int Rounding> int64_t roundedRatio(int64_t a, int64_t b) { return library::rounded_ratio(a, nonZero(b), Rounding); }
template <class T> T preRounded(T a, int64_t digits) { return static_cast<T>(library::pre_rounded(a, digitsOf(digits))); }
template <class T> T roundedInDouble(T a, int64_t digits) { return static_cast<T>(library::rounded_double(a, digitsOf(digits))); }
float roundedInSingle(float a, int64_t digits) { return library::rounded_float(a, digitsOf(digits)); }
// clang-format on

template <class From, class To>
To converted(From value)
{
    if constexpr (std::is_same_v<To, Flag>) {
        return value != 0;
    } else if constexpr (std::is_same_v<To, int64_t> && std::is_floating_point_v<From>) {
        return library::double_to_int(value);
    } else {
        return static_cast<To>(value);
    }
}

// AVX2 converts floats only to and from ints of 32 bits, which most blocks fit.
template <class From, class To>
void convertThrough32Bits(size_t count, void* result, const void* operand, const void*, const void*, const void*)
{
    const auto* values = static_cast<const From*>(operand);
    constexpr auto limit = static_cast<From>(int64_t{1} << 31U);
    std::conditional_t<sizeof(From) == sizeof(int32_t), int32_t, int64_t> isBeyond = 0;
    RINDOW_VECTORISED_WITH(reduction(| : isBeyond))
    for (size_t lane = 0; lane < count; ++lane) {
        isBeyond |= (values[lane] >= -limit ? 0 : 1) | (values[lane] < limit ? 0 : 1);
    }
    if (isBeyond != 0) {
        return EachLane<converted<From, To>>::apply(count, static_cast<To*>(result), values);
    }
    RINDOW_VECTORISED
    for (size_t lane = 0; lane < count; ++lane) {
        static_cast<To*>(result)[lane] = static_cast<To>(static_cast<int32_t>(values[lane]));
    }
}

template <class From, class To>
Loop conversionOf()
{
    if constexpr ((std::is_same_v<From, int64_t> && std::is_floating_point_v<To>) ||
                  (std::is_floating_point_v<From> && std::is_same_v<To, int64_t>)) {
        return fastest<convertThrough32Bits<From, To>>();
    } else {
        return each<converted<From, To>>();
    }
}

template <class T, cl::DTypeCode Narrower>
bool overflowsIn(T value)
{
    return std::fabs(value) >= static_cast<T>(cl::overflowLimitOf(cl::dtypeOf(Narrower))) && std::isfinite(value);
}

template <class T>
bool doesNotFitInts(T value, int64_t code)
{
    uint64_t element = 0;
    return !cl::storeFloat(&element, cl::dtypeOf(static_cast<cl::DTypeCode>(code)), value, cl::Conversion::Exact);
}

// The functions of the table, by their names in OpenCL C. Most are those of the C library.
namespace math {

using std::acos, std::acosh, std::asin, std::asinh, std::atan, std::atan2, std::atanh, std::ceil, std::copysign,
    std::cos, std::cosh, std::erf, std::expm1, std::floor, std::fmod, std::isfinite, std::isinf, std::isnan, std::log10,
    std::log1p, std::log2, std::round, std::sin, std::sinh, std::sqrt, std::tan, std::trunc;

// clang-format off
float exp(float a) { return library::vector_exp_float(a); }
double exp(double a) { return library::vector_exp_double(a); }
float log(float a) { return library::vector_log_float(a); }
double log(double a) { return library::vector_log_double(a); }
float hypot(float a, float b) { return library::vector_hypot_float(a, b); }
double hypot(double a, double b) { return library::vector_hypot_double(a, b); }
float tanh(float a) { return library::vector_tanh_float(a); }
double tanh(double a) { return library::vector_tanh_double(a); }
template <class T> T rsqrt(T a) { return 1 / std::sqrt(a); }
// clang-format on

#define FUNCTION(id, name, ...)                                                                                        \
    template <class... T>                                                                                              \
    auto of##id(T... operands)                                                                                         \
    {                                                                                                                  \
        return name(operands...);                                                                                      \
    }
#include "compiler/ir/operations.inc"

} // namespace math

#define OPERANDS_1 T
#define OPERANDS_2 T, T

template <class T>
Loop fromLibraryOr(std::string_view name, Loop own)
{
    const std::optional<size_t> index = compiler::hostMathFunction(name, std::is_same_v<T, float>);
    return index && vectorMathLoops() != nullptr ? vectorMathLoops()[*index] : own;
}

template <class T>
Loop mathLoop(uint32_t index)
{
    const Loop loops[] = {
#define FUNCTION(id, name, arity, ...) each<math::of##id<OPERANDS_##arity>>(),
#include "compiler/ir/operations.inc"
    };
    return fromLibraryOr<T>(compiler::mathFunctions[index].name, loops[index]);
}

Loop calleeLoop(std::string_view name)
{
#define CALLEE(function)                                                                                               \
    {                                                                                                                  \
#function, each < library::function>()                                                                         \
    }
    static const std::map<std::string_view, Loop> loops{
        CALLEE(wrapping_add),         CALLEE(wrapping_subtract),
        CALLEE(wrapping_multiply),    CALLEE(wrapping_power),
        CALLEE(wrapping_quotient),    CALLEE(wrapping_remainder),
        CALLEE(unsigned_quotient),    CALLEE(unsigned_remainder),
        CALLEE(shift_left),           CALLEE(shift_right),
        CALLEE(unsigned_shift_right), CALLEE(unsigned_less),
        CALLEE(float_of_unsigned),    CALLEE(double_of_unsigned),
        CALLEE(half_of_float),        CALLEE(half_of_double),
        CALLEE(bits_of_half),         CALLEE(half_of_bits),
        CALLEE(bits_of_float),        CALLEE(float_of_bits),
        CALLEE(bits_of_double),       CALLEE(double_of_bits),
        CALLEE(uniform_half),         CALLEE(normal_of_four),
        CALLEE(random_int),           {"loops_still_run", oneByOne<alwaysHolds>()}};
    return loops.at(name);
}

[[noreturn]] void failOnOperation(Op op)
{
    throw std::logic_error(join({"Internal error: the host has no loop for operation ", static_cast<int>(op)}));
}

template <class T>
Loop roundingLoop(const compiler::Function& function, const Instruction& made)
{
    const bool isPreRounded = static_cast<compiler::Rounding>(made.index) == compiler::Rounding::PreRounded;
    const Instruction& digits = function[made.operands[1]];
    if (digits.op == Op::Constant && digits.integer == 0 && (!isPreRounded || made.type == Type::Float32)) {
        return each<math::ofRoundHalfAway<T>>();
    }
    if (!function.hasDouble) {
        return each<roundedInSingle>();
    }
    return isPreRounded ? each<preRounded<T>>() : each<roundedInDouble<T>>();
}

template <class T>
Loop floatLoop(const compiler::Function& function, const Instruction& made)
{
    constexpr bool isSingle = std::is_same_v<T, float>;
    switch (made.op) {
    case Op::Add:
        return each<added<T>>();
    case Op::Subtract:
        return each<subtracted<T>>();
    case Op::Multiply:
        return each<multiplied<T>>();
    case Op::Divide:
        return each<divided<T>>();
    case Op::Power:
        return fromLibraryOr<T>("pow", oneByOne<raised<T>>());
    case Op::Abs:
        return each<magnitude<T>>();
    case Op::Ratio:
        return isSingle ? oneByOne<singleRatio>() : oneByOne<intRatio>();
    case Op::Round:
        return roundingLoop<T>(function, made);
    case Op::RandomUniform:
        return isSingle ? each<library::uniform_float>() : each<library::uniform_double>();
    case Op::RandomNormal:
        return isSingle ? oneByOne<library::normal_float>() : oneByOne<library::normal_double>();
    default:
        failOnOperation(made.op);
    }
}

Loop quotientLoop(bool hasDouble, uint32_t rounding)
{
    const Loop exact[] = {oneByOne<exactQuotient<0>>(), oneByOne<exactQuotient<1>>(), oneByOne<exactQuotient<2>>(),
                          oneByOne<exactQuotient<3>>(), oneByOne<exactQuotient<4>>()};
    const Loop ofRatio[] = {oneByOne<roundedRatio<0>>(), oneByOne<roundedRatio<1>>(), oneByOne<roundedRatio<2>>(),
                            oneByOne<roundedRatio<3>>(), oneByOne<roundedRatio<4>>()};
    return (hasDouble ? ofRatio : exact)[rounding];
}

Loop wrappingLoop(const cl::DType& dtype)
{
    const bool isSigned = dtype.kind == cl::NumberKind::Signed;
    switch (dtype.size) {
    case 1:
        return isSigned ? each<wrapped<int8_t>>() : each<wrapped<uint8_t>>();
    case 2:
        return isSigned ? each<wrapped<int16_t>>() : each<wrapped<uint16_t>>();
    case 4:
        return isSigned ? each<wrapped<int32_t>>() : each<wrapped<uint32_t>>();
    default:
        return nullptr;
    }
}

// What overflows has a check of its own, so here it may wrap.
Loop intLoop(const compiler::Function& function, const Instruction& made)
{
    switch (made.op) {
    case Op::Add:
        return each<library::wrapping_add>();
    case Op::Subtract:
        return each<library::wrapping_subtract>();
    case Op::Multiply:
        return each<library::wrapping_multiply>();
    case Op::Divide:
        return each<library::wrapping_quotient>();
    case Op::Remainder:
        return each<library::wrapping_remainder>();
    case Op::Power:
        return oneByOne<library::int_power>();
    case Op::Abs:
        return each<library::abs>();
    case Op::Min:
        return each<lesser>();
    case Op::Max:
        return each<greater>();
    case Op::ShiftLeft:
        return each<library::shift_left>();
    case Op::ShiftRight:
        return each<library::shift_right>();
    case Op::And:
        return each<bothBits<int64_t>>();
    case Op::Or:
        return each<eitherBits<int64_t>>();
    case Op::Xor:
        return each<differingBits<int64_t>>();
    case Op::Not:
        return each<inverted>();
    case Op::Quotient:
        return quotientLoop(function.hasDouble, made.index);
    case Op::Wrap:
        return wrappingLoop(*cl::findDType(made.index));
    case Op::RandomInteger:
        return each<library::random_int>();
    default:
        failOnOperation(made.op);
    }
}

template <class T>
Loop boolLoop(Op op)
{
    switch (op) {
    case Op::And:
        return each<bothBits<Flag>>();
    case Op::Or:
        return each<eitherBits<Flag>>();
    case Op::Xor:
        return each<differingBits<Flag>>();
    case Op::Not:
        return each<isUnmet>();
    case Op::Equal:
        return each<isEqual<T>>();
    case Op::NotEqual:
        return each<isUnequal<T>>();
    case Op::Less:
        return each<isLess<T>>();
    case Op::LessEqual:
        return each<isAtMost<T>>();
    case Op::Within:
        return each<isWithin>();
    default:
        failOnOperation(op);
    }
}

template <class T>
Loop floatFailureLoop(const Instruction& made)
{
    if (made.op == Op::CheckedWhole) {
        return oneByOne<doesNotFitInts<T>>();
    }
    return static_cast<cl::DTypeCode>(made.index) == cl::DTypeCode::Float16
               ? oneByOne<overflowsIn<T, cl::DTypeCode::Float16>>()
               : oneByOne<overflowsIn<T, cl::DTypeCode::Float32>>();
}

} // namespace

Loop conversionLoop(Type from, Type to)
{
    return visitLanes(from, [to](auto source) {
        using From = decltype(source);
        return visitLanes(to, [](auto target) { return conversionOf<From, decltype(target)>(); });
    });
}

Loop selectionLoop(Type type)
{
    return visitLanes(type, [](auto lane) { return each<selected<decltype(lane)>>(); });
}

Loop loopFor(const compiler::Function& function, const Instruction& made)
{
    const Type first = made.operands.empty() ? Type::Void : function[made.operands[0]].type;
    if (made.givesFirstOperand()) {
        return nullptr;
    }
    if (made.op == Op::Convert || made.op == Op::CheckedWhole) {
        return conversionLoop(first, made.type);
    }
    if (made.op == Op::Select) {
        return selectionLoop(made.type);
    }
    if (made.op == Op::Call) {
        return calleeLoop(function.callees[made.index]);
    }
    if (made.op == Op::Math) {
        return first == Type::Float32 ? mathLoop<float>(made.index) : mathLoop<double>(made.index);
    }
    if (isFloat(made.type)) {
        return made.type == Type::Float32 ? floatLoop<float>(function, made) : floatLoop<double>(function, made);
    }
    return made.type == Type::Int ? intLoop(function, made)
                                  : visitLanes(first, [&](auto lane) { return boolLoop<decltype(lane)>(made.op); });
}

Loop failureLoopFor(const compiler::Function& function, const Instruction& made)
{
    const Type first = function[made.operands[0]].type;
    switch (made.op) {
    case Op::Add:
        return each<library::add_overflows>();
    case Op::Subtract:
        return each<library::subtract_overflows>();
    case Op::Multiply:
        return oneByOne<library::multiply_overflows>();
    case Op::Power:
        return oneByOne<library::power_overflows>();
    case Op::Divide:
        return each<quotientOverflows>();
    case Op::Abs:
        return each<isLeastInt>();
    case Op::CheckIndex:
        return each<isOutside>();
    case Op::CheckNonZero:
        return visitLanes(first, [](auto lane) { return each<isZero<decltype(lane)>>(); });
    case Op::CheckBetween:
        return each<isBeyond>();
    case Op::CheckThat:
        return each<isUnmet>();
    case Op::CheckMagnitude:
    case Op::CheckedWhole:
        return first == Type::Float32 ? floatFailureLoop<float>(made) : floatFailureLoop<double>(made);
    default:
        failOnOperation(made.op);
    }
}

} // namespace rindow::host
