#pragma once

#include "array/host/simd.hpp"
#include "array/host/vectors.hpp"
#include "cl/core/dtype.hpp"

#include <algorithm>
#include <limits>

// Looking for the least elements, in their own type. Once they are *flipped*, the greatest is the least, and unsigned
// ints have the order of signed ones. So six types serve both orders of ten dtypes.
namespace rindow::host {

inline bool canFlip(const cl::DType& dtype)
{
    return dtype.kind != cl::NumberKind::Bool && dtype.code != cl::DTypeCode::Float16;
}

// Calls `visit` with the flip for such a dtype, whose type is that of the flipped elements.
template <class Visit>
auto visitFlip(const cl::DType& dtype, bool isDescending, const Visit& visit)
{
    if (dtype.isFloating()) {
        const float sign = isDescending ? -1 : 1;
        return dtype.size == sizeof(float) ? visit(sign) : visit(double{sign});
    }
    const uint64_t top = dtype.kind == cl::NumberKind::Unsigned ? uint64_t{1} << (8U * dtype.size - 1) : 0;
    const uint64_t bits = isDescending ? ~top : top;
    if (dtype.size <= sizeof(int16_t)) {
        return dtype.size == 1 ? visit(static_cast<int8_t>(bits)) : visit(static_cast<int16_t>(bits));
    }
    return dtype.size == sizeof(int32_t) ? visit(static_cast<int32_t>(bits)) : visit(static_cast<int64_t>(bits));
}

// For a number or a vector. A second flip undoes the first.
template <class Value, class Element>
void flipBy(Value& value, Element flip)
{
    if constexpr (std::is_floating_point_v<Element>) {
        value *= flip;
    } else {
        value ^= flip;
    }
}

template <class Element>
Element flipped(Element value, Element flip)
{
    flipBy(value, flip);
    return value;
}

template <class Element>
constexpr Element noFlip = std::is_floating_point_v<Element> ? 1 : 0;

template <class Element>
constexpr Element greatestOf = std::numeric_limits<Element>::has_infinity ? std::numeric_limits<Element>::infinity()
                                                                          : std::numeric_limits<Element>::max();

// Works in vectors of so many bytes. Unless `NanWins`, it passes over NaN.
template <class Element, int Bytes, bool NanWins>
struct Leasts {
    using Vector = typename VectorOf<Element, Bytes>::Type;
    static constexpr int64_t lanes = sizeof(Vector) / sizeof(Element);

    template <class Value>
    static void lower(Value& least, const Value& other)
    {
        least = other < least ? other : least;
        if constexpr (NanWins && std::is_floating_point_v<Element>) {
            least = other != other ? other : least; // NOLINT(misc-redundant-expression)
        }
    }

    // Gives the least flipped element of each column of a matrix. Its width fills a vector.
    static void ofColumns(Element* leasts, const Element* matrix, int64_t width, int64_t rows, int64_t pitch,
                          Element flip)
    {
        constexpr int64_t atOnce = 8;
        for (int64_t top = 0; top < std::max<int64_t>(rows, 1); top += atOnce) {
            const int64_t count = std::min(atOnce, rows - top);
            for (int64_t next = 0; next < width; next += lanes) {
                const int64_t at = std::min(next, width - lanes);
                Vector least = Vector() + greatestOf<Element>;
                top != 0 ? load(least, leasts + at) : void();
                RINDOW_UNROLLED
                for (int64_t row = 0; row < atOnce; ++row) {
                    row < count ? lowerBy(least, matrix + (top + row) * pitch + at, flip) : void();
                }
                store(leasts + at, least);
            }
        }
    }

    // The same for a row that is cut into pieces of that width. No element counts for two columns.
    static void ofChunks(Element* leasts, const Element* row, int64_t length, int64_t width, Element flip)
    {
        ofColumns(leasts, row, width, length / width, width, flip);
        const int64_t rest = length % width;
        lowerAll(leasts, row + length - rest, rest, flip);
    }

    // Halves their number down to `wanted`. Both are powers of two.
    static void fold(Element* leasts, int64_t count, int64_t wanted)
    {
        for (count /= 2; count >= wanted; count /= 2) {
            lowerAll(leasts, leasts + count, count, noFlip<Element>);
        }
    }

private:
    static void lowerBy(Vector& least, const Element* elements, Element flip)
    {
        Vector others;
        load(others, elements);
        flipBy(others, flip);
        lower(least, others);
    }

    static void lowerAll(Element* leasts, const Element* others, int64_t count, Element flip)
    {
        int64_t at = 0;
        for (Vector least; at + lanes <= count; at += lanes) {
            load(least, leasts + at);
            lowerBy(least, others + at, flip);
            store(leasts + at, least);
        }
        for (; at < count; ++at) {
            lower(leasts[at], flipped(others[at], flip));
        }
    }
};

} // namespace rindow::host
