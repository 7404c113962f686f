#include "array/operations/algorithms.hpp"

#include "array/host/elementwise.hpp"
#include "array/host/in_place.hpp"
#include "array/host/ordering.hpp"
#include "array/host/placement.hpp"
#include "array/host/reductions.hpp"
#include "array/kernels/elementwise.hpp"
#include "array/kernels/scan.hpp"
#include "array/kernels/search.hpp"
#include "array/kernels/select.hpp"
#include "array/kernels/spans.hpp"
#include "array/kernels/work_split.hpp"
#include "array/operations/complex_parts.hpp"
#include "array/operations/steps.hpp"
#include "array/schedule/execution.hpp"

namespace rindow::array {
namespace {

// An algorithm keeps no larger copy, however much time that would save.
constexpr size_t maxOrderedBytes = size_t{64} << 20U;

// An error must not go unseen because the algorithm passes over its element.
void storeIfMayFail(const Array& source)
{
    if (source.node->mayFail()) {
        schedule::evaluate(*source.node);
    }
}

bool mayOrder(const Array& source)
{
    return source.count() != 0 && !source.isComplex && !kernels::worksInGroups(*source.queue()->device()) &&
           static_cast<size_t>(source.count()) * source.dtype().size <= maxOrderedBytes;
}

Array keptOnDevice(const Array& mask, const Array& source)
{
    if (!mayOrder(source)) {
        return kernels::keptWhere(mask, source);
    }
    const bool ordersMask = kernels::hasShortRows(mask) || kernels::isReadAcross(mask);
    const bool ordersSource = kernels::hasShortRows(source);
    return kernels::keptWhere(ordersMask ? storedInOrder(mask) : mask, ordersSource ? storedInOrder(source) : source);
}

} // namespace

Array inOrderForCores(const Array& source, size_t firstOfRow)
{
    if (source.shape().size() < 2 || !mayOrder(source) || host::isSmall(*source.queue(), source.count())) {
        return source;
    }
    const size_t axes = schedule::fusible(source).shape().size();
    const bool divides = FusedExpression(source).firstEvenAxis(axes) > firstOfRow;
    return divides || kernels::isReadAcross(source) ? storedInOrder(source) : source;
}

Array scan(const Array& source, AxisRange axes, const kernels::Reduction& reduction)
{
    if (source.isComplex && reduction.kind == ReductionKind::Sum) {
        return byParts([&](int64_t which) {
            const Array part = partOf(source, which);
            return scan(part, axes, {reduction.kind, &part.dtype()});
        });
    }
    const auto onHost = [&] {
        const Array carries =
            storedIn(source.queue(), source.dtype(), source.shape(), host::scan(source, axes, reduction.kind));
        return storedInOrder(cast(carries, *reduction.dtype));
    };
    return host::onEitherSide(host::canCompute(schedule::fusible(source)), onHost,
                              [&] { return kernels::scan(source, axes.first, axes.last, reduction); });
}

Array keptWhere(const Array& mask, const Array& source)
{
    storeIfMayFail(source);
    if (source.isComplex) {
        return gather(source, keptWhere(mask, positionsOf(source.queue(), source.layout)));
    }
    schedule::fusible(mask, &source);
    return host::onEitherSide(
        mask.count() != 0 && host::canCompute(mask) && host::canRead(source),
        [&] { return host::keptWhere(mask, source); }, [&] { return keptOnDevice(mask, source); });
}

Array countLess(const Array& sorted, const Array& values)
{
    storeIfMayFail(sorted);
    schedule::fusible(sorted, &values);
    return host::onEitherSide(
        host::canCompute(sorted) && host::canCompute(values), [&] { return host::countLess(sorted, values); },
        [&] { return kernels::countLess(sorted, values); });
}

Array reduceByKey(const Array& keys, const Array* values, int64_t bins, ReductionKind kind,
                  const kernels::GreatestKey* greatest)
{
    schedule::fusible(keys, values);
    const cl::DType& dtype = values != nullptr ? values->dtype() : int64Type();
    const auto onHost = [&] {
        // As bins, bools are ints.
        const Array numbers = &keys.dtype() == &boolType() ? cast(keys, int64Type()) : keys;
        return storedIn(keys.queue(), dtype, {bins}, host::reduceByKey(numbers, values, bins, kind));
    };
    return host::onEitherSide(
        greatest == nullptr && host::canCompute(keys) && (values == nullptr || host::canRead(*values)), onHost, [&] {
            return values != nullptr ? kernels::reduceByKey(keys, *values, bins, {kind, &dtype}, greatest)
                                     : cast(kernels::countByKey(keys, bins, greatest), dtype);
        });
}

Array reduceSpans(const Array& values, const Array& starts, ReductionKind kind)
{
    return host::canCompute(values) && host::canRead(starts)
               ? storedIn(values.queue(), values.dtype(), starts.shape(), host::reduceSpans(values, starts, kind))
               : kernels::reduceSpans(values, starts, {kind, &values.dtype()});
}

PendingErrors perform(const Array& writes)
{
    schedule::fusible(writes);
    return host::onEitherSide(
        host::canWrite(writes.node->step.operands.back()) && host::canCompute(writes),
        [&] { return host::perform(writes); }, [&] { return kernels::perform(writes); });
}

void writeElements(const Array& target, const Array& value)
{
    if (target.isComplex) {
        writeElements(partOf(target, 0), partOf(value, 0));
        return writeElements(partOf(target, 1), partOf(value, 1));
    }
    const bool isSmall = host::canCompute(schedule::fusible(value));
    const auto onDevice = [&] {
        // The device copies a stored value with no kernel, and fills with a lone number.
        const bool isCopied = isSmall && target.layout.isContiguous() && value.layout.distinctCount() > 1;
        return kernels::writeElements(target, isCopied ? storedInOrder(value) : value);
    };
    host::onEitherSide((isSmall || host::canCopyInPlace(target.layout, value)) && host::canWrite(target),
                       [&] { return host::writeElements(target, value); }, onDevice);
}

} // namespace rindow::array
