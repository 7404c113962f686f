#include "array/signals/transforms.hpp"

#include "array/host/mapped.hpp"
#include "array/host/placement.hpp"
#include "array/host/threads.hpp"
#include "array/kernels/fused_launch.hpp"
#include "array/operations/complex.hpp"
#include "array/operations/creation.hpp"
#include "array/operations/promotion.hpp"
#include "array/operations/rearranging.hpp"
#include "array/operations/slices.hpp"
#include "array/operations/views.hpp"
#include "array/signals/butterflies.hpp"
#include "array/signals/host_fft.hpp"
#include "vkfft/vkfft.hpp"

#include <cmath>

namespace rindow::signals {
namespace {

using array::Layout;
using array::Number;
using array::Operation;

// An element takes about so many simple steps for each bit of the length.
constexpr double stepsOfBit = 2;

bool isForVkFft(const cl::Queue& queue, int64_t count)
{
    return kernels::worksInGroups(*queue.device()) && !host::isSmall(queue, count);
}

Shape withLength(Shape shape, size_t axis, int64_t length)
{
    shape[axis] = length;
    return shape;
}

// Cuts the axis, or pads it with zeros.
Array resized(const Array& source, size_t axis, int64_t length, const char* parameter)
{
    const int64_t own = source.shape()[axis];
    if (length <= own) {
        return source.viewed(narrowed(source.layout, axis, 0, length));
    }
    checkShape(withLength(source.shape(), axis, length), parameter);
    const Array zeros =
        full(source.queue(), withLength(source.shape(), axis, length - own), Number::of(0.0), &source.dtype());
    return array::joined(source.queue(), {{source}, {zeros}}, static_cast<int64_t>(axis), false);
}

// One transform, whose signal has that length. The inverse of a real one gets a source that it may overwrite.
Array runTransform(const Array& source, size_t axis, int64_t length, bool isInverse, bool isReal)
{
    const cl::QueuePtr& queue = source.queue();
    const cl::DType& real = cl::dtypeOf(source.dtype().component);
    const cl::DType& dtype = isReal && isInverse ? real : array::complexFor(real, *queue->device());
    const Shape shape = withLength(source.shape(), axis, isReal && !isInverse ? length / 2 + 1 : length);
    const vkfft::Transform transform{
        countOf(shape.part(0, axis)), length,    countOf(shape.part(axis + 1, shape.size())),
        real.size == sizeof(double),  isInverse, isReal};
    const int64_t count = transform.outer * length * transform.inner;
    Array stored = storedInOrder(source);
    Array result;
    if (isForVkFft(*queue, count)) {
        // VkFFT reads from the start of a buffer, in aligned pairs.
        const cl::MemoryPtr& memory = stored.node->storage->memory;
        if (stored.layout.offset != 0 || (memory && memory->usesHostMemory())) {
            stored = storedInOrder(copyAs(stored, stored.dtype()));
        }
        result = storedIn(queue, dtype, shape, {kernels::allocateOn(*queue, countOf(shape), dtype)});
        vkfft::enqueue(*queue, transform, *stored.node->storage->readOnDevice(*queue), *result.node->storage->memory);
        stored.node->storage->awaitIfShared(*queue);
    } else {
        const host::MappedSource from(stored);
        host::MappedTarget to(allocate(queue, dtype, shape));
        const double steps = stepsOfBit * static_cast<double>(count) * std::log2(length);
        transformOnHost(transform, from.data(), to.data(), host::threadsFor(*queue->device(), steps));
        result = to.finish();
    }
    result.node->storage->errors.add(stored.node->storage->errors, *queue);
    return result;
}

Array complexTransform(const Array& source, size_t axis, bool isInverse)
{
    const cl::DType& dtype = array::complexFor(source.dtype(), *source.queue()->device());
    const int64_t length = source.shape()[axis];
    return length == 1 ? copyAs(source, dtype) : runTransform(cast(source, dtype), axis, length, isInverse, false);
}

// True if a real signal of that shape takes half the work of a complex one.
bool hasRealTransform(const cl::Queue& queue, const Shape& signal, size_t axis)
{
    const int64_t length = signal[axis];
    return length % 2 == 0 && countOf(signal.part(axis + 1, signal.size())) == 1 &&
           (!isForVkFft(queue, countOf(signal)) || hasSmallFactors(length, vkfft::maxRealRadix));
}

// Returns the whole spectrum of a real signal, from its first half along the last of the transformed axes. An element
// is the conjugate of the one at the opposite frequencies.
Array mirrored(const Array& half, const Axes& axes, int64_t length)
{
    const cl::QueuePtr& queue = half.queue();
    const auto cut = static_cast<size_t>(axes[axes.size() - 1]);
    const Shape shape = withLength(half.shape(), cut, length);
    const Array own = positionsOf(queue, Layout{shape, half.layout.strides, half.layout.offset});
    Array opposite = own;
    for (const int64_t each : axes) {
        const auto axis = static_cast<size_t>(each);
        const Array index = array::indexesAlong(queue, shape, axis);
        const int64_t stride = half.layout.strides[axis];
        const Array move =
            withInteger(Operation::Add, withInteger(Operation::Multiply, index, -2 * stride), shape[axis] * stride);
        const Array moved = addStep(Operation::Add, own.dtype(), {opposite, move});
        opposite = addStep(Operation::Where, own.dtype(), {withInteger(Operation::Equal, index, 0), opposite, moved});
    }
    const Array isUpper = withInteger(Operation::Greater, array::indexesAlong(queue, shape, cut), length / 2);
    const Array read = gather(half, addStep(Operation::Where, own.dtype(), {isUpper, opposite, own}));
    return addStep(Operation::Where, read.dtype(), {isUpper, conjugated(read), read});
}

Array transformOfReal(const Array& source, size_t axis)
{
    const int64_t length = source.shape()[axis];
    if (hasRealTransform(*source.queue(), source.shape(), axis)) {
        return runTransform(source, axis, length, false, true);
    }
    const Array half = resized(complexTransform(source, axis, false), axis, length / 2 + 1, "a");
    return half.layout.isContiguous() ? half : copyAs(half, half.dtype());
}

// As in NumPy, the imaginary parts that a real signal cannot have are left out.
Array withRealEnds(const Array& half, size_t axis, int64_t length)
{
    const Array twice = withInteger(Operation::Multiply, array::indexesAlong(half.queue(), half.shape(), axis), 2);
    const Array isEnd =
        addStep(Operation::Or, array::boolType(),
                {withInteger(Operation::Equal, twice, 0), withInteger(Operation::Equal, twice, length)});
    return addStep(Operation::Where, half.dtype(), {isEnd, partOf(half, 0), half});
}

Array transformToReal(const Array& half, size_t axis, int64_t length)
{
    const Shape shape = withLength(half.shape(), axis, length);
    if (hasRealTransform(*half.queue(), shape, axis)) {
        const bool isOnGpu = isForVkFft(*half.queue(), countOf(shape));
        return runTransform(isOnGpu ? withRealEnds(half, axis, length) : half, axis, length, true, true);
    }
    const Array whole = mirrored(withRealEnds(half, axis, length), {static_cast<int64_t>(axis)}, length);
    const Array real = partOf(complexTransform(whole, axis, true), 0);
    return copyAs(real, real.dtype());
}

// Returns the last so many of an array's axes.
Axes lastAxes(size_t ofArray, size_t count)
{
    Axes axes;
    for (size_t axis = ofArray - count; axis < ofArray; ++axis) {
        axes.add(static_cast<int64_t>(axis));
    }
    return axes;
}

// The axes, and the lengths of the signal along them.
struct Extent {
    Extent(const Shape& shape, const std::optional<Axes>& given, const std::optional<Axes>& wanted, bool isToReal,
           std::pair<const char*, const char*> names)
    {
        if (given && given->size() > shape.size()) {
            cl::refuse(names.first, {"must have at most the array's ", shape.size(), " axes, but has ", given->size()});
        }
        axes = wanted ? distinctAxes(shape.size(), *wanted, names.second)
                      : lastAxes(shape.size(), given.value_or(shape).size());
        if (axes.empty()) {
            cl::refuse(names.second, {"must not be empty"});
        }
        if (given && given->size() != axes.size()) {
            cl::refuse(names.first,
                       {"must have a length for each of the ", axes.size(), " axes, but has ", given->size()});
        }
        signal = shape;
        for (size_t at = 0; at < axes.size(); ++at) {
            int64_t& length = signal[static_cast<size_t>(axes[at])];
            length = given ? (*given)[at] : (isToReal && at + 1 == axes.size() ? 2 * (length - 1) : length);
            if (length < 1) {
                given ? cl::refuse(names.first, {"must be at least 1 along each axis, but has ", length})
                      : cl::refuse("a", {"must have at least ", isToReal && at + 1 == axes.size() ? 2 : 1,
                                         " along axis ", axes[at], ", but has the shape ", textOf(shape)});
            }
        }
        checkShape(signal, names.first);
    }

