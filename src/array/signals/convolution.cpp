#include "array/signals/convolution.hpp"

#include "array/host/placement.hpp"
#include "array/kernels/work_split.hpp"
#include "array/operations/complex.hpp"
#include "array/operations/creation.hpp"
#include "array/operations/elementwise.hpp"
#include "array/operations/promotion.hpp"
#include "array/operations/reductions.hpp"
#include "array/operations/slices.hpp"
#include "array/operations/views.hpp"
#include "array/signals/direct.hpp"
#include "array/signals/host_fft.hpp"
#include "array/signals/transforms.hpp"
#include "cl/core/float_limits.hpp"
#include "cl/drivers/workarounds.hpp"

#include <cmath>

namespace rindow::signals {
namespace {

using array::Number;
using array::Operation;
using array::Statistic;

// The way by transforms takes as long as so many terms, for each of its elements and each bit of their number.
constexpr double termsOfBitOnCpu = 12;
constexpr double termsOfBitOnGpu = 16;
// It also has more steps, and waits.
constexpr double termsOfStartOnHost = 1 << 19;
// On a device it compiles kernels first, for each new shape if that is a GPU.
constexpr double termsOfStartOnCpu = 1 << 26;
constexpr double termsOfStartOnGpu = 0x1p31;
// So many terms beside a GPU take the host as long as a launch.
constexpr double maxTermsBesideGpu = 1 << 21;
// A block is so many times as long as the kernel, and a line is cut if it has so many.
constexpr int64_t blocksOverKernel = 4;
constexpr int64_t minBlockLength = 1024;
constexpr int64_t minBlocks = 8;
// Percival's bound on the error of any result is about this, times epsilon, the bits of the size and the two norms.
constexpr double errorOfBit = 8;

double numberOf(Statistic statistic, const Array& source)
{
    return valuesOf(reduce(statistic, source, std::nullopt, false))[0].asFloat();
}

bool isAllFinite(const Array& source)
{
    return numberOf(Statistic::All, unary(Operation::IsFinite, source)) != 0;
}

// A window of the full convolution of two real arrays.
class Convolution {
public:
    Convolution(const Shape& signal, const Shape& kernel, ConvolutionMode mode) : shape_(signal), start_(signal)
    {
        bool isSignalLonger = false;
        bool isKernelLonger = false;
        for (size_t axis = 0; axis < signal.size(); ++axis) {
            const auto [shorter, longer] = std::minmax({signal[axis], kernel[axis]});
            const int64_t full = shorter + longer - 1;
            isSignalLonger = isSignalLonger || signal[axis] > kernel[axis];
            isKernelLonger = isKernelLonger || kernel[axis] > signal[axis];
            shape_[axis] = mode == ConvolutionMode::Full
                               ? full
                               : (mode == ConvolutionMode::Same ? signal[axis] : longer - shorter + 1);
            start_[axis] = (full - shape_[axis]) / 2;
            // What wraps around falls before the window. An axis of one tap needs no transform.
            if (shorter > 1) {
                axes_.add(static_cast<int64_t>(axis));
                lengths_.add(fastLengthFrom(std::max(full - start_[axis], longer)));
            }
            padded_ *= static_cast<double>(shorter > 1 ? lengths_[lengths_.size() - 1] : longer);
        }
        if (mode == ConvolutionMode::Valid && isSignalLonger && isKernelLonger) {
            cl::refuse("kernel", {"must be no larger, or else no smaller, than ", textOf(signal),
                                  " along all axes for the mode 'valid', but has the shape ", textOf(kernel)});
        }
        checkShape(shape_, "kernel");
        if (signal.size() == 1 && !axes_.empty() && (signal[0] >= kernel[0] || mode != ConvolutionMode::Same)) {
            cutIntoBlocks(std::min(signal[0], kernel[0]));
        }
    }

    // The two have one dtype, which is that of the result.
    Array of(const Array& signal, const Array& kernel, bool isDirect) const
    {
        if (signal.count() < kernel.count()) {
            return of(kernel, signal, isDirect);
        }
        const cl::DType& dtype = signal.dtype();
        std::optional<Array> result;
        if (!isDirect && paysToTransform(signal, kernel)) {
            const cl::DType& working = array::typeInKernels(dtype);
            const Array one = storedInOrder(cast(signal, working));
            const Array other = storedInOrder(cast(kernel, working));
            result = dtype.isFloating() ? ofFloats(one, other) : ofInts(one, other);
        }
        const Array sums = result ? *result : directly(signal, kernel);
        return sums.isWhole() ? cast(sums, dtype) : copyAs(sums, dtype);
    }

private:
    // Overlap-save: a long line is cut into blocks that overlap by the kernel, and whose transforms stay in the cache.
    void cutIntoBlocks(int64_t taps)
    {
        const int64_t length = kernels::powerOfTwoFor(std::max(blocksOverKernel * taps, minBlockLength));
        if (minBlocks * length <= lengths_[0]) {
            blocks_ = kernels::divideUp(shape_[0], length - taps + 1);
            lengths_ = {length};
            axes_ = {-1};
            padded_ = static_cast<double>(blocks_ * length);
        }
    }

