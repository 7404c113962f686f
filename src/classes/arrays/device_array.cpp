#include "array/operations/slices.hpp"
#include "array/schedule/execution.hpp"
#include "array/schedule/explanation.hpp"
#include "classes/arrays/array_arguments.hpp"
#include "classes/arrays/array_transfers.hpp"
#include "classes/common/allocation.hpp"
#include "classes/common/classes.hpp"
#include "classes/queues/command_queue.hpp"

extern "C" {
#include <ext/json/php_json.h>
}

namespace rindow::classes {

#include "arginfo/DeviceArray_arginfo.h"

namespace {

// The engine needs an object even if there is an exception.
zend_object* cloneArray(zend_object* original)
{
    zend_object* copy = ArrayObject::entry->create_object(ArrayObject::entry);
    zend::boundary([&] {
        const array::Array& source = ArrayObject::ready(original).array;
        ArrayObject::of(copy).hold(handedOut([&] { return copyAs(source, source.dtype()); }));
    });
    return copy;
}

} // namespace

RINDOW_METHOD(DeviceArray, __construct) {}

RINDOW_METHOD(DeviceArray, shape)
{
    const array::Shape& shape = thisArray(call).shape();
    call.returns(std::vector(shape.begin(), shape.end()));
}

RINDOW_METHOD(DeviceArray, ndim)
{
    call.returns(thisArray(call).shape().size());
}

RINDOW_METHOD(DeviceArray, dtype)
{
    call.returns(thisArray(call).dtype().number());
}

RINDOW_METHOD(DeviceArray, size)
{
    call.returns(thisArray(call).count());
}

RINDOW_METHOD(DeviceArray, count)
{
    call.returns(thisArray(call).shape()[0]);
}

RINDOW_METHOD(DeviceArray, queue)
{
    QueueObject::wrap(call.result, thisArray(call).queue());
}

RINDOW_METHOD(DeviceArray, evaluate)
{
    // Not thisArray(), since even a temporary lives on as the result.
    allocating([&] { schedule::evaluate(*call.self<ArrayObject>().array.node); });
    ZVAL_OBJ_COPY(call.result, call.thisObject());
}

RINDOW_METHOD(DeviceArray, explain)
{
    const bool withSource = call.next().booleanOr(false);
    call.returns(schedule::explain(thisArray(call).node, withSource));
}

RINDOW_METHOD(DeviceArray, reshape)
{
    const array::Array& self = thisArray(call);
    const array::Shape shape = array::shapeFor(self.count(), readAxes(call.next()), "shape");
    setArray(call.result, [&] { return reshaped(self, shape); });
}

RINDOW_METHOD(DeviceArray, transpose)
{
    const array::Array& self = thisArray(call);
    const zend::Argument axes = call.next();
    const array::Axes order = axes.arrayOrNull() != nullptr ? readAxes(axes) : array::Axes();
    setArray(call.result,
             [&] { return self.viewed(transposed(self.layout, axes.isNull() ? nullptr : &order, "axes")); });
}

RINDOW_METHOD(DeviceArray, flatten)
{
    const array::Array& self = thisArray(call);
    setArray(call.result, [&] { return reshaped(copyAs(self, self.dtype()), {self.count()}); });
}

RINDOW_METHOD(DeviceArray, copy)
{
    const array::Array& self = thisArray(call);
    setArray(call.result, [&] { return copyAs(self, self.dtype()); });
}

RINDOW_METHOD(DeviceArray, astype)
{
    const array::Array& self = thisArray(call);
    const zend::Argument argument = call.next();
    const cl::DType& dtype = arrayDTypeOf(argument, argument.integer(), *self.queue());
    setArray(call.result, [&] { return copyAs(self, dtype); });
}

void registerDeviceArray()
{
    ArrayObject::install(register_class_Rindow_OpenCL_DeviceArray(zend_ce_arrayaccess, zend_ce_countable,
                                                                  zend_ce_aggregate, php_json_serializable_ce));
    ArrayObject::handlers.clone_obj = cloneArray;
    installOperators();
    installArrayAccess();
    installConversions();
}

} // namespace rindow::classes
