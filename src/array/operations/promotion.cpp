#include "array/operations/promotion.hpp"

#include <algorithm>

namespace rindow::array {
namespace {

using cl::NumberKind;

int rankOf(const cl::DType& dtype)
{
    return dtype.kind == NumberKind::Bool ? 0 : (dtype.isComplex() ? 3 : (dtype.isFloating() ? 2 : 1));
}

// The smallest of that kind with at least so many bytes.
const cl::DType& atLeast(NumberKind kind, size_t size, const cl::Device& device)
{
    if (size > sizeof(int64_t) || (kind == NumberKind::Float && size == sizeof(double))) {
        return widestFloatOn(device);
    }
    return *std::find_if(std::begin(cl::dtypes), std::end(cl::dtypes),
                         [=](const cl::DType& dtype) { return dtype.kind == kind && dtype.size >= size; });
}

} // namespace

const cl::DType& widestFloatOn(const cl::Device& device)
{
    return cl::dtypeOf(device.hasDouble ? cl::DTypeCode::Float64 : cl::DTypeCode::Float32);
}

const cl::DType& defaultFor(const cl::DType& ofPhp, const cl::Device& device)
{
    if (ofPhp.code == cl::DTypeCode::Complex128) {
        return complexFor(widestFloatOn(device), device);
    }
    return ofPhp.code == cl::DTypeCode::Float64 ? widestFloatOn(device) : ofPhp;
}

const cl::DType& promote(const cl::DType& one, const cl::DType& other, const cl::Device& device)
{
    if (one.kind == other.kind) {
        return one.size >= other.size ? one : other;
    }
    if (one.isComplex() || other.isComplex()) {
        return complexFor(promote(cl::dtypeOf(one.component), cl::dtypeOf(other.component), device), device);
    }
    if (one.kind == NumberKind::Bool || other.kind == NumberKind::Bool) {
        return one.kind == NumberKind::Bool ? other : one;
    }
    // The kind that holds more needs twice the bytes of the other for all its values.
    const bool isFirstRicher = one.isFloating() || other.kind == NumberKind::Unsigned;
    const cl::DType& richer = isFirstRicher ? one : other;
    return atLeast(richer.kind, std::max<size_t>(richer.size, size_t{2} * (isFirstRicher ? other : one).size), device);
}

const cl::DType& promoteWeakly(const cl::DType& ofArray, const cl::DType& ofPhp, const cl::Device& device)
{
    return rankOf(ofPhp) <= rankOf(ofArray) ? ofArray : defaultFor(ofPhp, device);
}

bool holdsAllOf(const cl::DType& dtype, const cl::DType& other)
{
    if (other.kind == NumberKind::Bool || other.kind == dtype.kind) {
        return dtype.size >= other.size;
    }
    return !other.isFloating() && dtype.kind != NumberKind::Unsigned && dtype.size > other.size;
}

const cl::DType& floatFor(const cl::DType& dtype, const cl::Device& device)
{
    return dtype.isFloating() ? dtype : promote(dtype, cl::dtypeOf(cl::DTypeCode::Float32), device);
}

const cl::DType& complexFor(const cl::DType& dtype, const cl::Device& device)
{
    const bool isWide = floatFor(dtype, device).component == cl::DTypeCode::Float64;
    return cl::dtypeOf(isWide ? cl::DTypeCode::Complex128 : cl::DTypeCode::Complex64);
}

const cl::DType& typeOfSum(const cl::DType& dtype)
{
    return dtype.isFloating()
               ? dtype
               : cl::dtypeOf(dtype.kind == NumberKind::Unsigned ? cl::DTypeCode::Uint64 : cl::DTypeCode::Int64);
}

const cl::DType& typeOfMean(const cl::DType& dtype, const cl::Device& device)
{
    return dtype.isFloating() ? dtype : widestFloatOn(device);
}

const cl::DType& typeInKernels(const cl::DType& dtype)
{
    return dtype.code == cl::DTypeCode::Float16 ? cl::dtypeOf(cl::DTypeCode::Float32) : dtype;
}

} // namespace rindow::array
