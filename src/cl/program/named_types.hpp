#pragma once

#include "cl/program/program.hpp"

namespace rindow::cl {

// Asks the compiler what a parameter's typedef, enum or struct stands for; of a pointer, what it points to.
// That takes one small build, whose answers the program's executable keeps.
NamedType findNamedType(Program& program, const Signature& signature, size_t index);

} // namespace rindow::cl
