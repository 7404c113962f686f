#include "array/graph/shape.hpp"

#include "cl/core/error.hpp"

namespace rindow::array {

void Axes::add(int64_t number)
{
    if (size_ == maxAxes) {
        cl::refuse("array", {"must have at most ", maxAxes, " axes"});
    }
    numbers_[size_++] = number;
}

Axes Axes::replaced(size_t first, size_t last, const Axes& others) const
{
    Axes all = part(0, first);
    for (const Axes& more : {others, part(last, size_)}) {
        std::for_each(more.begin(), more.end(), [&all](int64_t number) { all.add(number); });
    }
    return all;
}

int64_t sizeClassOf(int64_t length)
{
    int64_t power = length > 1 ? 4 : 1;
    while (power < length) {
        power *= 2;
    }
    return power;
}

int64_t sizeClassOf(const Shape& shape)
{
    int64_t count = 1;
    for (const int64_t length : shape) {
        count *= sizeClassOf(length);
    }
    return count;
}

Shape squeezed(const Shape& shape)
{
    Shape longer;
    for (const int64_t length : shape) {
        if (length != 1) {
            longer.add(length);
        }
    }
    return longer;
}

std::optional<size_t> firstAxisOfLast(const Shape& shape, int64_t count)
{
    size_t axis = shape.size();
    int64_t trailing = 1;
    while (trailing < count && axis > 0) {
        trailing *= shape[--axis];
    }
    return trailing == count ? std::optional(axis) : std::nullopt;
}

std::string textOf(const Shape& shape)
{
    std::string text;
    for (const int64_t length : shape) {
        text += join({text.empty() ? "" : ", ", length});
    }
    return join({"[", text, "]"});
}

void checkShape(const Shape& shape, const char* parameter)
{
    int64_t count = 1;
    for (const int64_t length : shape) {
        if (length < 0) {
            cl::refuse(parameter, {"must have no negative length, but has ", length});
        }
        if (length > maxElements / count) {
            cl::refuse(parameter, {"must make at most 2^40 elements, but makes the shape ", textOf(shape)});
        }
        count *= std::max<int64_t>(length, 1);
    }
}

size_t axisAmong(size_t count, int64_t axis, const char* parameter)
{
    const auto end = static_cast<int64_t>(count);
    if (axis < -end || axis >= end) {
        cl::refuse(parameter, {"must be from ", -end, " to ", end - 1, ", but is ", axis});
    }
    return static_cast<size_t>(axis < 0 ? axis + end : axis);
}

Shape broadcast(const Shape& one, const Shape& other, const char* parameter)
{
    if (other.empty() || one == other) {
        return one;
    }
    const Shape& shorter = one.size() < other.size() ? one : other;
    Shape both = one.size() < other.size() ? other : one;
    for (size_t axis = 0; axis < shorter.size(); ++axis) {
        int64_t& length = both[both.size() - shorter.size() + axis];
        if (length != shorter[axis] && length != 1 && shorter[axis] != 1) {
            cl::refuse(parameter,
                       {"must have a shape that broadcasts with ", textOf(one), ", but has ", textOf(other)});
        }
        length = length == 1 ? shorter[axis] : length;
    }
    checkShape(both, parameter);
    return both;
}

Shape shapeFor(int64_t count, Shape wanted, const char* parameter)
{
    const std::string asGiven = textOf(wanted);
    const auto open = static_cast<size_t>(std::find(wanted.begin(), wanted.end(), -1) - wanted.begin());
    if (open != wanted.size()) {
        wanted[open] = 1;
    }
    if (std::find(wanted.begin(), wanted.end(), -1) != wanted.end()) {
        cl::refuse(parameter, {"must have at most one length of -1, but is ", asGiven});
    }
    checkShape(wanted, parameter);
    if (open != wanted.size() && countOf(wanted) == 0) {
        cl::refuse(parameter, {"must not have both a length of 0 and one of -1"});
    }
    if (open != wanted.size()) {
        wanted[open] = count / countOf(wanted);
    }
    if (countOf(wanted) != count) {
        cl::refuse(parameter, {"must hold exactly the ", count, " elements that there are, but is ", asGiven});
    }
    return wanted;
}

} // namespace rindow::array
