#pragma once

#include "classes/arrays/array_object.hpp"

namespace rindow::classes {

// Nothing unless it is an int, a float or a bool.
std::optional<array::Number> numberIn(const zval* value);
// The elements of an iterable with rows of one length, which may run user code. Without a dtype they become bool, int64
// or float64, whichever first holds them all.
array::HostArray readValues(zval* iterable, const cl::DType* dtype, const cl::Queue& queue, const char* parameter);

} // namespace rindow::classes
