#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace rindow::cl {

// The codes of Interop\Polite\Math\Matrix\NDArray.
enum class DTypeCode : uint8_t {
    Unknown,
    Bool,
    Int8,
    Int16,
    Int32,
    Int64,
    Uint8,
    Uint16,
    Uint32,
    Uint64,
    Float8,
    Float16,
    Float32,
    Float64,
    Complex16,
    Complex32,
    Complex64,
    Complex128
};

enum class NumberKind : uint8_t { Bool, Signed, Unsigned, Float, Complex };

struct DType {
    DTypeCode code;
    NumberKind kind;
    uint8_t size;
    // The type of each half of a complex number; otherwise the type itself.
    DTypeCode component;
    const char* name;
    const char* openclName;

    bool isComplex() const { return kind == NumberKind::Complex; }
    bool isFloating() const { return kind == NumberKind::Float || isComplex(); }
    // The 8-bit floats have a size but no agreed format.
    bool isStorable() const { return component != DTypeCode::Float8; }
    int64_t number() const { return static_cast<int64_t>(code); }
};

inline constexpr DType dtypes[] = {
    {DTypeCode::Bool, NumberKind::Bool, 1, DTypeCode::Bool, "bool", "bool"},
    {DTypeCode::Int8, NumberKind::Signed, 1, DTypeCode::Int8, "int8", "char"},
    {DTypeCode::Int16, NumberKind::Signed, 2, DTypeCode::Int16, "int16", "short"},
    {DTypeCode::Int32, NumberKind::Signed, 4, DTypeCode::Int32, "int32", "int"},
    {DTypeCode::Int64, NumberKind::Signed, 8, DTypeCode::Int64, "int64", "long"},
    {DTypeCode::Uint8, NumberKind::Unsigned, 1, DTypeCode::Uint8, "uint8", "uchar"},
    {DTypeCode::Uint16, NumberKind::Unsigned, 2, DTypeCode::Uint16, "uint16", "ushort"},
    {DTypeCode::Uint32, NumberKind::Unsigned, 4, DTypeCode::Uint32, "uint32", "uint"},
    {DTypeCode::Uint64, NumberKind::Unsigned, 8, DTypeCode::Uint64, "uint64", "ulong"},
    {DTypeCode::Float8, NumberKind::Float, 1, DTypeCode::Float8, "float8", ""},
    {DTypeCode::Float16, NumberKind::Float, 2, DTypeCode::Float16, "float16", "half"},
    {DTypeCode::Float32, NumberKind::Float, 4, DTypeCode::Float32, "float32", "float"},
    {DTypeCode::Float64, NumberKind::Float, 8, DTypeCode::Float64, "float64", "double"},
    {DTypeCode::Complex16, NumberKind::Complex, 2, DTypeCode::Float8, "complex16", ""},
    {DTypeCode::Complex32, NumberKind::Complex, 4, DTypeCode::Float16, "complex32", ""},
    {DTypeCode::Complex64, NumberKind::Complex, 8, DTypeCode::Float32, "complex64", ""},
    {DTypeCode::Complex128, NumberKind::Complex, 16, DTypeCode::Float64, "complex128", ""},
};

inline const DType& dtypeOf(DTypeCode code)
{
    return dtypes[static_cast<size_t>(code) - 1];
}

// Null if no dtype has this code.
inline const DType* findDType(int64_t code)
{
    return code >= 1 && code <= static_cast<int64_t>(DTypeCode::Complex128) ? &dtypes[code - 1] : nullptr;
}

// How to treat a number that a dtype cannot hold exactly. Floats always round to the nearest.
enum class Conversion : uint8_t {
    // Fractions and values out of range are refused.
    Exact,
    // The same, but a negative int is the bits of a uint64, which is how PHP reads one back.
    Element,
    // As in C: fractions are cut off, an integer loses its high bits, and a float32 may overflow.
    Cast,
};

// These write one real number at any alignment. False, with nothing written, if it does not fit.
bool storeInteger(void* target, const DType& dtype, int64_t value, Conversion conversion);
bool storeFloat(void* target, const DType& dtype, double value, Conversion conversion);

// The magnitude from which a float rounds to infinity in float16 or float32.
inline double overflowLimitOf(const DType& dtype)
{
    return dtype.code == DTypeCode::Float16 ? 65520.0 : 0x1.ffffffp127;
}

double halfToDouble(uint16_t half);

} // namespace rindow::cl
