#pragma once

#include "cl/core/dtype.hpp"

#include <CL/cl_half.h>

// The bits of a float16, for loops that convert many.
namespace rindow::cl {

inline uint16_t halfOf(float number)
{
    return cl_half_from_float(number, CL_HALF_RTE);
}

inline float floatOfHalf(uint16_t half)
{
    return cl_half_to_float(half);
}

} // namespace rindow::cl