    // Each block starts with the elements that its first result needs.
    Array blocksOf(const Array& signal, int64_t taps) const
    {
        const int64_t hop = lengths_[0] - taps + 1;
        const int64_t before = taps - 1 - start_[0];
        const int64_t after = blocks_ * hop + start_[0] - signal.count();
        const auto zeros = [&](int64_t count) {
            return array::Operand{full(signal.queue(), {count}, Number::of(0.0), &signal.dtype())};
        };
        const Array line = array::joined(signal.queue(), {zeros(before), {signal}, zeros(after)}, 0, false);
        return line.viewed({{blocks_, lengths_[0]}, {hop, 1}, line.layout.offset});
    }

    double bits() const { return std::log2(blocks_ != 0 ? static_cast<double>(lengths_[0]) : padded_); }

    bool paysToTransform(const Array& signal, const Array& kernel) const
    {
        const cl::Queue& queue = *signal.queue();
        const cl::Device& device = *queue.device();
        // The spectra are of the widest floats if these are ints.
        const double bytes = 2 * padded_ * (signal.dtype().isFloating() ? signal.dtype().size : sizeof(double));
        if (axes_.empty() || bytes > static_cast<double>(device.maxBufferBytes) ||
            !canTransform(queue, static_cast<int64_t>(padded_))) {
            return false;
        }
        const bool isSmall = host::isSmall(queue, static_cast<int64_t>(padded_));
        const double start = isSmall ? termsOfStartOnHost : (device.isCpu() ? termsOfStartOnCpu : termsOfStartOnGpu);
        const double ofBit = isSmall || device.isCpu() ? termsOfBitOnCpu : termsOfBitOnGpu;
        return static_cast<double>(std::min(countOf(shape_), signal.count())) * static_cast<double>(kernel.count()) >
               start + ofBit * padded_ * bits();
    }

    Array byTransforms(const Array& signal, const Array& kernel) const
    {
        const auto apply = [this](TransformKind kind, const Array& source) {
            return transformed(kind, source, lengths_, axes_, {"kernel", "kernel"});
        };
        const Array first = apply(TransformKind::OfReal, blocks_ != 0 ? blocksOf(signal, kernel.count()) : signal);
        const Array product =
            addStep(Operation::Multiply, first.dtype(), {first, apply(TransformKind::OfReal, kernel)});
        Array window = apply(TransformKind::ToReal, product);
        if (blocks_ != 0) {
            const int64_t hop = lengths_[0] - kernel.count() + 1;
            window.layout = narrowed(window.layout, 1, kernel.count() - 1, hop);
            const Array line = storedInOrder(reshaped(window, {window.count()}));
            return line.viewed(narrowed(line.layout, 0, 0, shape_[0]));
        }
        for (size_t axis = 0; axis < shape_.size(); ++axis) {
            window.layout = narrowed(window.layout, axis, start_[axis], shape_[axis]);
        }
        return window;
    }

    // Returns the sums as int64, or nothing unless their rounding errors are sure to be below a half.
    std::optional<Array> ofInts(const Array& signal, const Array& kernel) const
    {
        const cl::DType& widest = array::widestFloatOn(*signal.queue()->device());
        const Array one = storedInOrder(cast(signal, widest));
        const Array other = storedInOrder(cast(kernel, widest));
        const double epsilon = cl::limitsOf(widest).epsilon;
        const double norms = numberOf(Statistic::Norm, one) * numberOf(Statistic::Norm, other);
        if (errorOfBit * epsilon * bits() * norms >= 0.5) {
            return std::nullopt;
        }
        return cast(unary(Operation::RoundHalfAway, byTransforms(one, other)), array::int64Type());
    }

    // Nothing if a transform overflows.
    std::optional<Array> ofFinite(const Array& signal, const Array& kernel) const
    {
        const Array result = storedInOrder(byTransforms(signal, kernel));
        return isAllFinite(result) ? std::optional(result) : std::nullopt;
    }

