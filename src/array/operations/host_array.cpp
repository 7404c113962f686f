#include "array/operations/host_array.hpp"

#include "array/graph/complex.hpp"
#include "cl/core/error.hpp"

#include <cfloat>
#include <cmath>
#include <cstring>
#include <sstream>

namespace rindow::array {
namespace {

constexpr int halfDigits = 11;

template <class Element>
Element elementAt(const char* bytes)
{
    Element element;
    std::memcpy(&element, bytes, sizeof(element));
    return element;
}

} // namespace

Number Number::at(const char* element, const cl::DType& dtype)
{
    if (dtype.isFloating()) {
        requireReal(dtype, "array");
        return of(dtype.size == sizeof(double)
                      ? elementAt<double>(element)
                      : (dtype.size == sizeof(float) ? elementAt<float>(element)
                                                     : cl::halfToDouble(elementAt<uint16_t>(element))));
    }
    uint64_t bits = 0;
    std::memcpy(&bits, element, dtype.size);
    const uint64_t sign = dtype.kind == cl::NumberKind::Signed ? uint64_t{1} << (dtype.size * 8U - 1) : 0;
    bits = dtype.kind == cl::NumberKind::Bool ? std::min<uint64_t>(bits, 1) : (bits ^ sign) - sign;
    return {dtype.kind, static_cast<int64_t>(bits), 0};
}

double Number::asFloat() const
{
    if (kind == cl::NumberKind::Unsigned) {
        return static_cast<double>(static_cast<uint64_t>(integer));
    }
    return isFloat() ? real : static_cast<double>(integer);
}

const cl::DType& Number::dtypeInPhp() const
{
    return cl::dtypeOf(kind == cl::NumberKind::Bool ? cl::DTypeCode::Bool
                                                    : (isFloat() ? cl::DTypeCode::Float64 : cl::DTypeCode::Int64));
}

std::string Number::text(bool isExact) const
{
    if (!isFloat()) {
        return kind == cl::NumberKind::Unsigned ? join({static_cast<uint64_t>(integer)}) : join({integer});
    }
    if (!std::isfinite(real)) {
        return std::isnan(real) ? "NAN" : (real < 0 ? "-INF" : "INF");
    }
    for (int precision = 7;; ++precision) {
        std::stringstream digits;
        digits.imbue(std::locale::classic());
        digits.precision(precision);
        digits << real;
        if (double back = 0; !isExact || precision == DBL_DECIMAL_DIG || (digits >> back && back == real)) {
            return digits.str();
        }
    }
}

bool storeNumber(void* target, const cl::DType& dtype, Number number, cl::Conversion conversion)
{
    if (dtype.kind == cl::NumberKind::Bool) {
        return cl::storeInteger(target, dtype, number.asFloat() != 0 ? 1 : 0, conversion);
    }
    if (dtype.isFloating()) {
        requireReal(dtype, "array");
        const double real = number.asFloat();
        return cl::storeFloat(target, dtype, real, conversion) ||
               cl::storeFloat(target, dtype, std::copysign(HUGE_VAL, real), conversion);
    }
    if (number.isFloat()) {
        return cl::storeFloat(target, dtype, number.real, cl::Conversion::Exact);
    }
    if (number.kind == cl::NumberKind::Unsigned && number.integer < 0) {
        return dtype.code == cl::DTypeCode::Uint64 &&
               cl::storeInteger(target, dtype, number.integer, cl::Conversion::Element);
    }
    return cl::storeInteger(target, dtype, number.integer, conversion);
}

std::string describeMisfit(Number number)
{
    const bool hasFraction = number.isFloat() && std::isfinite(number.real) && std::trunc(number.real) != number.real;
    return join({number.text(), hasFraction ? "; round it, or cut it with astype()" : ""});
}

void requireExactIn(const cl::DType& dtype, Number number, const char* parameter)
{
    const int digits =
        dtype.size == sizeof(double) ? DBL_MANT_DIG : (dtype.size == sizeof(float) ? FLT_MANT_DIG : halfDigits);
    if (const int64_t limit = int64_t{1} << digits; number.integer >= -limit && number.integer <= limit) {
        return;
    }
    uint64_t element = 0;
    storeNumber(&element, dtype, number, cl::Conversion::Exact);
    const double rounded = Number::at(reinterpret_cast<const char*>(&element), dtype).real;
    if (int64_t back = 0; !cl::storeFloat(&back, cl::dtypeOf(cl::DTypeCode::Int64), rounded, cl::Conversion::Exact) ||
                          back != number.integer) {
        cl::refuse(parameter, {"must not have the int ", number.integer, " beside floats, since ", dtype.name,
                               " would round it; keep ids in an array of their own, or cast it to a float"});
    }
}

HostArray HostArray::of(Number number)
{
    const bool isBeyondPhp = number.kind == cl::NumberKind::Unsigned && number.integer < 0;
    HostArray lone{isBeyondPhp ? &cl::dtypeOf(cl::DTypeCode::Uint64) : &number.dtypeInPhp()};
    lone.bytes.resize(lone.dtype->size);
    storeNumber(lone.bytes.data(), *lone.dtype, number, cl::Conversion::Element);
    return lone;
}

HostArray HostArray::parts() const
{
    return {&cl::dtypeOf(dtype->component), {static_cast<int64_t>(2 * count())}, bytes};
}

bool HostArray::fits(const cl::DType& other) const
{
    uint64_t element = 0;
    size_t index = 0;
    while (index < count() && storeNumber(&element, other, (*this)[index], cl::Conversion::Exact)) {
        ++index;
    }
    return index == count();
}

void HostArray::requireIntsExactIn(const cl::DType& other, const char* parameter) const
{
    for (size_t index = 0; dtype->code == cl::DTypeCode::Int64 && other.isFloating() && index < count(); ++index) {
        requireExactIn(cl::dtypeOf(other.component), (*this)[index], parameter);
    }
}

HostArray HostArray::as(const cl::DType& other, const char* parameter, cl::Conversion conversion) const
{
    if (&other == dtype) {
        return *this;
    }
    const cl::DType& component = cl::dtypeOf(other.component);
    if (dtype->isComplex() && other.isComplex()) {
        return {&other, shape, parts().as(component, parameter, conversion).bytes};
    }
    requireReal(*dtype, parameter);
    HostArray converted{&other, shape, std::string(count() * other.size, '\0')};
    for (size_t index = 0, end = count(); index < end; ++index) {
        if (!storeNumber(converted.bytes.data() + index * other.size, component, (*this)[index], conversion)) {
            cl::refuse(parameter, {"must fit ", other.name, shape.empty() ? ", but is " : ", but holds ",
                                   describeMisfit((*this)[index])});
        }
    }
    return converted;
}

HostArray HostArray::asStandIn(const cl::DType& other, const char* parameter) const
{
    if (dtype->isComplex()) {
        return {&other, shape, parts().asStandIn(cl::dtypeOf(other.component), parameter).bytes};
    }
    for (size_t index = 0, end = count(); index < end; ++index) {
        if (const Number number = (*this)[index];
            std::isfinite(number.real) && std::fabs(number.real) >= cl::overflowLimitOf(other)) {
            cl::refuse(parameter,
                       {"must fit ", other.name, ", since the device has no float64, but holds ", number.text()});
        }
    }
    return as(other, parameter, cl::Conversion::Exact);
}

} // namespace rindow::array
