#pragma once

#include "compiler/ir/ir.hpp"

namespace rindow::compiler {

// For a function that computes in float64: makes float32 of what comes from a float32 element, unless it also comes
// from an element that float32 cannot hold. PHP's own numbers stay float64 until they meet such a value, as NumPy's
// scalars do. A routine's result becomes float32 too if it is made of literals alone.
void narrowFloats(Function& function);

} // namespace rindow::compiler
