// The methods of DeviceArray that only move its elements.

#include "array/operations/rearranging.hpp"
#include "array/operations/reinterpretation.hpp"
#include "array/operations/triangles.hpp"
#include "array/operations/views.hpp"
#include "classes/arrays/array_arguments.hpp"
#include "classes/arrays/array_transfers.hpp"
#include "classes/arrays/array_values.hpp"

namespace rindow::classes {
namespace {

array::PadMode readPadMode(const zend::Argument& argument)
{
    using array::PadMode;
    constexpr std::pair<std::string_view, PadMode> modes[] = {{"constant", PadMode::Constant},
                                                              {"edge", PadMode::Edge},
                                                              {"reflect", PadMode::Reflect},
                                                              {"symmetric", PadMode::Symmetric},
                                                              {"wrap", PadMode::Wrap}};
    const std::string_view given = argument.textOr("constant");
    for (const auto& [name, mode] : modes) {
        if (name == given) {
            return mode;
        }
    }
    argument.refuse({"must be 'constant', 'edge', 'reflect', 'symmetric' or 'wrap'"});
}

void returnTriangle(zend::Call& call, array::Triangle side)
{
    const zend_long diagonal = call.next().integerOr(0);
    setArray(call.result, [&] { return triangleOf(thisArray(call), side, diagonal); });
}

} // namespace

RINDOW_METHOD(DeviceArray, squeeze)
{
    const std::optional<array::Axes> axes = readAxisListOrNull(call.next());
    setArray(call.result, [&] { return withoutAxes(thisArray(call), axes); });
}

RINDOW_METHOD(DeviceArray, expandDims)
{
    const array::Axes axes = readAxisList(call.next());
    setArray(call.result, [&] { return withNewAxes(thisArray(call), axes); });
}

RINDOW_METHOD(DeviceArray, moveAxis)
{
    const array::Axes from = readAxisList(call.next());
    const array::Axes to = readAxisList(call.next());
    setArray(call.result, [&] { return withAxesMoved(thisArray(call), from, to); });
}

RINDOW_METHOD(DeviceArray, flip)
{
    const std::optional<array::Axes> axes = readAxisListOrNull(call.next());
    setArray(call.result, [&] { return flipped(thisArray(call), axes); });
}

RINDOW_METHOD(DeviceArray, diagonal)
{
    const zend_long offset = call.next().integerOr(0);
    const int64_t rowAxis = readAxis(call.next(), 0);
    const int64_t columnAxis = readAxis(call.next(), 1);
    setArray(call.result, [&] { return diagonalOf(thisArray(call), offset, rowAxis, columnAxis); });
}

RINDOW_METHOD(DeviceArray, broadcastTo)
{
    const array::Shape shape = readShape(call.next());
    setArray(call.result, [&] { return broadcastTo(thisArray(call), shape); });
}

RINDOW_METHOD(DeviceArray, windows)
{
    const array::Shape lengths = readAxes(call.next());
    setArray(call.result, [&] { return windowsOf(thisArray(call), lengths); });
}

RINDOW_METHOD(DeviceArray, view)
{
    const array::Array& self = thisArray(call);
    const zend::Argument argument = call.next();
    const cl::DType& dtype = arrayDTypeOf(argument, argument.integer(), *self.queue());
    setArray(call.result, [&] { return reinterpreted(self, dtype); });
}

RINDOW_METHOD(DeviceArray, tril)
{
    returnTriangle(call, array::Triangle::Lower);
}

RINDOW_METHOD(DeviceArray, triu)
{
    returnTriangle(call, array::Triangle::Upper);
}

RINDOW_METHOD(DeviceArray, roll)
{
    const array::Axes shifts = readAxisList(call.next());
    const std::optional<array::Axes> axes = readAxisListOrNull(call.next());
    setArray(call.result, [&] { return rolled(thisArray(call), shifts, axes); });
}

RINDOW_METHOD(DeviceArray, repeat)
{
    const array::Array& self = thisArray(call);
    const zend::Argument given = call.next();
    const array::Operand counts =
        given.isArray() || given.isObject()
            ? readArrayOperand(given, self.queue(), "counts")
            : array::Operand{{}, array::HostArray::of(array::Number::of(int64_t{given.integer("array|int")}))};
    const std::optional<int64_t> axis = readAxisOrNull(call.next());
    setArray(call.result, [&] { return repeated(self, counts, axis); });
}

RINDOW_METHOD(DeviceArray, tile)
{
    const array::Axes counts = readAxes(call.next());
    setArray(call.result, [&] { return tiled(thisArray(call), counts); });
}

RINDOW_METHOD(DeviceArray, pad)
{
    const array::Array& self = thisArray(call);
    const zend::Argument given = call.next();
    const array::HostArray widths = given.isArray()
                                        ? readValues(given.value(), nullptr, *self.queue(), "widths")
                                        : array::HostArray::of(array::Number::of(int64_t{given.integer("array|int")}));
    const array::PadMode mode = readPadMode(call.next());
    const zend::Argument number = call.next();
    const array::Operand value{{},
                               number.isNull() ? array::HostArray::of(array::Number::of(int64_t{0}))
                                               : readLoneValue(number, &self.dtype(), *self.queue(), "value")};
    if (mode != array::PadMode::Constant && value.values[0].asFloat() != 0) {
        number.refuse({"must be left out unless $mode is 'constant'"});
    }
    setArray(call.result, [&] { return padded(self, widths, mode, value); });
}

} // namespace rindow::classes
