#pragma once

#include "classes/arrays/array_keys.hpp"

namespace rindow::classes {

// Nothing unless it is an int, a float or a bool.
std::optional<array::Number> numberIn(const zval* value);
// An array, a Traversable or a stdClass.
bool isRow(const zval* value);
// The elements of a row with rows of one length, or a lone numeric string. It may run user code. Without a dtype they
// become bool, int64 or float64, whichever first holds them all. `others` has the keys of the call's other lists.
array::HostArray readValues(zval* given, const cl::DType* dtype, const cl::Queue& queue, const char* parameter,
                            KeyMatcher* others = nullptr);

} // namespace rindow::classes
