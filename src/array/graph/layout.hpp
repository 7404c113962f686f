#pragma once

#include "array/graph/shape.hpp"

namespace rindow::array {

// Where each element of a view lies among those of its base. All is counted in elements.
struct Layout {
    // In C order.
    static Layout of(const Shape& shape);

    bool operator==(const Layout& other) const
    {
        return offset == other.offset && strides == other.strides && shape == other.shape;
    }
    bool isContiguous() const;
    // The elements that it has, with those that broadcasting repeats counted once.
    int64_t distinctCount() const;
    // The least position, and the one after the greatest. It must not be empty.
    std::pair<int64_t, int64_t> extent() const;

    // The shape must allow it.
    Layout broadcastTo(const Shape& wider) const;
    // With axes of those lengths, along which nothing moves, in place of those from `first` up to `last`.
    Layout withStillAxes(size_t first, size_t last, const Shape& lengths) const;
    // `order` has each axis once.
    Layout transposed(const Axes& order) const;
    // The same elements with the fewest axes.
    Layout merged() const;
    // The same elements, counted in C order, in a shape that has as many. Nothing if strides cannot say that.
    std::optional<Layout> reshaped(const Shape& other) const;

    Shape shape;
    Axes strides;
    int64_t offset = 0;
};

// False if they surely have no element in common.
bool overlap(const Layout& one, const Layout& other);
// Where the elements lie that `outer` picks from those of `inner`, which it counts in C order. Nothing if strides
// cannot say that. Neither is empty.
std::optional<Layout> compose(const Layout& outer, const Layout& inner);

} // namespace rindow::array
