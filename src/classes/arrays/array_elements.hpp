#pragma once

#include "classes/arrays/array_object.hpp"

// `$a[$i]` of a stored array, at the pace of a PHP loop. Each returns false, having done nothing, if the index or the
// array needs the general way, which also words the errors.
namespace rindow::classes {

// Gives an element, or a view of a row.
bool tryReadAt(const array::Array& source, int64_t index, zval* result);
bool tryWriteAt(const array::Array& target, int64_t index, const zval* value);

} // namespace rindow::classes
