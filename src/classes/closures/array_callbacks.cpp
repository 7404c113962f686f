// map() and filter() of DeviceArray.

#include "array/graph/complex.hpp"
#include "array/operations/promotion.hpp"
#include "array/operations/selection.hpp"
#include "classes/arrays/array_arguments.hpp"
#include "classes/arrays/array_transfers.hpp"
#include "classes/closures/bound_callback.hpp"
#include "classes/closures/closure_arguments.hpp"

#include <Zend/zend_closures.h>

namespace rindow::classes {

RINDOW_METHOD(DeviceArray, map)
{
    const array::Array& self = thisArray(call);
    const zend::Argument closure = readClosure(call.next());
    if (call.namedArguments() != nullptr) {
        zend::raiseForArgument(zend_ce_argument_count_error, 0, {"$others must be given by position"});
    }
    std::vector<array::Operand> operands{{self}};
    array::Shape shape = self.shape();
    for (KeyMatcher keys; operands.size() < call.argumentCount();) {
        shape = broadcast(shape,
                          operands.emplace_back(readOperand(call.next(), self.queue(), "other array", &keys)).shape(),
                          "other array");
    }
    std::vector<const cl::DType*> dtypes;
    opcodes::Options options;
    for (const array::Operand& operand : operands) {
        array::requireReal(operand.dtype(), dtypes.empty() ? "array" : "other array");
        dtypes.push_back(&array::defaultFor(operand.dtype(), *self.queue()->device()));
        // As with the operators, a list of ints is an int64 array, while PHP's floats and lone ints widen nothing.
        const bool isWeak = operand.isOfPhp() && (operand.shape().empty() || operand.dtype().isFloating());
        options.elements.push_back(isWeak ? nullptr : dtypes.back());
    }
    const BoundCallback callback(closure, self.queue(), dtypes, std::move(options));
    setArray(call.result, [&] {
        std::vector<array::Array> elements;
        elements.reserve(operands.size());
        for (const array::Operand& operand : operands) {
            elements.push_back(cast(operand, self.queue(), *dtypes[elements.size()], "other array"));
        }
        return callback.applyTo(elements, shape);
    });
}

RINDOW_METHOD(DeviceArray, filter)
{
    const array::Array& self = thisArray(call);
    const zend::Argument keep = call.next();
    if (ArrayObject::in(keep.value()) != nullptr) {
        const array::Array mask = readDeviceArray(keep, self.queue(), "keep");
        return setArray(call.result, [&] { return filter(self, mask); });
    }
    if (!keep.isObject() || Z_OBJCE_P(keep.value()) != zend_ce_closure) {
        keep.refuseType("Closure|Rindow\\OpenCL\\DeviceArray");
    }
    array::requireReal(self.dtype(), "array");
    opcodes::Options options;
    options.elements = {&self.dtype()};
    const BoundCallback callback(keep, self.queue(), {&self.dtype()}, std::move(options));
    setArray(call.result,
             [&] { return filter(self, cast(callback.applyTo({self}, self.shape()), array::boolType())); });
}

} // namespace rindow::classes