    // In a transform, one NaN or infinity would reach every result. So those are counted apart: a result that has such
    // terms is an infinity if all of them are that one, and else NaN.
    std::optional<Array> ofFloats(const Array& signal, const Array& kernel) const
    {
        std::optional<Array> result = ofFinite(signal, kernel);
        if (result) {
            return result;
        }
        const cl::DType& dtype = signal.dtype();
        const auto number = [&](double value) { return scalar(signal.queue(), dtype, Number::of(value)); };
        const auto pick = [&dtype](const Array& mask, const Array& then, const Array& otherwise) {
            return addStep(Operation::Where, dtype, {mask, then, otherwise});
        };
        const auto finite = [&](const Array& side) { return pick(unary(Operation::IsFinite, side), side, number(0)); };
        if (result = ofFinite(finite(signal), finite(kernel)); !result) {
            return result;
        }
        const cl::DType& int64 = array::int64Type();
        Array count = scalar(signal.queue(), int64, Number::of(int64_t{0}));
        Array signs = count;
        for (const auto& [odd, other] : {std::pair(signal, kernel), std::pair(kernel, signal)}) {
            if (isAllFinite(odd)) {
                continue;
            }
            const Array isOdd = cast(unary(Operation::Not, unary(Operation::IsFinite, odd)), int64);
            const auto signOf = [&int64](const Array& side) { return cast(unary(Operation::Sign, side), int64); };
            const Array ones = full(signal.queue(), other.shape(), Number::of(int64_t{1}), &int64);
            count = addStep(Operation::Add, int64, {count, of(isOdd, ones, false)});
            const Array ofInfinities = addStep(Operation::Multiply, int64, {isOdd, signOf(odd)});
            signs = addStep(Operation::Add, int64, {signs, of(ofInfinities, signOf(other), false)});
        }
        const Array agree = addStep(Operation::Equal, array::boolType(), {unary(Operation::Abs, signs), count});
        const Array infinity = withNumber(Operation::Multiply, cast(signs, dtype), Number::of(HUGE_VAL));
        return pick(withInteger(Operation::Equal, count, 0), *result, pick(agree, infinity, number(NAN)));
    }

    // Last axes of one tap, such as the colours of a picture, become part of the one before them.
    Stencil stencilFor(const Shape& signal, const Shape& kernel) const
    {
        Stencil stencil{{1, 1, 1}, {1, 1, 1}, {1, 1, 1}, {0, 0, 0}, 1};
        size_t axes = shape_.size();
        for (; axes > 1 && kernel[axes - 1] == 1 && shape_[axes - 1] == signal[axes - 1]; --axes) {
            stencil.step *= signal[axes - 1];
        }
        for (size_t axis = 0; axis < axes; ++axis) {
            const size_t at = 3 - axes + axis;
            const int64_t step = at == 2 ? stencil.step : 1;
            stencil.signal[at] = signal[axis] * step;
            stencil.taps[at] = kernel[axis];
            stencil.results[at] = shape_[axis] * step;
            stencil.first[at] = (start_[axis] - kernel[axis] + 1) * step;
        }
        return stencil;
    }

    Array directly(const Array& signal, const Array& kernel) const
    {
        const cl::Queue& queue = *signal.queue();
        const cl::DType& dtype = signal.dtype();
        // A count of true terms must not wrap to 0.
        const bool isWide = dtype.size == sizeof(int64_t) || kernel.count() > UINT32_MAX;
        const cl::DType& wrapping = cl::dtypeOf(isWide ? cl::DTypeCode::Uint64 : cl::DTypeCode::Uint32);
        const cl::DType& working = dtype.isFloating() ? array::typeInKernels(dtype) : wrapping;
        const Stencil stencil = stencilFor(signal.shape(), kernel.shape());
        const Array values = storedInOrder(cast(signal, working));
        const Array taps = storedInOrder(cast(flipped(kernel, std::nullopt), working));
        const bool isSmall = host::isSmall(queue, std::max(stencil.count(), signal.count())) &&
                             (queue.device()->isCpu() || stencil.terms() <= maxTermsBesideGpu);
        // A work-item loops over all the taps.
        const bool inGroups =
            kernels::worksInGroups(*queue.device()) && !isSmall && !queue.device()->needs(cl::Workaround::CutsLoops);
        return reshaped((inGroups ? convolveInGroups : convolveOnHost)(stencil, values, taps), shape_);
    }

    Shape shape_;
    Axes start_;
    // The axes of the transforms, their lengths, and the elements of a padded side.
    Axes axes_;
    Axes lengths_;
    double padded_ = 1;
    int64_t blocks_ = 0;
};

} // namespace

Array convolve(const Array& source, const array::Operand& kernel, Convolving how)
{
    constexpr size_t maxDimensions = 3;
    const Shape& shape = source.shape();
    if (shape.size() > maxDimensions || source.count() == 0) {
        cl::refuse("array", {"must have 1 to 3 axes and not be empty, but has the shape ", textOf(shape)});
    }
    if (kernel.shape().size() != shape.size() || countOf(kernel.shape()) == 0) {
        cl::refuse("kernel", {"must have as many axes as the array, ", shape.size(),
                              ", and not be empty, but has the shape ", textOf(kernel.shape())});
    }
    const Convolution convolution(shape, kernel.shape(), how.mode);
    const cl::DType& dtype = array::commonOfAll({{source}, kernel}, *source.queue()->device());
    const auto typeFor = [&dtype](const cl::DType& own) -> const cl::DType& {
        return own.isComplex() ? dtype : cl::dtypeOf(dtype.component);
    };
    const Array signal = cast(source, typeFor(source.dtype()));
    Array taps = cast(kernel, source.queue(), typeFor(kernel.dtype()), "kernel");
    if (how.correlates) {
        taps = flipped(taps.isComplex ? conjugated(taps) : taps, std::nullopt);
    }
    const auto ofReal = [&](const Array& one, const Array& other) { return convolution.of(one, other, how.isDirect); };
    return dtype.isComplex() ? complexProduct(signal, taps, ofReal) : ofReal(signal, taps);
}

} // namespace rindow::signals
