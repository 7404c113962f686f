#pragma once

#include "array/operations/steps.hpp"
#include "zend/call.hpp"

namespace rindow::classes {

struct ArrayObject : zend::Object<ArrayObject> {
    // Null if the value is no DeviceArray.
    static const array::Array* in(const zval* value)
    {
        return Z_TYPE_P(value) == IS_OBJECT && Z_OBJ_HT_P(value) == &handlers ? &ready(Z_OBJ_P(value)).array : nullptr;
    }
    void describe(zend::Fields& fields);

    array::Array array;
};

inline const array::Array& thisArray(const zend::Call& call)
{
    return call.self<ArrayObject>().array;
}

// Sets `target` to a DeviceArray, or to a PHP number if no axis is left. `make` runs again if memory was short.
void setArray(zval* target, FunctionRef<array::Array()> make);
// An array::OriginFinder.
array::Origin runningLine();

// Each sets the handlers of its file.
void installOperators();
void installArrayAccess();
void installConversions();

} // namespace rindow::classes
