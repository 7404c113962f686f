// The methods of DeviceArray that convolve and interpolate.

#include "array/signals/convolution.hpp"
#include "array/signals/interpolation.hpp"
#include "classes/arrays/array_arguments.hpp"
#include "classes/arrays/array_transfers.hpp"

namespace rindow::classes {
namespace {

signals::ConvolutionMode readConvolutionMode(const zend::Argument& argument)
{
    const std::string_view given = argument.bytes();
    if (given != "full" && given != "same" && given != "valid") {
        argument.refuse({"must be 'full', 'same' or 'valid'"});
    }
    using signals::ConvolutionMode;
    return given == "full" ? ConvolutionMode::Full : (given == "same" ? ConvolutionMode::Same : ConvolutionMode::Valid);
}

void returnConvolved(zend::Call& call, bool correlates)
{
    const array::Array& self = thisArray(call);
    const array::Operand kernel = readArrayOperand(call.next(), self.queue(), "kernel");
    const auto mode = call.argumentCount() < 2 ? signals::ConvolutionMode::Full : readConvolutionMode(call.next());
    const bool isDirect = readFlag(call, 3, false, "direct: true adds the terms one by one");
    setArray(call.result, [&] { return signals::convolve(self, kernel, {mode, correlates, isDirect}); });
}

std::optional<double> readEnd(const zend::Argument& argument)
{
    return argument.isNull() ? std::nullopt : std::optional(readArrayNumber(argument, false).asFloat());
}

} // namespace

RINDOW_METHOD(DeviceArray, convolve)
{
    returnConvolved(call, false);
}

RINDOW_METHOD(DeviceArray, correlate)
{
    returnConvolved(call, true);
}

RINDOW_METHOD(DeviceArray, interp)
{
    const zend::Argument arguments[] = {call.next(), call.next(), call.next()};
    const cl::QueuePtr queue = queueAmong({arguments[0].value(), arguments[1].value(), arguments[2].value()});
    const array::Operand x = readOperand(arguments[0], queue, "x");
    KeyMatcher keys;
    const array::Operand points = readOperand(arguments[1], queue, "xp", &keys);
    const array::Operand values = readOperand(arguments[2], queue, "fp", &keys);
    const std::optional<double> left = readEnd(call.next());
    const std::optional<double> right = readEnd(call.next());
    setArray(call.result, [&] { return signals::interpolate(queue, x, points, values, left, right); });
}

} // namespace rindow::classes
