#pragma once

#include "cl/program/bound_kernel.hpp"
#include "zend/call.hpp"

// PHP values as kernel arguments, checked against the kernel's signature. None of this runs user code.
namespace rindow::classes {

// As setArg(): a number has the dtype that the caller names, and a Buffer fits any pointer.
void bindTyped(cl::BoundKernel& kernel, cl_uint index, zval* value, const zend::Argument& dtypeOrBytes, zend_long code);

// As run() and setArgs(): converted to the declared types, and all or none.
// The arguments are `count` in a row, and then those of `keyed` (which may be null) by index or by name.
void bindDeclared(cl::BoundKernel& kernel, zval* inOrder, uint32_t count, HashTable* keyed);

} // namespace rindow::classes
