#pragma once

#include "array/host/program.hpp"

namespace rindow::host {

// Returns the program of an expression with one root and no coordinates, from a cache if it has met that form.
ProgramPtr programFor(const array::FusedExpression& expression, const cl::Device& device);
// The same for one elementwise step with no callback, whose operands are the arguments. It lasts as long as the thread.
const Program& programFor(const array::Node::Step& step, const cl::DType& dtype);

} // namespace rindow::host
