#pragma once

#include "zend/value.hpp"

// Operators that change an element of an object, where the engine would lose the change.
namespace rindow::zend {

// It applies ++ and -- to what a read_dimension handler has given it, and writes nothing back. Returns whether the
// element that such a handler is asked for is the operand of one of those.
bool isStepPending(const zval* index, int type);
// Takes that step through the object's handlers, and returns what the handler should.
zval* stepElement(zend_object* object, zval* index, zval* result);
// For a write_dimension handler. A complex element is a list, and += on two lists is their union, which adds nothing.
void refuseUnion(const zval* value);

} // namespace rindow::zend
