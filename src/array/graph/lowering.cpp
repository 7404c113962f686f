#include "array/graph/lowering.hpp"

#include "array/graph/arithmetic.hpp"
#include "compiler/ir/inlining.hpp"
#include "compiler/passes/bounds.hpp"

#include <map>
#include <stdexcept>

namespace rindow::array {
namespace {

using compiler::FaultKind;
using compiler::Interval;
using compiler::Op;
using compiler::Type;
using compiler::ValueId;
using StrideKind = FusedExpression::StrideKind;

class Lowering {
public:
    Lowering(const FusedExpression& expression, size_t root, Routine& routine, uint32_t firstOrigin)
        : expression_(expression), root_(root), routine_(routine), function_(routine.function),
          builder_(routine.function), values_(expression.steps.size(), compiler::none),
          nextNumber_(expression.scalarCount), nextOrigin_(firstOrigin)
    {
        routine.inputs.assign(compiler::rangeInputCount, Interval::from(0));
        for (size_t coordinate = 0; expression.hasCoordinates && coordinate < 3; ++coordinate) {
            addArgument(std::array{"x", "y", "z"}[coordinate], Type::Int, {0, maxIndex()});
        }
        for (size_t step = 0; step < expression.steps.size(); ++step) {
            if (step < expression.givenCount || (!expression.hasCoordinates && expression.followsPattern(step))) {
                passedIn_.push_back(static_cast<uint16_t>(step));
            }
        }
        passedIn_.insert(passedIn_.end(), expression.roots.begin(),
                         expression.roots.begin() + static_cast<ptrdiff_t>(expression.keepsRoots ? root : 0));
        for (const uint16_t step : passedIn_) {
            const Type type = typeFor(cl::dtypeOf(expression.steps[step].dtype));
            addArgument("given", type, compiler::boundsOfType(type));
        }
        function_.inputs.resize(function_.inputs.size() + expression.numbers.size());
        routine.inputs.resize(function_.inputs.size(), Interval::all());
    }

    void run()
    {
        for (size_t coordinate = 0; coordinate < 3; ++coordinate) {
            splitIntoAxes(coordinate);
        }
        for (size_t at = 0; at < passedIn_.size(); ++at) {
            values_[passedIn_[at]] = argument(function_.argumentCount - passedIn_.size() + at);
        }
        const std::vector<bool> isNeeded = neededSteps();
        for (size_t at = 0; at < values_.size(); ++at) {
            const FusedExpression::Step& step = expression_.steps[at];
            const OperationKind kind = infoOf(step.operation).kind;
            // Every source is lowered, since each takes the next of its numbers or arrays.
            if (kind == OperationKind::Source || (isNeeded[at] && values_[at] == compiler::none)) {
                const ValueId value = valueOf(step);
                values_[at] = values_[at] != compiler::none ? values_[at] : value;
            }
            nextOrigin_ += kind == OperationKind::Check ? 1 : 0;
            nextCallback_ += step.operation == Operation::Map || step.operation == Operation::MapWhere ? 1 : 0;
        }
        builder_.giveBack(values_[expression_.roots[root_]]);
    }

private:
    void addArgument(const char* name, Type type, Interval bounds)
    {
        function_.inputs.push_back({name, type});
        routine_.inputs.push_back(bounds);
        ++function_.argumentCount;
    }

    // Another root's steps are left out, since their checks would not be dropped as dead code.
    std::vector<bool> neededSteps() const
    {
        std::vector<bool> isNeeded(values_.size());
        isNeeded[expression_.roots[root_]] = true;
        for (size_t at = values_.size(); at-- > 0;) {
            const FusedExpression::Step& step = expression_.steps[at];
            for (size_t link = 0; isNeeded[at] && values_[at] == compiler::none && link < step.linkCount; ++link) {
                isNeeded[expression_.links[step.firstLink + link]] = true;
            }
        }
        return isNeeded;
    }

    ValueId argument(size_t which) { return builder_.input(compiler::rangeInputCount + static_cast<uint32_t>(which)); }

    ValueId number(size_t which, const char* name, Type type, Interval bounds)
    {
        const size_t input = compiler::rangeInputCount + function_.argumentCount + which;
        function_.inputs[input] = {name, type};
        routine_.inputs[input] = bounds;
        return builder_.input(static_cast<uint32_t>(input));
    }

    int64_t maxIndex() const { return expression_.hasNarrowPositions ? INT32_MAX : maxElements; }

    ValueId nextNumber(const char* name, int64_t least)
    {
        return number(nextNumber_++, name, Type::Int, {least, maxIndex()});
    }

