#pragma once

#include "array/graph/node.hpp"

namespace rindow::kernels {

// Waits for the few elements of a stored, contiguous array, and throws what has gone wrong with them.
std::string fetch(const array::Array& ready);

} // namespace rindow::kernels
