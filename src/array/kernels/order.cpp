#include "array/kernels/order.hpp"

#include "array/kernels/fused_launch.hpp"
#include "array/kernels/reduction.hpp"

#include <cmath>

namespace rindow::kernels {

const cl::DType& unsignedLike(const cl::DType& dtype)
{
    return *std::find_if(std::begin(cl::dtypes), std::end(cl::dtypes), [&dtype](const cl::DType& other) {
        return other.kind == cl::NumberKind::Unsigned && other.size == dtype.size;
    });
}

Order::Order(const cl::DType& dtype, bool isDescending) : key(unsignedLike(dtype))
{
    definitions.defineType("KEY", key);
    const uint64_t topBit = uint64_t{1} << (dtype.size * 8U - 1);
    if (dtype.isFloating()) {
        definitions.define("INFINITE_BITS", static_cast<int64_t>(bytesOfNumber(HUGE_VAL, dtype)));
        flip = isDescending ? topBit : 0;
    } else {
        flip = (dtype.kind == cl::NumberKind::Signed ? topBit : 0) ^ (isDescending ? topBit | (topBit - 1) : 0);
    }
}

std::pair<uint64_t, int64_t> Order::rangeOf(const std::optional<std::pair<uint64_t, uint64_t>>& bounds) const
{
    const int64_t bits = key.size * int64_t{8};
    if (!bounds) {
        return {0, bits};
    }
    const uint64_t mask = ~uint64_t{0} >> static_cast<uint64_t>(64 - bits);
    const uint64_t one = (bounds->first & mask) ^ flip;
    const uint64_t other = (bounds->second & mask) ^ flip;
    return {std::min(one, other), std::max<int64_t>(bitsFor(std::max(one, other) - std::min(one, other)), 1)};
}

} // namespace rindow::kernels