    // Given that, a compiler narrows the products, sums and quotients too.
    ValueId narrowed(ValueId index, cl::DTypeCode dtype)
    {
        return expression_.hasNarrowPositions ? builder_.add(Op::Wrap, Type::Int, {index}, static_cast<uint32_t>(dtype))
                                              : index;
    }

    void splitIntoAxes(size_t coordinate)
    {
        std::vector<ValueId>& indexes = indexes_[coordinate];
        for (size_t axis = 0; axis < expression_.axisCounts[coordinate]; ++axis) {
            indexes.push_back(axis == 0 ? argument(coordinate) : nextNumber("length", 1));
        }
        for (size_t axis = indexes.size(); axis-- > 1;) {
            const std::vector<ValueId> operands{narrowed(indexes[0], cl::DTypeCode::Uint32),
                                                narrowed(indexes[axis], cl::DTypeCode::Uint32)};
            indexes[0] = builder_.add(Op::Divide, Type::Int, operands);
            indexes[axis] = builder_.add(Op::Remainder, Type::Int, operands);
        }
    }

    // What changes fastest is added last, so that a loop along x computes the rest once.
    ValueId positionOf(const FusedExpression::AccessPattern& pattern)
    {
        ValueId position = pattern.hasOffset != 0 ? nextNumber("offset", 0) : builder_.integer(0);
        std::vector<ValueId> terms;
        const auto addScaled = [&](ValueId index) {
            ValueId stride = nextNumber("stride", -maxIndex());
            // If a stride is a plain argument, LLVM bets that it is 1, and runs a scalar loop for any other.
            if (expression_.vectorisesStrides) {
                stride = builder_.add(Op::Max, Type::Int, {stride, builder_.integer(-maxIndex())});
            }
            terms.push_back(builder_.product(index, stride));
        };
        for (size_t coordinate = 0; coordinate < 3; ++coordinate) {
            if (coordinate == 0 && pattern.isInFours != 0) {
                terms.push_back(builder_.add(Op::And, Type::Int, {argument(0), builder_.integer(~int64_t{3})}));
            } else if (pattern.strideKinds[coordinate] == StrideKind::Unit) {
                terms.push_back(argument(coordinate));
            } else if (coordinate == 0 && pattern.fixedStride != 0) {
                ++nextNumber_;
                terms.push_back(builder_.product(argument(coordinate), builder_.integer(pattern.fixedStride)));
            } else if (pattern.strideKinds[coordinate] == StrideKind::Constant) {
                addScaled(argument(coordinate));
            } else if (pattern.strideKinds[coordinate] == StrideKind::PerAxis) {
                std::for_each(indexes_[coordinate].begin(), indexes_[coordinate].end(), addScaled);
            }
        }
        std::for_each(terms.rbegin(), terms.rend(), [&](ValueId term) { position = builder_.sum(position, term); });
        return narrowed(position, cl::DTypeCode::Int32);
    }

    ValueId nextPosition()
    {
        const FusedExpression::AccessPattern& pattern = expression_.patterns[nextPattern_++];
        const ValueId first = positionOf(pattern);
        if (pattern.isInFours == 0) {
            return first;
        }
        const ValueId lane = builder_.add(Op::And, Type::Int, {argument(0), builder_.integer(3)});
        const ValueId position = builder_.sum(first, lane);
        inFours_[position] = {first, lane};
        return position;
    }

    ValueId load(const cl::DType& dtype, uint32_t array, ValueId position)
    {
        const auto four = inFours_.find(position);
        return four != inFours_.end() && typeFor(dtype) == Type::Float32
                   ? builder_.addAccess(Op::Load, Type::Float32, array, four->second, 1)
                   : builder_.addAccess(Op::Load, typeFor(dtype), array, {position});
    }

    const FusedExpression::Step& operandOf(const FusedExpression::Step& step, size_t which) const
    {
        return expression_.steps[expression_.links[step.firstLink + which]];
    }

    ValueId scalar(const cl::DType& dtype)
    {
        const Type type = typeFor(dtype);
        const ValueId given = number(nextScalar_++, "number", type, compiler::boundsOfType(type));
        return type == Type::Int ? addCast(builder_, given, cl::dtypeOf(cl::DTypeCode::Int64), dtype) : given;
    }

    void scatter(const std::vector<ValueId>& operands, uint32_t array)
    {
        const auto [then, otherwise] = builder_.branch(operands[2]);
        const compiler::BlockId after = builder_.addBlock();
        builder_.block = then;
        builder_.addAccess(Op::Store, Type::Void, array, {operands[0], operands[1]});
        builder_.jump(then, after);
        builder_.jump(otherwise, after);
        builder_.block = after;
    }

