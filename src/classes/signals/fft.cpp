#include "array/operations/promotion.hpp"
#include "array/signals/transforms.hpp"
#include "classes/arrays/array_arguments.hpp"
#include "classes/arrays/array_transfers.hpp"
#include "classes/common/classes.hpp"

namespace rindow::classes {

#include "arginfo/Fft_arginfo.h"

namespace {

using signals::TransformKind;

// The first argument. A list is of real numbers.
class Samples {
public:
    explicit Samples(const zend::Argument& argument)
        : queue_(queueAmong({argument.value()})), given_(readArrayOperand(argument, queue_, "a"))
    {
    }

    array::Array array() const
    {
        return cast(given_, queue_, array::defaultFor(given_.dtype(), *queue_->device()), "a");
    }

private:
    cl::QueuePtr queue_;
    array::Operand given_;
};

void returnAlongAxis(zend::Call& call, TransformKind kind)
{
    const Samples samples(call.next());
    const std::optional<int64_t> length = readAxisOrNull(call.next());
    const array::Axes axes{readAxis(call.next(), -1)};
    const std::optional<array::Axes> lengths = length ? std::optional(array::Axes{*length}) : std::nullopt;
    setArray(call.result, [&] { return transformed(kind, samples.array(), lengths, axes, {"length", "axis"}); });
}

void returnAlongAxes(zend::Call& call, TransformKind kind)
{
    const Samples samples(call.next());
    const zend::Argument shape = call.next();
    const std::optional<array::Axes> lengths = shape.isNull() ? std::nullopt : std::optional(readAxes(shape));
    const std::optional<array::Axes> axes = readAxisListOrNull(call.next());
    setArray(call.result, [&] { return transformed(kind, samples.array(), lengths, axes, {"shape", "axes"}); });
}

void returnFrequencies(zend::Call& call, bool isOfReal)
{
    const zend_long length = call.next().integer();
    const zend::Argument given = call.next();
    const double spacing = call.argumentCount() < 2 ? 1 : readArrayNumber(given, false).asFloat();
    const zend::Argument code = call.next();
    const cl::QueuePtr queue = readArrayQueue(call.next());
    const cl::DType* dtype = readArrayDTypeOrNull(code, *queue);
    setArray(call.result, [&] { return signals::frequenciesOf(queue, length, spacing, isOfReal, dtype); });
}

void returnShifted(zend::Call& call, bool isBack)
{
    const Samples samples(call.next());
    const std::optional<array::Axes> axes = readAxisListOrNull(call.next());
    setArray(call.result, [&] { return signals::shifted(samples.array(), axes, isBack); });
}

} // namespace

// clang-format off
RINDOW_METHOD(Fft, __construct) {}
RINDOW_METHOD(Fft, fft) { returnAlongAxis(call, TransformKind::Forward); }
RINDOW_METHOD(Fft, ifft) { returnAlongAxis(call, TransformKind::Inverse); }
RINDOW_METHOD(Fft, rfft) { returnAlongAxis(call, TransformKind::OfReal); }
RINDOW_METHOD(Fft, irfft) { returnAlongAxis(call, TransformKind::ToReal); }
RINDOW_METHOD(Fft, fftn) { returnAlongAxes(call, TransformKind::Forward); }
RINDOW_METHOD(Fft, ifftn) { returnAlongAxes(call, TransformKind::Inverse); }
RINDOW_METHOD(Fft, rfftn) { returnAlongAxes(call, TransformKind::OfReal); }
RINDOW_METHOD(Fft, irfftn) { returnAlongAxes(call, TransformKind::ToReal); }
RINDOW_METHOD(Fft, frequencies) { returnFrequencies(call, false); }
RINDOW_METHOD(Fft, realFrequencies) { returnFrequencies(call, true); }
RINDOW_METHOD(Fft, shift) { returnShifted(call, false); }
RINDOW_METHOD(Fft, unshift) { returnShifted(call, true); }
// clang-format on

void registerFft()
{
    register_class_Rindow_OpenCL_Fft();
}

} // namespace rindow::classes
