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
};

inline constexpr MathFunction mathFunctions[] = {
    {"sqrt", 1, MathResult::NotNegative},  {"exp", 1, MathResult::NotNegative}, {"expm1", 1, MathResult::Any},
    {"log", 1, MathResult::Any},           {"log2", 1, MathResult::Any},        {"log10", 1, MathResult::Any},
    {"log1p", 1, MathResult::Any},         {"sin", 1, MathResult::Any},         {"cos", 1, MathResult::Any},
    {"tan", 1, MathResult::Any},           {"asin", 1, MathResult::Any},        {"acos", 1, MathResult::Any},
    {"atan", 1, MathResult::Any},          {"sinh", 1, MathResult::Any},        {"cosh", 1, MathResult::Any},
    {"tanh", 1, MathResult::Any},          {"asinh", 1, MathResult::Any},       {"acosh", 1, MathResult::Any},
    {"atanh", 1, MathResult::Any},         {"atan2", 2, MathResult::Any},       {"fmod", 2, MathResult::Any},
    {"hypot", 2, MathResult::NotNegative}, {"floor", 1, MathResult::Whole},     {"ceil", 1, MathResult::Whole},
    {"round", 1, MathResult::Whole},       {"isnan", 1, MathResult::Bool},      {"isinf", 1, MathResult::Bool},
    {"isfinite", 1, MathResult::Bool},     {"erf", 1, MathResult::Any},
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
