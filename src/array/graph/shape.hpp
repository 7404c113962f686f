#pragma once

#include "support/text.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace rindow::array {

constexpr size_t maxAxes = 8;
// An array that is never stored may be larger than any device.
constexpr int64_t maxElements = int64_t{1} << 40U;

// One number for each axis.
class Axes {
public:
    Axes() = default;
    Axes(std::initializer_list<int64_t> numbers) : Axes(numbers.begin(), numbers.end()) {}
    Axes(const int64_t* first, const int64_t* last) : size_(static_cast<size_t>(last - first))
    {
        std::copy(first, last, numbers_.begin());
    }

    size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    const int64_t* begin() const { return numbers_.data(); }
    const int64_t* end() const { return begin() + size_; }
    int64_t operator[](size_t axis) const { return numbers_[axis]; }
    int64_t& operator[](size_t axis) { return numbers_[axis]; }
    bool operator==(const Axes& other) const { return std::equal(begin(), end(), other.begin(), other.end()); }
    bool operator!=(const Axes& other) const { return !(*this == other); }

    Axes part(size_t first, size_t last) const { return {begin() + first, begin() + last}; }
    void dropFirst()
    {
        std::copy(numbers_.begin() + 1, numbers_.end(), numbers_.begin());
        --size_;
    }
    // add() and replaced() refuse a ninth axis.
    void add(int64_t number);
    // Returns a copy with `others` in place of the axes from `first` up to `last`.
    Axes replaced(size_t first, size_t last, const Axes& others) const;

private:
    std::array<int64_t, maxAxes> numbers_{};
    size_t size_ = 0;
};

using Shape = Axes;

inline int64_t countOf(const Shape& shape)
{
    int64_t count = 1;
    for (const int64_t length : shape) {
        count *= length;
    }
    return count;
}

// The axes from `first` up to, but not including, `last`.
struct AxisRange {
    size_t first = 0;
    size_t last = 0;
};

// Rounds a length up to 1, 4, or a greater power of two. Whatever chooses between kernels looks only at such classes,
// so that a like length compiles nothing.
int64_t sizeClassOf(int64_t length);
// Returns the product of the classes of its lengths.
int64_t sizeClassOf(const Shape& shape);
// Leaves out the axes of length 1.
Shape squeezed(const Shape& shape);
// Returns the axis from which on the shape has `count` elements, if there is one.
std::optional<size_t> firstAxisOfLast(const Shape& shape, int64_t count);

// Returns a text such as "[2, 3]".
std::string textOf(const Shape& shape);
// Refuses negative lengths, and too many elements. Other code then needs no care for overflow.
void checkShape(const Shape& shape, const char* parameter);
// Returns the index of an axis, where a negative one counts from the end. It refuses one that is missing.
size_t axisAmong(size_t count, int64_t axis, const char* parameter);
// Returns the shape that both broadcast to. A refusal names `parameter` as the one with the `other` shape.
Shape broadcast(const Shape& one, const Shape& other, const char* parameter);
// Returns the wanted shape for `count` elements, with a length of -1 worked out.
Shape shapeFor(int64_t count, Shape wanted, const char* parameter);

} // namespace rindow::array
