#include "compiler/emit/expressions.hpp"

#include "compiler/ir/math_functions.hpp"

#include <cmath>
#include <sstream>

namespace rindow::compiler {
namespace {

std::string floatLiteral(double number, Type type)
{
    const bool isSingle = type == Type::Float32;
    if (float rounded = 0; isSingle) {
        cl::storeFloat(&rounded, cl::dtypeOf(cl::DTypeCode::Float32), number, cl::Conversion::Cast);
        number = rounded;
    }
    if (!std::isfinite(number)) {
        return join({isSingle ? "" : "(double)", number < 0 ? "-" : "", std::isnan(number) ? "NAN" : "INFINITY"});
    }
    std::ostringstream digits;
    digits.imbue(std::locale::classic());
    digits.precision(isSingle ? 9 : 17);
    digits << number;
    const std::string text = digits.str();
    return join({text, text.find_first_of(".e") == std::string::npos ? ".0" : "", isSingle ? "f" : ""});
}

std::string intLiteral(int64_t number)
{
    if (number == INT64_MIN || number == INT32_MIN) {
        return number == INT64_MIN ? "LONG_MIN" : "INT_MIN";
    }
    return join({number, int32Values.holds(number) ? "" : "L"});
}

// Each switch below handles one family of operations, and any other is a mistake in the compiler.
[[noreturn]] void failOnOperation(Op op)
{
    throw std::logic_error(
        join({"Internal error in the kernel compiler: no code for operation ", static_cast<int>(op)}));
}

const char* signOf(Op op)
{
    switch (op) {
    case Op::Add:
        return "+";
    case Op::Subtract:
        return "-";
    case Op::Multiply:
        return "*";
    case Op::And:
        return "&";
    case Op::Or:
        return "|";
    case Op::Xor:
        return "^";
    case Op::Equal:
        return "==";
    case Op::NotEqual:
        return "!=";
    case Op::Less:
        return "<";
    case Op::LessEqual:
        return "<=";
    default:
        failOnOperation(op);
    }
}

} // namespace

std::string Expressions::bare(ValueId value)
{
    value = variables.resolve(value);
    const Instruction& made = function_[value];
    if (made.op == Op::Constant) {
        return isFloat(made.type) ? floatLiteral(made.real, made.type) : intLiteral(made.integer);
    }
    return variables.isInlined(value) ? definition(value) : variables.nameOf(value);
}

std::string Expressions::operand(ValueId value)
{
    std::string text = bare(value);
    return variables.isInlined(variables.resolve(value)) || text.front() == '-' ? join({"(", text, ")"}) : text;
}

std::string Expressions::as(std::string_view type, ValueId value)
{
    return variables.typeOf(value) == type ? operand(value) : join({"(", type, ")", operand(value)});
}

std::string Expressions::bits(ValueId value)
{
    const Type type = function_[value].type;
    return isFloat(type) ? join({type == Type::Float32 ? "as_uint(" : "as_long(", bare(value), ")"}) : bare(value);
}

std::string Expressions::index(Op which, uint32_t dimension) const
{
    if (!variables.barriers.takesTurns() || which == Op::GroupIndex) {
        return join({"get_", which == Op::GlobalIndex ? "global" : (which == Op::LocalIndex ? "local" : "group"),
                     "_id(", dimension, ")"});
    }
    const std::array<uint32_t, 3>& sides = function_.groupSides;
    const uint32_t step = dimension == 0 ? 1 : sides[0] * (dimension == 1 ? 1 : sides[1]);
    const std::string inGroup = join({"((uint)item / ", step, " % ", sides[dimension], ")"});
    return which == Op::LocalIndex ? inGroup
                                   : join({"(get_group_id(", dimension, ") * ", sides[dimension], " + ", inGroup, ")"});
}

std::string_view Expressions::workingType(ValueId value) const
{
    std::string_view type = variables.typeOf(value);
    for (const ValueId operand : function_[value].operands) {
        type = type == "int" ? variables.typeOf(operand) : type;
    }
    return type;
}

std::string Expressions::call(std::string_view name, ValueId value, std::string_view type, std::string_view last)
{
    std::string text = join({name, "("});
    for (const ValueId argument : function_[value].operands) {
        text += text.back() == '(' ? "" : ", ";
        text += type.empty() || variables.typeOf(argument) == type ? bare(argument) : as(type, argument);
    }
    return join({text, last.empty() ? "" : ", ", last, ")"});
}

std::string Expressions::infix(ValueId value, std::string_view sign, std::string_view type)
{
    const std::vector<ValueId>& operands = function_[value].operands;
    std::string left = as(type, operands[0]);
    return join({left, " ", sign, " ", as(type, operands[1])});
}

std::string Expressions::definition(ValueId value)
{
    Typed found = compute(value);
    const std::string_view type = variables.typeOf(value);
    return found.type == type ? std::move(found.text) : join({"(", type, ")(", found.text, ")"});
}

std::string Expressions::mathCall(std::string_view name, ValueId value, std::string_view type)
{
    const std::vector<ValueId>& operands = function_[value].operands;
    // The rounds of a loop run in vectors only if they call nothing.
    const std::vector<BlockId>& blocks = variables.kernel.flow.order;
    const auto isHeader = [this](BlockId block) { return variables.kernel.flow.isHeader(block); };
    const bool staysInLine = Library::isVectorised(name) && std::any_of(blocks.begin(), blocks.end(), isHeader);
    std::optional<VectorFunction> function =
        staysInLine ? std::nullopt : library.vectorFunction(name, type, operands.size());
    if (!function) {
        return call(library.mathFunction(name, type), value, type);
    }
    // The calls within the operands get the earlier stages.
    const std::string first = as(type, operands[0]);
    const std::string others = join({operands.size() == 2 ? as(type, operands[1]) : "0", ", ", function->loops});
    callsHost = callsHost || function->loops == Library::hostLoops;
    if (stages.size() >= maxStages) {
        callsForOne = true;
        return join({function->one, "(", first, ", ", others, ")"});
    }
    const size_t stage = stages.size();
    stages.push_back(std::move(*function));
    return join({library.use("staged_$A_$B", {name, type}), "(", first, ", ", others, ", stage, ", stage,
                 ", lane, firsts", stage, ", seconds", stage, ")"});
}

std::string Expressions::calleeOf(ValueId value) const
{
    const Instruction& made = function_[value];
    const std::string_view name = function_.callees[made.index];
    const auto isNarrow = [this](ValueId operand) {
        const Instruction& given = function_[variables.resolve(operand)];
        return variables.typeOf(operand) == "int" ||
               (given.op == Op::Wrap && static_cast<cl::DTypeCode>(given.index) == cl::DTypeCode::Int32);
    };
    const bool dividesAsDoubles = (name == "wrapping_quotient" || name == "wrapping_remainder") &&
                                  library.isForVectors() && function_.hasDouble &&
                                  std::all_of(made.operands.begin(), made.operands.end(), isNarrow);
    return join({dividesAsDoubles ? "narrow_" : "", name});
}

Expressions::Typed Expressions::division(ValueId value)
{
    const Instruction& made = function_[value];
    const std::string_view type = workingType(value);
    const bool isPlain = variables.plan.has(value, Plain);
    const bool isUnsigned = variables.plan.has(value, Unsigned);
    if (const Instruction& divisor = function_[made.operands[1]]; function_.workarounds.noLiteralZeroDivisor &&
                                                                  isFloat(divisor.type) && divisor.op == Op::Constant &&
                                                                  divisor.real == 0) {
        return {
            join({as(type, made.operands[0]), " * ", floatLiteral(std::copysign(INFINITY, divisor.real), made.type)}),
            type};
    }
    if (made.op == Op::Ratio) {
        // Adding 0 turns -0.0 into the 0 that PHP gives.
        return {isPlain || made.type == Type::Float32 ? join({infix(value, "/", type), " + 0"})
                                                      : call(library.use("int_ratio"), value, "long"),
                type};
    }
    if (const auto rounding = static_cast<Rounding>(made.index); made.op == Op::Quotient) {
        if (!isPlain || !(rounding == Rounding::TowardZero || (rounding == Rounding::Down && isUnsigned))) {
            const char* name = isPlain || !function_.hasDouble ? "exact_quotient" : "rounded_ratio";
            return {call(library.use(name), value, "long", join({made.index})), "long"};
        }
    }
    if (made.op == Op::Remainder && !isPlain) {
        return {call(library.use("int_remainder"), value, "long"), "long"};
    }
    const std::string_view working = !isUnsigned ? type : (type == "int" ? "uint" : "ulong");
    return {infix(value, made.op == Op::Remainder ? "%" : "/", working), working};
}

// LLVM sees that a quotient is the same in all lanes, and takes the first lane's, though that one may not have divided.
// It does not see through an xor.
Expressions::Typed Expressions::hiddenFromVectoriser(Typed quotient, const Instruction& made)
{
    if (variables.hidesQuotient(made)) {
        quotient.text =
            join({"(", quotient.text, ") ^ ", library.use("hidden_zero"), "(", bare(made.operands[1]), ")"});
    }
    return quotient;
}

Expressions::Typed Expressions::shift(ValueId value)
{
    const Instruction& made = function_[value];
    const bool isLeft = made.op == Op::ShiftLeft;
    if (!variables.plan.has(value, Plain)) {
        return {call(library.use(isLeft ? "shift_left" : "shift_right"), value, "long"), "long"};
    }
    const bool isNarrow = variables.typeOf(value) == "int" && variables.typeOf(made.operands[0]) == "int";
    const std::string_view type = isLeft ? (isNarrow ? "uint" : "ulong") : (isNarrow ? "int" : "long");
    const std::string number = as(type, made.operands[0]);
    return {join({number, isLeft ? " << " : " >> ", operand(made.operands[1])}), type};
}

Expressions::Typed Expressions::conversion(ValueId value)
{
    const Instruction& made = function_[value];
    const ValueId source = made.operands[0];
    const std::string_view from = variables.typeOf(source);
    if (made.type == Type::Bool) {
        return {join({operand(source), " != 0"}), "int"};
    }
    if (made.op == Op::CheckedWhole && static_cast<cl::DTypeCode>(made.index) == cl::DTypeCode::Uint64) {
        return {as("ulong", source), "ulong"};
    }
    if (made.op == Op::Convert && made.type == Type::Int && isFloat(function_[source].type)) {
        return {call(library.use(join({from, "_to_int"})), value, from), "long"};
    }
    return {as(variables.typeOf(value), source), variables.typeOf(value)};
}

Expressions::Typed Expressions::wrapped(ValueId value)
{
    const std::string_view narrow = cl::findDType(function_[value].index)->openclName;
    const ValueId wide = function_[value].operands[0];
    if (const Instruction& made = function_[wide];
        made.op == Op::Convert && isFloat(function_[made.operands[0]].type) && variables.isInlined(wide)) {
        const std::string_view from = variables.typeOf(made.operands[0]);
        return {join({"(", narrow, ")", call(library.use(join({"low_word_of_", from})), wide, from)}), narrow};
    }
    return {as(narrow, wide), narrow};
}

Expressions::Typed Expressions::rounding(ValueId value)
{
    const Instruction& made = function_[value];
    const std::string_view own = variables.typeOf(value);
    const Instruction& digits = function_[made.operands[1]];
    // No float32 lies so near to a half that 15 digits could move it.
    const bool isPreRounded = static_cast<Rounding>(made.index) == Rounding::PreRounded;
    if (digits.op == Op::Constant && digits.integer == 0) {
        const std::string name = isPreRounded && made.type == Type::Float64
                                     ? library.use("pre_rounded_whole", {library.mathFunction("floor", own)})
                                     : library.mathFunction("round", own);
        return {join({name, "(", bare(made.operands[0]), ")"}), own};
    }
    if (!function_.hasDouble) {
        return {call(library.use("rounded_float"), value, ""), own};
    }
    return {call(library.use(isPreRounded ? "pre_rounded" : "rounded_double"), value, ""), "double"};
}

// FP_CONTRACT is off in a kernel that multiplies float64, so float32 has to ask for its fused multiply-adds.
std::optional<std::string> Expressions::multiplyAdd(ValueId value)
{
    const Instruction& made = function_[value];
    if (!usesMad || made.type != Type::Float32 || (made.op != Op::Add && made.op != Op::Subtract)) {
        return std::nullopt;
    }
    for (const size_t side : {0, 1}) {
        const ValueId product = variables.resolve(made.operands[side]);
        if (function_[product].op == Op::Multiply && variables.isInlined(product)) {
            const auto signOfSide = [&](size_t which) { return made.op == Op::Subtract && which == 1 ? "-" : ""; };
            const std::string left = operand(function_[product].operands[0]);
            const std::string right = bare(function_[product].operands[1]);
            return join({"mad(", signOfSide(side), left, ", ", right, ", ", signOfSide(1 - side),
                         operand(made.operands[1 - side]), ")"});
        }
    }
    return std::nullopt;
}

Expressions::Typed Expressions::element(ValueId value)
{
    const Instruction& made = function_[value];
    if (made.op == Op::Extract) {
        const std::string& array = variables.nameOf(made.operands[0]);
        return {join({array, "[", bare(made.operands[1]), "]"}), variables.typeOf(made.operands[0])};
    }
    const std::string& array = variables.nameOfArray(made.array);
    const cl::DType& dtype = *function_.arrays[made.array].dtype;
    if (made.operands.size() == 2) {
        const std::string first = join({array, " + ", operand(made.operands[0])});
        const std::string four = dtype.code == cl::DTypeCode::Float16 ? join({"vloada_half4(0, ", first, ")"})
                                                                      : join({"*(global const float4*)(", first, ")"});
        return {join({library.use("lane_of_four"), "(", four, ", ", bare(made.operands[1]), ")"}), "float"};
    }
    if (dtype.code == cl::DTypeCode::Float16) {
        return {join({"vload_half(", as("size_t", made.operands[0]), ", ", array, ")"}), "float"};
    }
    const bool isBool = made.type == Type::Bool;
    return {join({array, "[", bare(made.operands[0]), "]", isBool ? " != 0" : ""}), isBool ? "int" : dtype.openclName};
}

Expressions::Typed Expressions::compute(ValueId value)
{
    const Instruction& made = function_[value];
    const std::string_view own = variables.typeOf(value);
    const std::string_view type = workingType(value);
    const auto at = [&](size_t index) { return operand(made.operands[index]); };
    if (std::optional<std::string> fused = multiplyAdd(value)) {
        return {std::move(*fused), own};
    }
    if (made.op == Op::Subtract && type == "int" && variables.isOnlySquared(value)) {
        return {call(library.use("difference_to_square"), value, type), type};
    }
    switch (made.op) {
    case Op::GlobalIndex:
    case Op::LocalIndex:
    case Op::GroupIndex:
        return {join({"(", own, ")", index(made.op, made.index)}), own};
    case Op::Divide:
    case Op::Remainder:
    case Op::Ratio:
    case Op::Quotient:
        return hiddenFromVectoriser(division(value), made);
    case Op::Power:
        return isFloat(made.type) ? Typed{mathCall("pow", value, own), own}
                                  : Typed{call(library.use("int_power"), value, "long"), "long"};
    case Op::Abs: {
        const std::string number = as(type, made.operands[0]);
        return {isFloat(made.type) ? join({"fabs(", number, ")"}) : join({number, " < 0 ? -", number, " : ", number}),
                type};
    }
    case Op::Min:
    case Op::Max:
        return {call(made.op == Op::Min ? "min" : "max", value, type), type};
    case Op::ShiftLeft:
    case Op::ShiftRight:
        return shift(value);
    case Op::Not:
        return {join({made.type == Type::Bool ? "!" : "~", at(0)}), variables.typeOf(made.operands[0])};
    case Op::Math:
        return {join({mathCall(mathFunctions[made.index].name, value, type), made.type == Type::Bool ? " != 0" : ""}),
                own};
    case Op::Round:
        return rounding(value);
    case Op::Convert:
    case Op::CheckedWhole:
        return conversion(value);
    case Op::Wrap:
        return wrapped(value);
    case Op::Call:
        return {call(library.use(calleeOf(value)), value, ""), own};
    case Op::Within:
        return {join({at(0), " >= 0 && ", at(0), " < ", at(1)}), own};
    case Op::Select:
        if (library.isForVectors()) {
            return {join({library.use("chosen_$A", {own}), "(", bare(made.operands[0]), ", ", as(own, made.operands[1]),
                          ", ", as(own, made.operands[2]), ")"}),
                    own};
        }
        return {join({at(0), " ? ", as(own, made.operands[1]), " : ", as(own, made.operands[2])}), own};
    case Op::Load:
    case Op::Extract:
        return element(value);
    case Op::RandomUniform:
    case Op::RandomNormal:
        return {call(library.use(join({made.op == Op::RandomUniform ? "uniform_" : "normal_", own})), value, "long"),
                own};
    case Op::RandomInteger:
        return {call(library.use("random_int"), value, "long"), "long"};
    case Op::Add:
    case Op::Subtract:
    case Op::Multiply:
    case Op::And:
    case Op::Or:
    case Op::Xor:
    case Op::Equal:
    case Op::NotEqual:
    case Op::Less:
    case Op::LessEqual:
        return {infix(value, signOf(made.op), type), made.type == Type::Bool ? own : type};
    default:
        failOnOperation(made.op);
    }
}

std::string Expressions::failure(ValueId value)
{
    const Instruction& made = function_[value];
    const auto at = [&](size_t index) { return operand(made.operands[index]); };
    const Type given = function_[made.operands[0]].type;
    switch (made.op) {
    case Op::Add:
        return call(library.use("add_overflows"), value, "long");
    case Op::Subtract:
        return call(library.use("subtract_overflows"), value, "long");
    case Op::Multiply:
        return call(library.use("multiply_overflows"), value, "long");
    case Op::Power:
        return call(library.use("power_overflows"), value, "long");
    case Op::Divide:
        return join({at(0), " == LONG_MIN && ", at(1), " == -1"});
    case Op::Abs:
        return join({at(0), " == LONG_MIN"});
    case Op::CheckIndex:
        return infix(value, ">=", workingType(value) == "int" ? "uint" : "ulong");
    case Op::CheckNonZero:
        return join({at(0), " == 0"});
    case Op::CheckBetween:
        return join({at(0), " < ", at(1), " || ", at(0), " > ", at(2)});
    case Op::CheckThat:
        return join({"!", at(1)});
    case Op::CheckMagnitude: {
        const double limit = cl::overflowLimitOf(*cl::findDType(made.index));
        return join({"fabs(", at(0), ") >= ", floatLiteral(limit, given), " && isfinite(", at(0), ")"});
    }
    case Op::CheckedWhole: {
        const cl::DType& dtype = *cl::findDType(made.index);
        const Interval fits = boundsOfDType(dtype);
        const bool isUint64 = dtype.code == cl::DTypeCode::Uint64;
        const double end = (static_cast<double>(fits.high) + 1) * (isUint64 ? 2 : 1);
        return join({"!(", at(0), " == trunc(", at(0), ") && ", at(0),
                     " >= ", floatLiteral(isUint64 ? 0 : static_cast<double>(fits.low), given), " && ", at(0), " < ",
                     floatLiteral(end, given), ")"});
    }
    default:
        failOnOperation(made.op);
    }
}

} // namespace rindow::compiler
