#pragma once

#include "zend/opcodes/bindings.hpp"

namespace rindow::opcodes {

// The findings must be those of the kernel and of its arguments, in order. Constants are written into the code if
// `fixesConstants`. Throws a Refusal.
Translation translate(Launch& launch, bool fixesConstants);

} // namespace rindow::opcodes
