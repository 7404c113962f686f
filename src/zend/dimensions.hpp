#pragma once

#include "zend/value.hpp"

// The engine applies ++ and -- to what a read_dimension handler has given it, and writes nothing back.
namespace rindow::zend {

// Whether the element that such a handler is asked for is the operand of one of those.
bool isStepPending(const zval* index, int type);
// Takes that step through the object's handlers, and returns what the handler should.
zval* stepElement(zend_object* object, zval* index, zval* result);

} // namespace rindow::zend
