// DeviceArray from and to an image of GD.

#include "array/graph/complex.hpp"
#include "array/operations/elementwise.hpp"
#include "classes/arrays/array_arguments.hpp"
#include "classes/arrays/array_transfers.hpp"
#include "classes/common/allocation.hpp"
#include "zend/gd.hpp"

namespace rindow::classes {
namespace {

constexpr int64_t channelsOfGd = 4;

array::Array asBytes(const array::Array& source)
{
    using array::Operation;
    const array::Array floats = cast(source, cl::dtypeOf(cl::DTypeCode::Float32));
    // Floats are rounded in their own dtype. NaN is not above 0.
    const array::Array whole = &source.dtype() == &array::boolType()
                                   ? withInteger(Operation::Multiply, floats, 255)
                                   : cast(unary(array::Operation::RoundHalfAway, source), floats.dtype());
    const array::Array zero = scalar(source.queue(), floats.dtype(), array::Number::of(0.0));
    return cast(addStep(Operation::Where, floats.dtype(),
                        {addStep(Operation::Less, array::boolType(), {zero, whole}),
                         withInteger(Operation::Minimum, whole, 255), zero}),
                cl::dtypeOf(cl::DTypeCode::Uint8));
}

} // namespace

RINDOW_METHOD(DeviceArray, fromGd)
{
    const zend::Argument image = call.next();
    const cl::QueuePtr queue = readArrayQueue(call.next());
    const zend::GdPixels pixels(image);
    const array::Shape shape{static_cast<int64_t>(pixels.height()), static_cast<int64_t>(pixels.width()), channelsOfGd};
    std::string bytes(static_cast<size_t>(countOf(shape)), '\0');
    pixels.readRgba(reinterpret_cast<unsigned char*>(bytes.data()));
    setArray(call.result, [&] { return array::upload(queue, cl::dtypeOf(cl::DTypeCode::Uint8), shape, bytes); });
}

RINDOW_METHOD(DeviceArray, toGd)
{
    const array::Array& self = thisArray(call);
    array::requireReal(self.dtype(), "array");
    const array::Shape& shape = self.shape();
    const int64_t channels = shape.size() == 3 ? shape[2] : 1;
    if ((shape.size() != 2 && channels != 3 && channels != channelsOfGd) || self.count() == 0 ||
        self.count() / channels > INT32_MAX) {
        cl::refuse("array", {"must have 1 to 2^31 - 1 pixels, in the shape [height, width], [height, width, 3] or "
                             "[height, width, 4], but has ",
                             textOf(shape)});
    }
    array::Array clipped;
    allocating([&] { clipped = asBytes(self); });
    const std::string given = download(clipped).bytes;
    std::vector<unsigned char> rgba(static_cast<size_t>(self.count() / channels * channelsOfGd), UINT8_MAX);
    for (int64_t pixel = 0; pixel < self.count() / channels; ++pixel) {
        for (int64_t channel = 0; channel < std::max<int64_t>(channels, 3); ++channel) {
            rgba[pixel * channelsOfGd + channel] = given[pixel * channels + (channels == 1 ? 0 : channel)];
        }
    }
    zend::GdPixels(call.result, shape[1], shape[0]).write(rgba.data(), false);
}

} // namespace rindow::classes