    size_t last() const { return static_cast<size_t>(axes[axes.size() - 1]); }

    Axes axes;
    Shape signal;
};

} // namespace

Array transformed(TransformKind kind, const Array& source, const std::optional<Axes>& lengths,
                  const std::optional<Axes>& axes, std::pair<const char*, const char*> names)
{
    const cl::QueuePtr& queue = source.queue();
    const cl::Device& device = *queue->device();
    if (kind == TransformKind::OfReal) {
        array::requireReal(source.dtype(), "a");
    }
    const Extent extent(source.shape(), lengths, axes, kind == TransformKind::ToReal, names);
    const size_t last = extent.last();
    const int64_t length = extent.signal[last];
    const cl::DType& complex = array::complexFor(array::typeOfMean(source.dtype(), device), device);
    const cl::DType& real = cl::dtypeOf(complex.component);
    // An empty source that is padded has only zeros.
    if (source.count() == 0) {
        return full(queue, withLength(extent.signal, last, kind == TransformKind::OfReal ? length / 2 + 1 : length),
                    Number::of(0.0), kind == TransformKind::ToReal ? &real : &complex);
    }
    const host::WithinLargeWork within(!host::isSmall(*queue, countOf(extent.signal)));
    const auto fitted = [&](const Array& each, size_t axis) {
        const bool isHalf = kind == TransformKind::ToReal && axis == last;
        return resized(each, axis, isHalf ? length / 2 + 1 : extent.signal[axis], names.first);
    };
    // What is cut off goes first, and zeros are added last, so that neither is transformed along other axes.
    Array result = cast(source, source.isComplex || kind == TransformKind::ToReal ? complex : real);
    for (const int64_t axis : extent.axes) {
        if (const auto at = static_cast<size_t>(axis); extent.signal[at] < result.shape()[at]) {
            result = fitted(result, at);
        }
    }
    const auto alongOthers = [&](bool isInverse) {
        for (size_t at = extent.axes.size() - 1; at-- > 0;) {
            const auto axis = static_cast<size_t>(extent.axes[at]);
            result = complexTransform(fitted(result, axis), axis, isInverse);
        }
    };
    if (kind == TransformKind::ToReal) {
        alongOthers(true);
        return transformToReal(fitted(result, last), last, length);
    }
    result = fitted(result, last);
    // On a device, mirroring fuses with what follows, and saves half the passes over memory.
    const bool takesHalf = kind == TransformKind::Forward && !result.isComplex &&
                           !host::isSmall(*queue, result.count()) && hasRealTransform(*queue, result.shape(), last);
    result = takesHalf || kind == TransformKind::OfReal
                 ? transformOfReal(result, last)
                 : complexTransform(result, last, kind == TransformKind::Inverse);
    alongOthers(kind == TransformKind::Inverse);
    return takesHalf ? mirrored(result, extent.axes, length) : result;
}

bool canTransform(const cl::Queue& queue, int64_t count)
{
    return vkfft::isAvailable() || !isForVkFft(queue, count);
}

Array frequenciesOf(const cl::QueuePtr& queue, int64_t length, double spacing, bool isOfReal, const cl::DType* dtype)
{
    if (length < 1) {
        cl::refuse("length", {"must be at least 1, but is ", length});
    }
    checkShape(Shape{length}, "length");
    if (spacing == 0 || !std::isfinite(spacing)) {
        cl::refuse("spacing", {"must be finite and not 0, but is ", Number::of(spacing).text()});
    }
    if (dtype != nullptr && dtype->kind != cl::NumberKind::Float) {
        cl::refuse("dtype", {"must be one of floats, but is ", dtype->name});
    }
    Array cycles = positionsOf(queue, Layout::of({isOfReal ? length / 2 + 1 : length}));
    if (!isOfReal) {
        cycles = addStep(Operation::Where, cycles.dtype(),
                         {withInteger(Operation::LessEqual, cycles, (length - 1) / 2), cycles,
                          withInteger(Operation::Subtract, cycles, length)});
    }
    const cl::DType& widest = array::widestFloatOn(*queue->device());
    const Number step = Number::of(1 / (static_cast<double>(length) * spacing));
    return cast(withNumber(Operation::Multiply, cast(cycles, widest), step), dtype != nullptr ? *dtype : widest);
}

Array shifted(const Array& source, const std::optional<Axes>& axes, bool isBack)
{
    const size_t count = source.shape().size();
    const Axes chosen = axes ? distinctAxes(count, *axes, "axes") : lastAxes(count, count);
    Axes shifts;
    for (const int64_t axis : chosen) {
        shifts.add(source.shape()[static_cast<size_t>(axis)] / (isBack ? -2 : 2));
    }
    return rolled(source, shifts, chosen);
}

} // namespace rindow::signals
