#include "array/operations/views.hpp"

#include "array/operations/slices.hpp"

namespace rindow::array {
namespace {

bool isAmong(const Axes& axes, size_t axis)
{
    return std::find(axes.begin(), axes.end(), static_cast<int64_t>(axis)) != axes.end();
}

// Returns the layout of the other axes.
Layout leavingOut(Layout layout, const Axes& axes)
{
    for (size_t axis = layout.shape.size(); axis-- > 0;) {
        layout = isAmong(axes, axis) ? layout.withStillAxes(axis, axis + 1, {}) : layout;
    }
    return layout;
}

void requireRoomForAxes(const Array& source, size_t added, const char* parameter)
{
    if (const size_t count = source.shape().size() + added; count > maxAxes) {
        cl::refuse(parameter, {"must leave the array with at most ", maxAxes, " axes, but makes ", count});
    }
}

Array readOnly(Array view)
{
    view.isReadOnly = true;
    return view;
}

} // namespace

Axes distinctAxes(size_t count, const Axes& axes, const char* parameter)
{
    Axes distinct;
    for (const int64_t given : axes) {
        const size_t axis = axisAmong(count, given, parameter);
        if (isAmong(distinct, axis)) {
            cl::refuse(parameter, {"must name no axis twice, but is ", textOf(axes)});
        }
        distinct.add(static_cast<int64_t>(axis));
    }
    return distinct;
}

Array withoutAxes(const Array& source, const std::optional<Axes>& axes)
{
    const Shape& shape = source.shape();
    if (!axes) {
        return source.viewed(*source.layout.reshaped(squeezed(shape)));
    }
    const Axes dropped = distinctAxes(shape.size(), *axes, "axis");
    for (const int64_t axis : dropped) {
        if (shape[axis] != 1) {
            cl::refuse("axis", {"must name axes of length 1, but axis ", axis, " has the length ", shape[axis]});
        }
    }
    return source.viewed(leavingOut(source.layout, dropped));
}

Array withNewAxes(const Array& source, const Axes& axes)
{
    requireRoomForAxes(source, axes.size(), "axis");
    const size_t count = source.shape().size() + axes.size();
    const Axes added = distinctAxes(count, axes, "axis");
    Layout layout = source.layout;
    for (size_t axis = 0; axis < count; ++axis) {
        layout = isAmong(added, axis) ? layout.withStillAxes(axis, axis, {1}) : layout;
    }
    return source.viewed(layout);
}

Array withAxesMoved(const Array& source, const Axes& from, const Axes& to)
{
    const size_t count = source.shape().size();
    const Axes moved = distinctAxes(count, from, "source");
    const Axes places = distinctAxes(count, to, "destination");
    if (moved.size() != places.size()) {
        cl::refuse("destination", {"must name as many axes as $source, ", moved.size(), ", but names ", places.size()});
    }
    Axes order = source.shape();
    for (size_t at = 0; at < moved.size(); ++at) {
        order[places[at]] = moved[at];
    }
    for (size_t axis = 0, place = 0; axis < count; ++axis) {
        if (!isAmong(moved, axis)) {
            while (isAmong(places, place)) {
                ++place;
            }
            order[place++] = static_cast<int64_t>(axis);
        }
    }
    return source.viewed(source.layout.transposed(order));
}

Array flipped(const Array& source, const std::optional<Axes>& axes)
{
    const Shape& shape = source.shape();
    const Axes turned = distinctAxes(shape.size(), axes.value_or(Axes()), "axis");
    Layout layout = source.layout;
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        layout = !axes || isAmong(turned, axis) ? narrowed(layout, axis, shape[axis] - 1, shape[axis], -1) : layout;
    }
    return source.viewed(layout);
}

Array diagonalOf(const Array& source, int64_t offset, int64_t rowAxis, int64_t columnAxis)
{
    const auto& [shape, strides, start] = source.layout;
    if (shape.size() < 2) {
        cl::refuse("array", {"must have at least 2 axes to have a diagonal, but has the shape ", textOf(shape)});
    }
    const size_t rows = axisAmong(shape.size(), rowAxis, "axis1");
    const size_t columns = axisAmong(shape.size(), columnAxis, "axis2");
    if (rows == columns) {
        cl::refuse("axis2", {"must be another axis than $axis1, but both are axis ", rows});
    }
    offset = std::clamp(offset, -shape[rows], shape[columns]);
    const int64_t top = std::max<int64_t>(-offset, 0);
    const int64_t left = std::max<int64_t>(offset, 0);
    const int64_t length = std::min(shape[rows] - top, shape[columns] - left);
    Layout layout = leavingOut(source.layout, {static_cast<int64_t>(rows), static_cast<int64_t>(columns)});
    layout.shape.add(length);
    layout.strides.add(strides[rows] + strides[columns]);
    layout.offset = start + (length != 0 ? top * strides[rows] + left * strides[columns] : 0);
    return source.viewed(layout);
}

Array broadcastTo(const Array& source, const Shape& shape)
{
    if (broadcast(source.shape(), shape, "shape") != shape) {
        cl::refuse("shape", {"must be one to which ", textOf(source.shape()), " broadcasts, but is ", textOf(shape)});
    }
    return readOnly(source.viewed(source.layout.broadcastTo(shape)));
}

Array windowsOf(const Array& source, const Shape& lengths)
{
    const Shape& shape = source.shape();
    if (lengths.size() > shape.size()) {
        cl::refuse("lengths", {"must be for at most the array's ", shape.size(), " axes, but is ", textOf(lengths)});
    }
    requireRoomForAxes(source, lengths.size(), "lengths");
    Layout layout = source.layout;
    size_t axis = shape.size() - lengths.size();
    for (const int64_t length : lengths) {
        if (length < 0 || length > shape[axis]) {
            cl::refuse("lengths",
                       {"must be from 0 to the length of axis ", axis, ", ", shape[axis], ", but is ", length});
        }
        layout.shape[axis] -= length - 1;
        layout.shape.add(length);
        layout.strides.add(layout.strides[axis++]);
    }
    checkShape(layout.shape, "lengths");
    return readOnly(source.viewed(layout));
}

} // namespace rindow::array