    ValueId checkedCast(ValueId value, const cl::DType& from, const cl::DType& to)
    {
        const compiler::Fault fault{FaultKind::DoesNotFit, join({"the ", from.name, " array"}), {}, &to};
        if (from.isFloating()) {
            return builder_.addChecked(Op::CheckedWhole, Type::Int, {value}, fault, static_cast<uint32_t>(to.code));
        }
        const ValueId result = addCast(builder_, value, from, to);
        const ValueId back = to.isFloating() ? addCast(builder_, result, to, from) : result;
        ValueId isKept = builder_.add(Op::Equal, Type::Bool, {back, value});
        // A large uint64 has the bits of a negative int.
        if (!to.isFloating() && (from.code == cl::DTypeCode::Uint64 || to.code == cl::DTypeCode::Uint64)) {
            isKept = builder_.both(isKept, builder_.add(Op::LessEqual, Type::Bool, {builder_.integer(0), value}));
        }
        builder_.addChecked(Op::CheckThat, Type::Int, {value, isKept}, fault);
        return result;
    }

    ValueId check(const FusedExpression::Step& step, const std::vector<ValueId>& operands)
    {
        builder_.location = {0, nextOrigin_};
        const ValueId value = operands[0];
        if (step.operation == Operation::CheckedCast) {
            return checkedCast(value, cl::dtypeOf(operandOf(step, 0).dtype), cl::dtypeOf(step.dtype));
        }
        if (step.operation == Operation::CheckDivisor) {
            return builder_.addChecked(Op::CheckNonZero, Type::Int, {value},
                                       {FaultKind::DivisionByZero, "Division by zero"});
        }
        if (step.operation == Operation::CheckRounded || step.operation == Operation::CheckAllNan) {
            builder_.addChecked(
                Op::CheckThat, Type::Int, {builder_.integer(0), builder_.negation(value)},
                step.operation == Operation::CheckRounded
                    ? compiler::Fault{FaultKind::Arithmetic, "The result of round() does not fit the array's dtype"}
                    : compiler::Fault{
                          FaultKind::BadArgument,
                          "With skipNan, argmin() and argmax() need a number in each line, but one is all NaN"});
            return value;
        }
        const ValueId isNegative = builder_.add(Op::Less, Type::Bool, {value, builder_.integer(0)});
        if (step.operation == Operation::CheckExponent) {
            return builder_.addChecked(Op::CheckThat, Type::Int, {value, builder_.negation(isNegative)},
                                       {FaultKind::Arithmetic, negativeExponent});
        }
        // The bits of a large uint64 are no negative index.
        const bool isSigned = cl::dtypeOf(operandOf(step, 0).dtype).kind == cl::NumberKind::Signed;
        const ValueId shift =
            builder_.select(builder_.both(builder_.boolean(isSigned), isNegative), operands[1], builder_.integer(0));
        return builder_.addChecked(Op::CheckIndex, Type::Int, {builder_.sum(value, shift), operands[1], value},
                                   {FaultKind::OutOfRange, "the axis"});
    }

    ValueId mapped(const FusedExpression::Step& step, std::vector<ValueId> operands)
    {
        const compiler::Function& callback = expression_.callbacks[nextCallback_]->routine;
        std::vector<uint32_t> arrays;
        for (size_t at = step.linkCount - callback.arrays.size(); at < step.linkCount; ++at) {
            arrays.push_back(operands[at + operands.size() - step.linkCount]);
        }
        for (size_t at = 0; at < operands.size() - arrays.size(); ++at) {
            operands[at] = builder_.convert(operands[at], callback.inputs[compiler::rangeInputCount + at].type);
        }
        return compiler::inlineRoutine(builder_, callback, operands, arrays);
    }

    ValueId mappedWhere(const FusedExpression::Step& step, const std::vector<ValueId>& operands)
    {
        const auto [then, otherwise] = builder_.branch(operands.front());
        builder_.block = then;
        const ValueId result = mapped(step, {operands.begin() + 1, operands.end()});
        const Type type = builder_[result].type;
        const compiler::BlockId after = builder_.addBlock();
        builder_.jump(builder_.block, after);
        builder_.jump(otherwise, after);
        builder_.block = after;
        const ValueId merged = builder_.addPhi(type, compiler::none);
        function_[merged].operands = {result, builder_.convert(builder_.integer(0), type)};
        return merged;
    }

