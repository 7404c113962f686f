#pragma once

#include "compiler/ir/ir.hpp"

#include <optional>

namespace rindow::compiler {

enum class Accumulation : uint8_t { Sum, Product, Min, Max, And, Or, Xor };

// The operation for which a routine's form proves f(carry, x) = carry (op) f(identity, x), if there is one. That holds
// up to rounding, overflow and NaN. The routine is simplified, and `carry` is its input of the result's type.
std::optional<Accumulation> accumulationOf(const Function& routine, uint32_t carry);

} // namespace rindow::compiler
