#pragma once

#include "compiler/emit/library.hpp"
#include "compiler/emit/variables.hpp"

#include <optional>

namespace rindow::compiler {

// Emits values as expressions of OpenCL C.
class Expressions {
public:
    Expressions(Variables& names, Library& functions) : variables(names), library(functions), function_(names.function)
    {
    }

    // bare() gives text that stands alone. operand() adds the parentheses that it needs beside an operator.
    std::string bare(ValueId value);
    std::string operand(ValueId value);
    std::string as(std::string_view type, ValueId value);
    // The expression that computes a scalar value, in that value's own type.
    std::string definition(ValueId value);
    // The condition under which the value's check fails.
    std::string failure(ValueId value);
    // `which` is Op::GlobalIndex, Op::LocalIndex or Op::GroupIndex.
    std::string index(Op which, uint32_t dimension) const;
    // The value as the long that a fault reports, which for a float is its bits.
    std::string bits(ValueId value);

    Variables& variables;
    Library& library;
    // If set, a float32 product that feeds a sum is emitted as mad().
    bool usesMad = false;
    // How many calls of vector functions may become stages, which Source explains. Then those that have, and whether
    // any has not.
    size_t maxStages = 0;
    std::vector<VectorFunction> stages;
    bool callsForOne = false;
    // Whether any vector function needs the parameter HostLoops.
    bool callsHost = false;

private:
    // C code, and the type that it has.
    struct Typed {
        std::string text;
        std::string_view type;
    };

    // The operands are cast to `type`, unless that is empty.
    std::string call(std::string_view name, ValueId value, std::string_view type, std::string_view last = "");
    std::string infix(ValueId value, std::string_view sign, std::string_view type);
    // The type that holds the result and all operands.
    std::string_view workingType(ValueId value) const;
    Typed compute(ValueId value);
    std::string mathCall(std::string_view name, ValueId value, std::string_view type);
    std::string calleeOf(ValueId value) const;
    Typed division(ValueId value);
    Typed hiddenFromVectoriser(Typed quotient, const Instruction& made);
    Typed shift(ValueId value);
    Typed conversion(ValueId value);
    Typed wrapped(ValueId value);
    Typed rounding(ValueId value);
    std::optional<std::string> multiplyAdd(ValueId value);
    Typed element(ValueId value);

    const Function& function_;
};

} // namespace rindow::compiler