    ValueId random(Operation operation, const cl::DType& dtype, const std::vector<ValueId>& operands)
    {
        const Type type = typeFor(dtype);
        if (operation == Operation::RandomInteger) {
            return addCast(builder_, builder_.addCall("random_int", type, operands), cl::dtypeOf(cl::DTypeCode::Int64),
                           dtype);
        }
        if (operation == Operation::Uniform) {
            return dtype.code == cl::DTypeCode::Float16 ? builder_.addCall("uniform_half", type, operands)
                                                        : builder_.add(Op::RandomUniform, type, operands);
        }
        return type == Type::Float64 ? builder_.add(Op::RandomNormal, type, operands)
                                     : addCast(builder_, builder_.addCall("normal_of_four", type, operands),
                                               cl::dtypeOf(cl::DTypeCode::Float32), dtype);
    }

    ValueId valueOf(const FusedExpression::Step& step)
    {
        const cl::DType& dtype = cl::dtypeOf(step.dtype);
        std::vector<ValueId> operands;
        for (size_t at = 0; at < step.linkCount; ++at) {
            operands.push_back(values_[expression_.links[step.firstLink + at]]);
        }
        switch (step.operation) {
        case Operation::Scalar:
            return scalar(dtype);
        case Operation::Position:
            return expression_.hasCoordinates ? nextPosition() : compiler::none;
        case Operation::Argument:
            return compiler::none;
        case Operation::Memory:
            // It has no value, so the array's index stands in its place.
            function_.arrays.push_back({"array", &dtype});
            return static_cast<ValueId>(function_.arrays.size() - 1);
        case Operation::Gather:
            return load(dtype, operands.back(), operands[0]);
        case Operation::Scatter:
            scatter(operands, operands.back());
            return compiler::none;
        case Operation::AtomicMax:
            builder_.addAccess(Op::Atomic, Type::Int, operands.back(), {operands[0], operands[1]},
                               static_cast<uint32_t>(compiler::AtomicOp::Max));
            return compiler::none;
        case Operation::CheckIndex:
        case Operation::CheckDivisor:
        case Operation::CheckExponent:
        case Operation::CheckRounded:
        case Operation::CheckAllNan:
        case Operation::CheckedCast:
            return check(step, operands);
        case Operation::Cast:
            return addCast(builder_, operands[0], cl::dtypeOf(operandOf(step, 0).dtype), dtype);
        case Operation::Reinterpret:
            return addReinterpretation(builder_, operands[0], cl::dtypeOf(operandOf(step, 0).dtype), dtype);
        case Operation::Where:
            return builder_.select(operands[0], operands[1], operands[2]);
        case Operation::Interleave:
            return builder_.select(builder_.add(Op::Equal, Type::Bool, {operands[0], builder_.integer(0)}), operands[1],
                                   operands[2]);
        case Operation::Uniform:
        case Operation::Normal:
        case Operation::RandomInteger:
            return random(step.operation, dtype, operands);
        case Operation::Map:
            return mapped(step, std::move(operands));
        case Operation::MapWhere:
            return mappedWhere(step, operands);
#define FUNCTION(id, ...) case Operation::id:
#define ARITHMETIC(id, ...) case Operation::id:
#include "compiler/ir/operations.inc"
            return addArithmetic(builder_, step.operation, cl::dtypeOf(operandOf(step, 0).dtype), operands);
        case Operation::Reduce:
        case Operation::Matmul:
        case Operation::Join:
            break;
        }
        throw std::logic_error(join({infoOf(step.operation).name, " is not elementwise"}));
    }

    const FusedExpression& expression_;
    size_t root_;
    Routine& routine_;
    compiler::Function& function_;
    compiler::Builder builder_;
    // The steps whose values are arguments, and the value of each step.
    std::vector<uint16_t> passedIn_;
    std::vector<ValueId> values_;
    // For each coordinate, the indexes along its axes.
    std::array<std::vector<ValueId>, 3> indexes_;
    // For a position among four aligned ones: the first of them, and its lane.
    std::map<ValueId, std::vector<ValueId>> inFours_;
    size_t nextScalar_ = 0;
    size_t nextNumber_;
    size_t nextPattern_ = 0;
    size_t nextCallback_ = 0;
    uint32_t nextOrigin_;
};

} // namespace

Routine lower(const FusedExpression& expression, size_t root, bool hasDouble, FaultTable& table)
{
    Routine routine;
    routine.function.hasDouble = hasDouble;
    routine.function.faults = table.faults;
    routine.function.files = table.files;
    Lowering(expression, root, routine, table.firstOrigin).run();
    table.faults = routine.function.faults;
    table.files = routine.function.files;
    return routine;
}

} // namespace rindow::array
