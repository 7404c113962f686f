#pragma once

#include "array/host/lanes.hpp"

namespace rindow::host {

// Returns a loop for each of compiler::hostMathFunctions. It is null without AVX2, or without glibc 2.35's libmvec.
// A loop's result may replace an operand, and a lane's bits do not depend on its neighbours.
const Loop* vectorMathLoops();

} // namespace rindow::host
