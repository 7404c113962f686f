#include "array/kernels/reduction.hpp"

#include <cmath>

namespace rindow::kernels {

uint64_t bytesOfNumber(double number, const cl::DType& dtype)
{
    uint64_t bytes = 0;
    cl::storeFloat(&bytes, dtype, number, cl::Conversion::Cast);
    return bytes;
}

const cl::DType& Reduction::workingType(const cl::DType& source) const
{
    // Only unsigned ints may wrap in C.
    if (!source.isFloating() && (kind == Kind::Sum || kind == Kind::Product)) {
        return cl::dtypeOf(cl::DTypeCode::Uint64);
    }
    return source.code == cl::DTypeCode::Float16 ? cl::dtypeOf(cl::DTypeCode::Float32) : source;
}

uint64_t Reduction::neutral(const cl::DType& working) const
{
    if (kind == Kind::Callback || kind == Kind::Sum || kind == Kind::Product) {
        return kind == Kind::Callback ? initial : bytesOfNumber(kind == Kind::Sum ? 0 : 1, working);
    }
    const bool isLeast = kind == Kind::Min || kind == Kind::Argmin;
    if (working.isFloating()) {
        return bytesOfNumber(isLeast ? HUGE_VAL : -HUGE_VAL, working);
    }
    if (working.kind == cl::NumberKind::Bool) {
        return isLeast ? 1 : 0;
    }
    const uint64_t lowest = working.kind == cl::NumberKind::Signed ? uint64_t{1} << (working.size * 8U - 1) : 0;
    return isLeast ? ~lowest : lowest;
}

const char* Reduction::merged() const
{
    switch (kind) {
    case Kind::Sum:
        return "((a) + (b))";
    case Kind::Product:
        return "((a) * (b))";
    case Kind::Min:
        return "(((b) != (b)) | ((b) < (a)) ? (b) : (a))";
    case Kind::Max:
        return "(((b) != (b)) | ((b) > (a)) ? (b) : (a))";
    case Kind::Argmin:
        return "(((b) != (b)) | ((b) < (a)))";
    case Kind::Argmax:
        return "(((b) != (b)) | ((b) > (a)))";
    case Kind::Callback:
        break;
    }
    return "COMBINE(a, b)";
}

Definitions Reduction::definitions(const cl::DType& working) const
{
    return Definitions().defineType("VALUE", working).defineText("MERGED(a, b)", merged());
}

} // namespace rindow::kernels
