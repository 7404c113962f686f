// map(), mapRows() and filter() of DeviceArray.

#include "array/graph/complex.hpp"
#include "array/operations/promotion.hpp"
#include "array/operations/selection.hpp"
#include "classes/arrays/array_arguments.hpp"
#include "classes/arrays/array_transfers.hpp"
#include "classes/closures/bound_callback.hpp"
#include "classes/closures/closure_arguments.hpp"

namespace rindow::classes {
namespace {

void mapWith(zend::Call& call, bool takesRows)
{
    const array::Array& self = thisArray(call);
    const zend::Argument closure = readCallback(call.next());
    if (call.namedArguments() != nullptr) {
        zend::raiseForArgument(zend_ce_argument_count_error, 0, {"$others must be given by position"});
    }
    array::requireReal(self.dtype(), "array");
    if (takesRows && self.shape().size() < 2) {
        cl::refuse("array", {"must have at least 2 axes to have rows, but has ", self.shape().size(), "; use map()"});
    }
    std::vector<array::Operand> operands(takesRows ? 0 : 1, {self});
    const array::Shape own = takesRows ? array::Shape{self.shape()[0]} : self.shape();
    array::Shape shape = own;
    for (KeyMatcher keys; operands.size() + (takesRows ? 1 : 0) < call.argumentCount();) {
        shape = broadcast(shape,
                          operands.emplace_back(readOperand(call.next(), self.queue(), "other array", &keys)).shape(),
                          "other array");
    }
    if (takesRows && shape != own) {
        cl::refuse("other array", {"must have one element for each of the ", own[0], " rows, or be a number"});
    }
    std::vector<const cl::DType*> dtypes;
    opcodes::Options options;
    options.givesLists = true;
    options.takesRows = takesRows;
    options.elements.resize(takesRows ? 1 : 0);
    for (const array::Operand& operand : operands) {
        array::requireReal(operand.dtype(), "other array");
        dtypes.push_back(&array::defaultFor(operand.dtype(), *self.queue()->device()));
        // As with the operators, a list of ints is an int64 array, while PHP's floats and lone ints widen nothing.
        const bool isWeak = operand.isOfPhp() && (operand.shape().empty() || operand.dtype().isFloating());
        options.elements.push_back(isWeak ? nullptr : dtypes.back());
    }
    const zend::Value table(call.thisObject());
    BoundCallback callback(closure, self.queue(), dtypes, std::move(options), takesRows ? table.get() : nullptr);
    setArray(call.result, [&] {
        std::vector<array::Array> elements;
        elements.reserve(operands.size());
        for (const array::Operand& operand : operands) {
            elements.push_back(cast(operand, self.queue(), *dtypes[elements.size()], "other array"));
        }
        return callback.applyWithRoom(elements, shape);
    });
}

} // namespace

RINDOW_METHOD(DeviceArray, map)
{
    mapWith(call, false);
}

RINDOW_METHOD(DeviceArray, mapRows)
{
    mapWith(call, true);
}

RINDOW_METHOD(DeviceArray, filter)
{
    const array::Array& self = thisArray(call);
    const zend::Argument keep = call.next();
    if (ArrayObject::in(keep.value()) != nullptr) {
        const array::Array mask = readDeviceArray(keep, self.queue(), "keep");
        return setArray(call.result, [&] { return filter(self, mask); });
    }
    readCallback(keep, "callable|Rindow\\OpenCL\\DeviceArray");
    array::requireReal(self.dtype(), "array");
    opcodes::Options options;
    options.elements = {&self.dtype()};
    BoundCallback callback(keep, self.queue(), {&self.dtype()}, std::move(options));
    setArray(call.result,
             [&] { return filter(self, cast(callback.applyWithRoom({self}, self.shape()), array::boolType())); });
}

} // namespace rindow::classes
