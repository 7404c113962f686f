#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace rindow::cl {

// These stop at SIZE_MAX, which exceeds every limit, so a result that would wrap fails the check that follows.
inline size_t saturatingAdd(size_t left, size_t right)
{
    return left > SIZE_MAX - right ? SIZE_MAX : left + right;
}

inline size_t saturatingMultiply(size_t left, size_t right)
{
    const bool bothSmall = (left | right) >> 32U == 0;
    return bothSmall || right == 0 || left <= SIZE_MAX / right ? left * right : SIZE_MAX;
}

// The one range check: `parameter` is refused unless `size` bytes from `offset` lie within the `limit` bytes of `what`.
void requireRange(const char* parameter, size_t offset, size_t size, size_t limit, const char* what);

struct Span {
    size_t offset;
    size_t size;

    bool overlaps(Span other) const { return offset < other.offset + other.size && other.offset < offset + size; }
};

// A checked part of a buffer. A size of 0 means the rest.
Span spanWithin(size_t limit, size_t offset, const char* offsetParameter, size_t size, const char* sizeParameter);

using Triple = std::array<size_t, 3>;

inline size_t product(const Triple& sizes)
{
    return saturatingMultiply(saturatingMultiply(sizes[0], sizes[1]), sizes[2]);
}

struct Pitches {
    size_t row;
    size_t slice;

    // Replaces a pitch of 0 by the tightest one, and refuses one that `region` (bytes, rows, slices) overflows.
    static Pitches resolve(const Triple& region, size_t row, const char* rowParameter, size_t slice,
                           const char* sliceParameter);

    size_t offsetOf(const Triple& origin) const;
    // The bytes from a region's first to its last.
    size_t extentOf(const Triple& region) const;
};

} // namespace rindow::cl
