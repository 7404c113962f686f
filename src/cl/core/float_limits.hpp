#pragma once

#include "cl/core/dtype.hpp"

#include <cfloat>

namespace rindow::cl {

struct FloatLimits {
    double greatest;
    double leastNormal;
    // The step from 1 to the next float.
    double epsilon;
};

// A complex dtype has those of its parts.
inline FloatLimits limitsOf(const DType& floats)
{
    if (floats.component == DTypeCode::Float16) {
        return {65504, 0x1p-14, 0x1p-10};
    }
    return floats.component == DTypeCode::Float64 ? FloatLimits{DBL_MAX, DBL_MIN, DBL_EPSILON}
                                                  : FloatLimits{FLT_MAX, FLT_MIN, FLT_EPSILON};
}

} // namespace rindow::cl
