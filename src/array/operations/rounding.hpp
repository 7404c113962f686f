#pragma once

#include "array/operations/steps.hpp"

namespace rindow::array {

// PHP's round(), by the rule of the running version. Ints stay ints, and fail where their dtype cannot hold the result.
Array rounded(const Array& source, int64_t digits, compiler::Rounding rule, OriginFinder origin);

} // namespace rindow::array
