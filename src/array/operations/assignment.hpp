#pragma once

#include "array/operations/selection.hpp"

// Writing in place. If the value or an index fails, these throw and the target stays as it was.
namespace rindow::array {

void assign(const Array& target, const Operand& value);
// Of several values for one element, the last one stays.
void assign(const Selection& target, const Operand& value, const char* parameter = "value");
// The selection is along the first axes. An element gets the sum of all its values, which are the parameter $values.
void addAt(const Selection& target, const Operand& values);
void assignWhere(const Array& target, const Array& mask, const Operand& value);

} // namespace rindow::array
