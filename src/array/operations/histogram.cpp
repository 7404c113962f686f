#include "array/operations/histogram.hpp"

#include "array/operations/bincount.hpp"
#include "array/operations/promotion.hpp"
#include "array/operations/reductions.hpp"
#include "array/operations/wide_ints.hpp"

#include <cmath>

namespace rindow::array {
namespace {

// Up to here, a guess in float32 is off by one bin at most.
constexpr int64_t maxHistogramBins = 1 << 20;

std::pair<double, double> endsOf(const Array& source, const HostArray* range)
{
    if (range != nullptr && range->shape != Shape{2}) {
        cl::refuse("range", {"must be two numbers, but has the shape ", textOf(range->shape)});
    }
    if (range == nullptr && source.count() == 0) {
        return {0, 1};
    }
    const Extremes ends = range != nullptr ? Extremes{(*range)[0], (*range)[1]} : extremesOf(source);
    const double first = ends.least.asFloat();
    const double last = ends.greatest.asFloat();
    if (!std::isfinite(first) || !std::isfinite(last) || first > last) {
        cl::refuse("range", {range != nullptr ? "must be finite and ascending, but is ["
                                              : "must be given, since the elements span [",
                             ends.least.text(), ", ", ends.greatest.text(), "]"});
    }
    return first == last ? std::pair(first - 0.5, last + 0.5) : std::pair(first, last);
}

// `working` is what NumPy computes them in.
HostArray edgesOf(std::pair<double, double> ends, int64_t bins, const cl::DType& dtype, const cl::DType& working)
{
    const auto rounded = [&working](double number) {
        return HostArray::of(Number::of(number)).as(working, "range", cl::Conversion::Element)[0].real;
    };
    const double first = rounded(ends.first);
    const double step = rounded(rounded(rounded(ends.second) - first) / rounded(static_cast<double>(bins)));
    HostArray edges{&dtype, {bins + 1}, std::string(static_cast<size_t>(bins + 1) * dtype.size, '\0')};
    for (size_t at = 0; at < edges.count(); ++at) {
        const double edge =
            at + 1 == edges.count() ? ends.second : first + rounded(rounded(static_cast<double>(at)) * step);
        storeNumber(&edges.bytes[at * dtype.size], dtype, Number::of(rounded(edge)), cl::Conversion::Element);
        if (!std::isfinite(edges[at].real) || (at != 0 && edges[at].real <= edges[at - 1].real)) {
            cl::refuse("bins", {"must have finite edges that ", dtype.name, " can tell apart, but ", bins, " from ",
                                Number::of(ends.first).text(), " to ", Number::of(ends.second).text(), " do not"});
        }
    }
    return edges;
}

// Each value's bin, or -1. `above` is its distance from the first edge, as a float: that guesses, and the edges decide.
Array binsOf(const Array& values, const Array& above, double span, const Array& edges, const HostArray& onHost)
{
    const cl::QueuePtr& queue = values.queue();
    const int64_t bins = edges.count() - 1;
    const auto isBelow = [&values](const Array& edge) { return addStep(Operation::Less, boolType(), {values, edge}); };
    const Array isInside =
        addStep(Operation::And, boolType(),
                {addStep(Operation::LessEqual, boolType(), {scalar(queue, values.dtype(), onHost[0]), values}),
                 withNumber(Operation::LessEqual, values, onHost[static_cast<size_t>(bins)])});
    const Array scaled = withInteger(Operation::Multiply, withNumber(Operation::Divide, above, Number::of(span)), bins);
    const Array guess =
        withInteger(Operation::Minimum, withInteger(Operation::Maximum, cast(scaled, int64Type()), 0), bins - 1);
    const Array next = withInteger(Operation::Add, guess, 1);
    const Array back =
        addStep(Operation::Add, int64Type(),
                {cast(isBelow(gather(edges, guess)), int64Type()), cast(isBelow(gather(edges, next)), int64Type())});
    const Array bin =
        withInteger(Operation::Minimum, addStep(Operation::Subtract, int64Type(), {next, back}), bins - 1);
    return addStep(Operation::Where, int64Type(), {isInside, bin, scalar(queue, int64Type(), Number::of(int64_t{-1}))});
}

// With no float64 on the device, ints are compared with the first int of each bin, and the last of the last.
Histogram histogramOfWideInts(const Array& source, const HostArray& exact, bool spansAll)
{
    const cl::QueuePtr& queue = source.queue();
    const size_t last = exact.count() - 1;
    HostArray limits{&int64Type(), exact.shape, exact.bytes};
    for (size_t at = 0; at <= last; ++at) {
        const double limit = at < last ? std::ceil(exact[at].real) : std::floor(exact[at].real);
        cl::storeFloat(&limits.bytes[at * sizeof(int64_t)], int64Type(), limit, cl::Conversion::Cast);
    }
    // An end beyond 2^53 may have been rounded past the element that it came from.
    if (spansAll) {
        cl::storeInteger(limits.bytes.data(), int64Type(), INT64_MIN, cl::Conversion::Exact);
        cl::storeInteger(&limits.bytes[last * sizeof(int64_t)], int64Type(), INT64_MAX, cl::Conversion::Exact);
    }
    // A large uint64 must not wrap into the range.
    const bool mayWrap = source.dtype().code == cl::DTypeCode::Uint64;
    const Array ints = cast(mayWrap ? withInteger(Operation::Minimum, source, INT64_MAX) : source, int64Type());
    const Array bins = binsOf(ints, differenceFromFloats(source, {{}, HostArray::of(exact[0])}),
                              exact[last].real - exact[0].real, upload(queue, limits), limits);
    return {countInBins(bins, static_cast<int64_t>(last)),
            upload(queue, exact.as(widestFloatOn(*queue->device()), "range", cl::Conversion::Element))};
}

} // namespace

Histogram histogram(const Array& source, int64_t bins, const HostArray* range)
{
    if (bins < 1 || bins > maxHistogramBins) {
        cl::refuse("bins", {"must be from 1 to ", maxHistogramBins, ", but is ", bins});
    }
    const cl::QueuePtr& queue = source.queue();
    const cl::DType& dtype = typeOfMean(source.dtype(), *queue->device());
    const bool isLikeElements = range == nullptr && &dtype == &source.dtype() && source.count() != 0;
    const cl::DType& float64 = cl::dtypeOf(cl::DTypeCode::Float64);
    const std::pair<double, double> ends = endsOf(source, range);
    if (lacksFloatFor(source) && std::max(-ends.first, ends.second) < maxExactWhole) {
        return histogramOfWideInts(source, edgesOf(ends, bins, float64, float64), range == nullptr);
    }
    const HostArray onHost = edgesOf(ends, bins, dtype, isLikeElements ? dtype : float64);
    const Array edges = upload(queue, onHost);
    const Array values = cast(source, dtype);
    const Array above = withNumber(Operation::Subtract, cast(values, widestFloatOn(*queue->device())), onHost[0]);
    const double span = onHost[static_cast<size_t>(bins)].real - onHost[0].real;
    return {countInBins(binsOf(values, above, span, edges, onHost), bins), edges};
}

} // namespace rindow::array
