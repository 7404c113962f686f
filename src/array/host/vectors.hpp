#pragma once

#include "array/host/simd.hpp"

#include <cstdint>
#include <cstring>
#include <type_traits>

// Vectors that stay in registers, where a compiler would not see that in a loop. Other compilers get one lane.
namespace rindow::host {

#ifdef __GNUC__
template <class Number, int Bytes = 32>
struct VectorOf {
    // NOLINTNEXTLINE(modernize-use-using): g++ needs this form
    typedef Number Type __attribute__((vector_size(Bytes), aligned(Bytes)));
};
#else
template <class Number, int Bytes = 0>
struct VectorOf {
    using Type = Number;
};
#endif

template <class Number>
constexpr int64_t lanesOf = sizeof(typename VectorOf<Number>::Type) / sizeof(Number);

// The elements need no alignment.
template <class Vector>
void load(Vector& vector, const void* elements)
{
    std::memcpy(&vector, elements, sizeof(vector));
}

template <class Vector>
void store(void* elements, const Vector& vector)
{
    std::memcpy(elements, &vector, sizeof(vector));
}

// Adds one to the lanes in which a comparison holds. That gives -1 in a vector, and a bool for one lane.
template <class Counts, class Truths>
void countWhere(Counts& counts, const Truths& holds)
{
    if constexpr (std::is_same_v<Truths, bool>) {
        counts += holds ? 1 : 0;
    } else {
        counts -= holds;
    }
}

// Lays strided elements side by side, for the loops that load vectors.
template <class Element>
void pack(Element* packed, const Element* elements, int64_t stride, int64_t count)
{
    RINDOW_UNROLLED_BY_FOUR
    for (int64_t at = 0; at < count; ++at) {
        packed[at] = elements[at * stride];
    }
}

} // namespace rindow::host
