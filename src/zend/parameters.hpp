#pragma once

#include "support/function_ref.hpp"
#include "zend/value.hpp"

// The parameters of a user's function, counted from 0.
namespace rindow::zend {

// Undefined if there is none. It may run an autoloader or a constant expression, in which `scope` is self.
Value defaultOf(const zend_op_array& code, uint32_t position, zend_class_entry* scope);

// For each parameter, what `arguments` gives it by position or by name, or null. `refuse` gets the rule that the keys
// break, and must throw.
std::vector<const zval*> givenTo(const zend_op_array& closure, HashTable* arguments, FunctionRef<void(Pieces)> refuse);

} // namespace rindow::zend
