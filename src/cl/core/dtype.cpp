#include "cl/core/dtype.hpp"

#include "cl/core/opencl.hpp"

#include <CL/cl_half.h>
#include <cmath>
#include <cstring>
#include <limits>

namespace rindow::cl {
namespace {

constexpr double twoTo63 = 9223372036854775808.0;

template <class Number>
bool put(void* target, Number value)
{
    std::memcpy(target, &value, sizeof(value));
    return true;
}

bool fitsInteger(const DType& dtype, int64_t value, Conversion conversion)
{
    if (dtype.kind == NumberKind::Bool) {
        return value == 0 || value == 1;
    }
    if (conversion == Conversion::Cast) {
        return true;
    }
    if (dtype.size == 8) {
        return value >= 0 || dtype.kind == NumberKind::Signed || conversion != Conversion::Exact;
    }
    const int64_t half = int64_t{1} << (dtype.size * 8U - 1);
    const int64_t lowest = dtype.kind == NumberKind::Signed ? -half : 0;
    return value >= lowest && value < lowest + 2 * half;
}

} // namespace

bool storeInteger(void* target, const DType& dtype, int64_t value, Conversion conversion)
{
    if (dtype.kind == NumberKind::Float) {
        return storeFloat(target, dtype, static_cast<double>(value), conversion);
    }
    if (dtype.kind == NumberKind::Bool && conversion == Conversion::Cast) {
        value = value != 0 ? 1 : 0;
    }
    if (!fitsInteger(dtype, value, conversion)) {
        return false;
    }
    switch (dtype.size) {
    case 1:
        return put(target, static_cast<uint8_t>(value));
    case 2:
        return put(target, static_cast<uint16_t>(value));
    case 4:
        return put(target, static_cast<uint32_t>(value));
    default:
        return put(target, value);
    }
}

bool storeFloat(void* target, const DType& dtype, double value, Conversion conversion)
{
    const auto overflows = [&] { return std::fabs(value) >= overflowLimitOf(dtype) && std::isfinite(value); };
    switch (dtype.code) {
    case DTypeCode::Float64:
        return put(target, value);
    case DTypeCode::Float32:
        if (overflows()) {
            return conversion == Conversion::Cast &&
                   put(target, std::copysign(std::numeric_limits<float>::infinity(), value < 0 ? -1.0F : 1.0F));
        }
        return put(target, static_cast<float>(value));
    case DTypeCode::Float16:
        return !overflows() && put(target, cl_half_from_double(value, CL_HALF_RTE));
    default:
        break;
    }
    const double whole = std::trunc(value);
    if (whole != value && conversion != Conversion::Cast) {
        return false;
    }
    if (dtype.code == DTypeCode::Uint64 && whole >= twoTo63 && whole < 2 * twoTo63) {
        return put(target, static_cast<uint64_t>(whole));
    }
    const Conversion forWhole = conversion == Conversion::Cast ? conversion : Conversion::Exact;
    return whole >= -twoTo63 && whole < twoTo63 && storeInteger(target, dtype, static_cast<int64_t>(whole), forWhole);
}

double halfToDouble(uint16_t half)
{
    return cl_half_to_float(half);
}

} // namespace rindow::cl
