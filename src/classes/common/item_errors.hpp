#pragma once

#include "array/graph/failure.hpp"

// The failure of a work-item, as an exception or a warning.
namespace rindow::classes {

[[noreturn]] void raiseFailure(const array::Failure& failure);
void warnOfFailure(const array::Failure& failure);

} // namespace rindow::classes
