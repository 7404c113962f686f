// The methods of DeviceArray that make complex numbers, and take them apart.

#include "array/operations/complex.hpp"
#include "classes/arrays/array_arguments.hpp"
#include "classes/arrays/array_transfers.hpp"

namespace rindow::classes {

RINDOW_METHOD(DeviceArray, complex)
{
    const zend::Argument arguments[] = {call.next(), call.next()};
    const cl::QueuePtr queue = queueAmong({arguments[0].value(), arguments[1].value()});
    KeyMatcher keys;
    const array::Operand real = readOperand(arguments[0], queue, "real", &keys);
    const array::Operand imag = readOperand(arguments[1], queue, "imag", &keys);
    setArray(call.result, [&] { return complexFrom(queue, real, imag); });
}

RINDOW_METHOD(DeviceArray, real)
{
    setArray(call.result, [&] { return componentOf(thisArray(call), 0); });
}

RINDOW_METHOD(DeviceArray, imag)
{
    const array::Array& self = thisArray(call);
    setArray(call.result,
             [&] { return self.isComplex ? partOf(self, 1) : copyAs(componentOf(self, 1), self.dtype()); });
}

RINDOW_METHOD(DeviceArray, conj)
{
    setArray(call.result, [&] { return conjugated(thisArray(call)); });
}

RINDOW_METHOD(DeviceArray, angle)
{
    setArray(call.result, [&] { return angleOf(thisArray(call)); });
}

} // namespace rindow::classes
