#include "array/operations/patchwork.hpp"

#include "array/host/copies.hpp"
#include "array/host/elementwise.hpp"
#include "array/host/placement.hpp"
#include "array/operations/slices.hpp"

namespace rindow::array {
namespace {

// A larger result stays a step, which takes no memory.
constexpr size_t maxCopiedBytes = size_t{64} << 20U;

bool isForHost(const Array& source, const Shape& shape)
{
    const int64_t count = countOf(shape);
    const cl::Queue& queue = *source.queue();
    if (count == 0 || source.count() == 0 || source.isComplex || source.node->mayFail()) {
        return false;
    }
    return host::isSmall(queue, count)
               ? host::canRead(source)
               : host::worksInPlace(queue) && static_cast<size_t>(count) * source.dtype().size <= maxCopiedBytes;
}

// Returns a view of a stored node or of a Scalar.
Array originalOrStored(const Array& source)
{
    const std::optional<Array> original = host::originalOf(source);
    return original ? *original : storedInOrder(source);
}

} // namespace

std::optional<Array> copiedInRuns(const Array& source, const Shape& shape, FunctionRef<Runs(size_t axis)> runsAlong,
                                  const Array* filling)
{
    if (!isForHost(source, shape) || (filling != nullptr && !isForHost(*filling, {}))) {
        return std::nullopt;
    }
    std::array<Runs, maxAxes> runs;
    size_t patches = 1;
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        for (const Run& run : runsAlong(axis)) {
            run.length != 0 ? runs[axis].add(run) : void();
        }
        if (patches *= runs[axis].size(); patches > maxPatches) {
            return std::nullopt;
        }
    }
    const Array original = originalOrStored(source);
    const Array number = filling != nullptr ? originalOrStored(*filling) : Array();
    Array result = allocate(source.queue(), source.dtype(), shape);
    host::Copies copies(*source.queue(), source.dtype(), *result.node->storage);
    for (size_t patch = 0; patch < patches; ++patch) {
        Layout place = result.layout;
        Layout part = original.layout;
        bool isFilled = false;
        for (size_t axis = shape.size(), rest = patch; axis-- > 0; rest /= runs[axis].size()) {
            const Run* const run = &runs[axis][rest % runs[axis].size()];
            for (const Run* earlier = runs[axis].begin(); earlier != run; ++earlier) {
                place.offset += earlier->length * place.strides[axis];
            }
            place.shape[axis] = run->length;
            part = narrowed(part, axis, run->first, run->length, run->step);
            isFilled = isFilled || run->isFilled;
        }
        copies.add(place, isFilled ? number.viewed(number.layout.broadcastTo(place.shape)) : original.viewed(part));
    }
    result.node->storage->errors = copies.run();
    return result;
}

std::optional<Array> copiedRepeatedly(const Array& source, const Shape& shape, Repeats repeats)
{
    // Where strides can express the repeats, the result is a copy of a view, which fuses.
    size_t splitAxes = 0;
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        splitAxes += source.shape()[axis] > 1 && shape[axis] > source.shape()[axis] ? 1 : 0;
    }
    if (splitAxes == 0 || shape.size() + splitAxes > maxAxes || !isForHost(source, shape)) {
        return std::nullopt;
    }
    Array original = originalOrStored(source);
    Layout& layout = original.layout;
    for (size_t axis = shape.size(); axis-- > 0;) {
        if (const int64_t length = layout.shape[axis]; length != shape[axis]) {
            const size_t first = length != 1 && repeats == Repeats::Elements ? axis + 1 : axis;
            layout = layout.withStillAxes(first, length != 1 ? first : first + 1, {shape[axis] / length});
        }
    }
    return storedIn(source.queue(), source.dtype(), shape, host::computeElements(original));
}

} // namespace rindow::array
