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

} // namespace rindow::kernels
