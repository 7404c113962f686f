#pragma once

#include "compiler/emit/library.hpp"
#include "compiler/emit/variables.hpp"

#include <optional>

namespace rindow::compiler {

// Values as expressions of OpenCL C.
class Expressions {
public:
    Expressions(Variables& names, Library& functions) : variables(names), library(functions), function_(names.function)
    {
    }

    // To stand alone, and to stand beside an operator.
    std::string bare(ValueId value);
    std::string operand(ValueId value);
    std::string as(std::string_view type, ValueId value);
    // What gives a value that is no array, in that value's own type.
    std::string definition(ValueId value);
    // What is true if it fails.
    std::string failure(ValueId value);
    // Op::GlobalIndex or the like.
    std::string index(Op which, uint32_t dimension) const;
    // As the long that a fault reports.
    std::string bits(ValueId value);

    Variables& variables;
    Library& library;
    // It writes a float32 product that is added as mad().
    bool asksToFuse = false;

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
    Typed division(ValueId value);
    Typed shift(ValueId value);
    Typed conversion(ValueId value);
    Typed rounding(ValueId value);
    std::optional<std::string> multiplyAdd(ValueId value);
    Typed element(ValueId value);

    const Function& function_;
};

} // namespace rindow::compiler
