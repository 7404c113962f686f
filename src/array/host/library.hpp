#pragma once

#include "array/host/simd.hpp"

#include <algorithm>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstring>

#ifdef _MSC_VER
#include <intrin.h>
#endif

// The compiler's shared library as C++, after the few names of OpenCL C that it needs.
namespace rindow::host::library {

using std::ceil, std::clamp, std::copysign, std::cos, std::fabs, std::floor, std::fma, std::log, std::log1p, std::round,
    std::sqrt;
using uint = uint32_t;
using ulong = uint64_t;

struct ulong2 {
    ulong x;
    ulong y;
};

template <class To, class From>
To bitsAs(From value)
{
    static_assert(sizeof(To) == sizeof(From));
    To bits;
    std::memcpy(&bits, &value, sizeof(bits));
    return bits;
}

// clang-format off
inline int as_int(float value) { return bitsAs<int>(value); }
inline uint as_uint(float value) { return bitsAs<uint>(value); }
inline int64_t as_long(double value) { return bitsAs<int64_t>(value); }
inline ulong as_ulong(double value) { return bitsAs<ulong>(value); }
inline float as_float(uint bits) { return bitsAs<float>(bits); }
inline double as_double(ulong bits) { return bitsAs<double>(bits); }

inline ulong abs(int64_t value) { return value < 0 ? 0 - static_cast<ulong>(value) : value; }
inline ulong max(ulong a, ulong b) { return std::max(a, b); }
inline uint product_high(uint a, uint b, uint* low) { *low = a * b; return static_cast<uint>(ulong{a} * b >> 32U); }
#ifdef _MSC_VER
inline int64_t mul_hi(int64_t a, int64_t b) { return __mulh(a, b); }
inline ulong mul_hi(ulong a, ulong b) { return __umulh(a, b); }
#else
inline int64_t mul_hi(int64_t a, int64_t b) { return static_cast<int64_t>(__int128_t{a} * b >> 64U); }
inline ulong mul_hi(ulong a, ulong b) { return static_cast<ulong>(__uint128_t{a} * b >> 64U); }
#endif

constexpr float M_PI_F = 3.14159265F;
constexpr float M_LN2_F = 0.693147181F;
constexpr float M_LOG2E_F = 1.44269504F;
inline float multiply_add(float a, float b, float c) { return a * b + c; }
inline float native_sqrt(float value) { return std::sqrt(value); }
inline float cospi(float turns) { return static_cast<float>(std::cos(M_PI * turns)); }
// clang-format on

// A long has 32 bits on Windows.
#pragma push_macro("LONG_MIN")
#pragma push_macro("LONG_MAX")
#ifdef _WIN32
#undef LONG_MIN
#undef LONG_MAX
#define LONG_MIN INT64_MIN
#define LONG_MAX INT64_MAX
#define long int64_t
#endif
#define UNROLLED_ROUNDS RINDOW_UNROLLED

#define SECTION(heading, ...) inline __VA_ARGS__
#include "compiler/emit/shared_library.inc"

inline float half_of_float(float value)
{
    return nearest_half(value);
}

#undef long
#undef UNROLLED_ROUNDS
#pragma pop_macro("LONG_MIN")
#pragma pop_macro("LONG_MAX")

} // namespace rindow::host::library
