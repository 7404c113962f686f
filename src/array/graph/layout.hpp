#pragma once

#include "array/graph/shape.hpp"

namespace rindow::array {

// Where each element of a view lies among those of its base. All is counted in elements.
struct Layout {
    // Returns the contiguous layout of that shape, in C order.
    static Layout of(const Shape& shape);

    bool operator==(const Layout& other) const
    {
        return offset == other.offset && strides == other.strides && shape == other.shape;
    }
    bool isContiguous() const;
    // Counts its elements, and those that broadcasting or sliding windows repeat only once.
    int64_t distinctCount() const;
    // Returns the least position, and the one after the greatest. The layout must not be empty.
    std::pair<int64_t, int64_t> extent() const;

    // Makes it the layout of the row that starts at `position`.
    void dropFirstAxis(int64_t position)
    {
        shape.dropFirst();
        strides.dropFirst();
        offset = position;
    }

    // The layout's shape must broadcast to `wider`.
    Layout broadcastTo(const Shape& wider) const;
    // Replaces the axes from `first` up to `last` by axes of those lengths, whose strides are 0.
    Layout withStillAxes(size_t first, size_t last, const Shape& lengths) const;
    // `order` has each axis once.
    Layout transposed(const Axes& order) const;
    // Returns the same elements with the fewest axes.
    Layout merged() const;
    // Returns the same elements in another shape, counted in C order, or nothing if strides cannot express that.
    std::optional<Layout> reshaped(const Shape& other) const;

    Shape shape;
    Axes strides;
    int64_t offset = 0;
};

// Returns the axis along which a layout has its nearest neighbours. It has an axis.
size_t nearestAxisOf(const Layout& layout);
// False if they surely have no element in common.
bool overlap(const Layout& one, const Layout& other);
// Where the elements lie that `outer` picks from those of `inner`, which it counts in C order. Nothing if strides
// cannot say that. Neither is empty.
std::optional<Layout> compose(const Layout& outer, const Layout& inner);

} // namespace rindow::array
