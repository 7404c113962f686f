#pragma once

#include "array/operations/steps.hpp"
#include "array/schedule/laziness.hpp"
#include "zend/call.hpp"

namespace rindow::classes {

struct ArrayObject : zend::Object<ArrayObject> {
    // Null if the value is no DeviceArray.
    static const array::Array* in(const zval* value)
    {
        return Z_TYPE_P(value) == IS_OBJECT && Z_OBJ_HT_P(value) == &handlers ? &ready(Z_OBJ_P(value)).array : nullptr;
    }
    void describe(zend::Fields& fields);

    void hold(array::Array&& made)
    {
        array = std::move(made);
        hold();
    }
    // Call it once the array is set.
    void hold()
    {
        handle.hold(*array.node);
        constructed = true;
    }

    array::Array array;
    // It comes after the array, which must outlive it.
    schedule::Handle handle;
};

inline const array::Array& thisArray(const zend::Call& call)
{
    ArrayObject& self = call.self<ArrayObject>();
    // Only the call refers to it, as to the product in `($a * $b)->sum()`.
    if (GC_REFCOUNT(call.thisObject()) == 1) {
        self.handle.expire();
    }
    return self.array;
}

// An array::OriginFinder.
inline array::Origin runningLine()
{
    const zend_string* file = zend_get_executed_filename_ex();
    return {file != nullptr ? std::string(zend::view(file)) : "", zend_get_executed_lineno()};
}

// Each sets the handlers of its file.
void installOperators();
void installArrayAccess();
void installConversions();

} // namespace rindow::classes
