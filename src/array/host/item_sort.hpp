#pragma once

#include "array/host/library.hpp"

// The stable sort of the host. It sorts *items*, each of which has the index of a key in its low half.
namespace rindow::host {

constexpr uint64_t indexMask = UINT32_MAX;

// Returns a key that compares in the wanted order. Both zeros have one key, and NaN has the last.
template <class Lane>
uint64_t keyOf(Lane value, uint64_t flip)
{
    if constexpr (std::is_floating_point_v<Lane>) {
        using Bits = std::conditional_t<sizeof(Lane) == 8, uint64_t, uint32_t>;
        constexpr Bits topBit = Bits{1} << (sizeof(Bits) * 8 - 1);
        const Bits bits = library::bitsAs<Bits>(value);
        const Bits size = bits & ~topBit;
        const Bits key = ((bits ^ static_cast<Bits>(flip)) & topBit) != 0 ? topBit - size : topBit + size;
        return std::isnan(value) ? std::numeric_limits<Bits>::max() : key;
    } else {
        return static_cast<uint64_t>(value) ^ (std::is_signed_v<Lane> ? uint64_t{1} << 63U : 0) ^ flip;
    }
}

// The indexes ascend at first. There are as many spare items.
void sortItems(size_t count, uint64_t* items, uint64_t* spare, const uint64_t* keys);

} // namespace rindow::host
