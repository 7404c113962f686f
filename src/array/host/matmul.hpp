#pragma once

#include "array/graph/node.hpp"

namespace rindow::host {

// Returns [matrices, rows, columns] for [..., rows, depth] and the transposed [..., columns, depth]. Each side has all
// the matrices or just one, and is not empty. Their one dtype is no float16, and is that of the result.
array::Storage multiply(const array::Array& left, const array::Array& right);

} // namespace rindow::host
