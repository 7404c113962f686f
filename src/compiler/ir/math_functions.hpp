#pragma once

#include <cstdint>
#include <iterator>
#include <string_view>

namespace rindow::compiler {

enum class MathResult : uint8_t { Any, NotNegative, Whole, Bool };

// A function of floats, by its name in OpenCL C.
struct MathFunction {
    std::string_view name;
    uint8_t arity;
    MathResult result;
    uint8_t cost;
};

inline constexpr MathFunction mathFunctions[] = {
#define FUNCTION(id, name, arity, result, cost) {#name, arity, MathResult::result, cost},
#include "compiler/ir/operations.inc"
};

// Its place in the table, or the table's size.
constexpr uint32_t mathFunction(std::string_view name)
{
    uint32_t index = 0;
    while (index < std::size(mathFunctions) && mathFunctions[index].name != name) {
        ++index;
    }
    return index;
}

} // namespace rindow::compiler
