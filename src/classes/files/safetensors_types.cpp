#include "classes/files/safetensors_types.hpp"

#include "array/host/simd.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

namespace rindow::classes {
namespace {

using cl::DTypeCode;

// A bfloat16 is the upper half of a float32.
void widenBfloat16(const char* stored, char* floats, size_t count)
{
    RINDOW_VECTORISED
    for (size_t at = 0; at < count; ++at) {
        uint16_t upper = 0;
        std::memcpy(&upper, stored + at * sizeof(upper), sizeof(upper));
        const uint32_t bits = uint32_t{upper} << 16U;
        std::memcpy(floats + at * sizeof(bits), &bits, sizeof(bits));
    }
}

// The number that a byte would be if all its exponents were those of finite numbers.
float finiteFloat8(unsigned byte, unsigned fractionBits, int bias)
{
    const unsigned one = 1U << fractionBits;
    const auto exponent = static_cast<int>((byte & 0x7fU) >> fractionBits);
    const float magnitude = std::ldexp(static_cast<float>((exponent != 0 ? one : 0) + byte % one),
                                       std::max(exponent, 1) - bias - static_cast<int>(fractionBits));
    return byte >= 0x80 ? -magnitude : magnitude;
}

float e4m3(unsigned byte)
{
    return (byte & 0x7fU) == 0x7f ? NAN : finiteFloat8(byte, 3, 7);
}

// It is the upper half of a float16.
float e5m2(unsigned byte)
{
    return static_cast<float>(cl::halfToDouble(static_cast<uint16_t>(byte << 8U)));
}

// These have NaN in the place of -0.
template <unsigned FractionBits, int Bias>
float withUnsignedZero(unsigned byte)
{
    return byte == 0x80 ? NAN : finiteFloat8(byte, FractionBits, Bias);
}

float e8m0(unsigned byte)
{
    return byte == 0xff ? NAN : std::ldexp(1.0F, static_cast<int>(byte) - 127);
}

template <float (*ValueOf)(unsigned)>
void widenFloat8(const char* stored, char* floats, size_t count)
{
    static const std::array<float, 256> values = [] {
        std::array<float, 256> all{};
        std::generate(all.begin(), all.end(), [byte = 0U]() mutable { return ValueOf(byte++); });
        return all;
    }();
    for (size_t at = 0; at < count; ++at) {
        std::memcpy(floats + at * sizeof(float), &values[static_cast<uint8_t>(stored[at])], sizeof(float));
    }
}

constexpr TensorType tensorTypes[] = {
    {"BOOL", DTypeCode::Bool},
    {"I8", DTypeCode::Int8},
    {"I16", DTypeCode::Int16},
    {"I32", DTypeCode::Int32},
    {"I64", DTypeCode::Int64},
    {"U8", DTypeCode::Uint8},
    {"U16", DTypeCode::Uint16},
    {"U32", DTypeCode::Uint32},
    {"U64", DTypeCode::Uint64},
    {"F16", DTypeCode::Float16},
    {"F32", DTypeCode::Float32},
    {"F64", DTypeCode::Float64},
    {"C64", DTypeCode::Complex64},
    {"BF16", DTypeCode::Float32, widenBfloat16, 2},
    {"F8_E4M3", DTypeCode::Float32, widenFloat8<e4m3>, 1},
    {"F8_E5M2", DTypeCode::Float32, widenFloat8<e5m2>, 1},
    {"F8_E4M3FNUZ", DTypeCode::Float32, widenFloat8<withUnsignedZero<3, 8>>, 1},
    {"F8_E5M2FNUZ", DTypeCode::Float32, widenFloat8<withUnsignedZero<2, 16>>, 1},
    {"F8_E8M0", DTypeCode::Float32, widenFloat8<e8m0>, 1},
};

template <class Test>
const TensorType* firstTensorType(const Test& test)
{
    const TensorType* found = std::find_if(std::begin(tensorTypes), std::end(tensorTypes), test);
    return found != std::end(tensorTypes) ? found : nullptr;
}

} // namespace

const TensorType* findTensorType(std::string_view name)
{
    return firstTensorType([name](const TensorType& type) { return type.name == name; });
}

const TensorType* findTensorType(const cl::DType& dtype)
{
    return firstTensorType([&dtype](const TensorType& type) { return type.dtype == dtype.code; });
}

} // namespace rindow::classes
