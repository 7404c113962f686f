#pragma once

#include "cl/program/program.hpp"

namespace rindow::cl {

// The size of a parameter that is a typedef or a struct. It is 0 where the driver checks that itself, and where the
// program has no source to ask the compiler about.
size_t namedTypeBytes(Program& program, const Signature& signature, size_t index);

} // namespace rindow::cl
