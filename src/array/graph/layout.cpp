#include "array/graph/layout.hpp"

namespace rindow::array {
namespace {

Axes coordinatesOf(int64_t position, const Shape& shape)
{
    Axes coordinates = shape;
    for (size_t axis = shape.size(); axis-- > 0; position /= shape[axis]) {
        coordinates[axis] = position % shape[axis];
    }
    return coordinates;
}

} // namespace

Layout Layout::of(const Shape& shape)
{
    Layout layout{shape, shape};
    int64_t stride = 1;
    for (size_t axis = shape.size(); axis-- > 0; stride *= shape[axis]) {
        layout.strides[axis] = stride;
    }
    return layout;
}

bool Layout::isContiguous() const
{
    int64_t expected = 1;
    bool isInOrder = true;
    for (size_t axis = shape.size(); axis-- > 0; expected *= shape[axis]) {
        isInOrder = isInOrder && (shape[axis] == 1 || strides[axis] == expected);
    }
    return isInOrder || expected == 0;
}

int64_t Layout::distinctCount() const
{
    int64_t count = 1;
    int64_t span = 1;
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        count *= strides[axis] != 0 || shape[axis] == 0 ? shape[axis] : 1;
        span += std::abs(strides[axis] * (shape[axis] - 1));
    }
    return std::min(count, span);
}

std::pair<int64_t, int64_t> Layout::extent() const
{
    std::pair<int64_t, int64_t> ends{offset, offset + 1};
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        (strides[axis] < 0 ? ends.first : ends.second) += strides[axis] * (shape[axis] - 1);
    }
    return ends;
}

Layout Layout::broadcastTo(const Shape& wider) const
{
    Layout wide{wider, wider, offset};
    const size_t added = wider.size() - shape.size();
    for (size_t axis = 0; axis < wider.size(); ++axis) {
        wide.strides[axis] = axis >= added && shape[axis - added] == wider[axis] ? strides[axis - added] : 0;
    }
    return wide;
}

Layout Layout::withStillAxes(size_t first, size_t last, const Shape& lengths) const
{
    return {shape.replaced(first, last, lengths), strides.replaced(first, last, Layout().broadcastTo(lengths).strides),
            offset};
}

Layout Layout::transposed(const Axes& order) const
{
    Layout turned = *this;
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        turned.shape[axis] = shape[order[axis]];
        turned.strides[axis] = strides[order[axis]];
    }
    return turned;
}

Layout Layout::merged() const
{
    Layout fewer{{}, {}, offset};
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        if (shape[axis] == 1) {
            continue;
        }
        if (const size_t last = fewer.shape.size() - 1;
            !fewer.shape.empty() && fewer.strides[last] == strides[axis] * shape[axis]) {
            fewer.shape[last] *= shape[axis];
            fewer.strides[last] = strides[axis];
        } else {
            fewer.shape.add(shape[axis]);
            fewer.strides.add(strides[axis]);
        }
    }
    return fewer;
}

std::optional<Layout> Layout::reshaped(const Shape& other) const
{
    Layout result = of(other);
    result.offset = offset;
    if (isContiguous()) {
        return result;
    }
    // Each merged axis has one stride, so the new axes may split it, but none may reach across two.
    const Layout runs = merged();
    size_t run = runs.shape.size() - 1;
    int64_t covered = 1;
    for (size_t axis = other.size(); axis-- > 0;) {
        if (covered == runs.shape[run] && run != 0) {
            --run;
            covered = 1;
        }
        result.strides[axis] = runs.strides[run] * covered;
        covered *= other[axis];
        if (runs.shape[run] % covered != 0) {
            return std::nullopt;
        }
    }
    return result;
}

size_t nearestAxisOf(const Layout& layout)
{
    size_t nearest = layout.shape.size() - 1;
    const auto distanceOf = [&](size_t axis) {
        return layout.shape[axis] > 1 && layout.strides[axis] != 0 ? std::abs(layout.strides[axis]) : INT64_MAX;
    };
    for (size_t axis = nearest; axis-- > 0;) {
        nearest = distanceOf(axis) < distanceOf(nearest) ? axis : nearest;
    }
    return nearest;
}

bool overlap(const Layout& one, const Layout& other)
{
    if (countOf(one.shape) == 0 || countOf(other.shape) == 0 || one.extent().second <= other.extent().first ||
        other.extent().second <= one.extent().first) {
        return false;
    }
    // Views that interleave, such as two columns, are apart if they are so within each period of some stride.
    const auto isApartWithin = [&](int64_t period) {
        const auto withinPeriod = [period](Layout layout) {
            for (size_t axis = 0; axis < layout.shape.size(); ++axis) {
                layout.strides[axis] %= period;
            }
            return layout.extent();
        };
        const auto [start, end] = withinPeriod(one);
        const auto [otherStart, otherEnd] = withinPeriod(other);
        const int64_t distance = ((otherStart - start) % period + period) % period;
        return distance >= end - start && distance + (otherEnd - otherStart) <= period;
    };
    return std::none_of(one.strides.begin(), one.strides.end(),
                        [&](int64_t stride) { return stride != 0 && isApartWithin(std::abs(stride)); });
}

std::optional<Layout> compose(const Layout& outer, const Layout& inner)
{
    const Layout base = inner.merged();
    Layout both = outer;
    if (base.shape.size() <= 1) {
        const int64_t stride = base.shape.empty() ? 0 : base.strides[0];
        both.offset = base.offset + outer.offset * stride;
        for (size_t axis = 0; axis < outer.shape.size(); ++axis) {
            both.strides[axis] *= stride;
        }
        return both;
    }
    // A step along an outer axis moves the inner coordinates by fixed amounts, as long as none runs past its end.
    const Axes start = coordinatesOf(outer.offset, base.shape);
    Axes least = start;
    Axes most = start;
    for (size_t axis = 0; axis < outer.shape.size(); ++axis) {
        const Axes next = outer.shape[axis] > 1 ? coordinatesOf(outer.offset + outer.strides[axis], base.shape) : start;
        both.strides[axis] = 0;
        for (size_t own = 0; own < base.shape.size(); ++own) {
            const int64_t move = next[own] - start[own];
            if (move != 0 && outer.shape[axis] - 1 > base.shape[own] / std::abs(move)) {
                return std::nullopt;
            }
            (move < 0 ? least : most)[own] += move * (outer.shape[axis] - 1);
            both.strides[axis] += move * base.strides[own];
        }
    }
    both.offset = base.offset;
    for (size_t own = 0; own < base.shape.size(); ++own) {
        if (least[own] < 0 || most[own] >= base.shape[own]) {
            return std::nullopt;
        }
        both.offset += start[own] * base.strides[own];
    }
    return both;
}

} // namespace rindow::array
