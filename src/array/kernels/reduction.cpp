#include "array/kernels/reduction.hpp"

#include "array/kernels/fused_launch.hpp"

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
    const bool isLeast = kind == Kind::Least || kind == Kind::IndexOfLeast;
    if (working.isFloating()) {
        return bytesOfNumber(isLeast ? HUGE_VAL : -HUGE_VAL, working);
    }
    if (working.kind == cl::NumberKind::Bool) {
        return isLeast ? 1 : 0;
    }
    const uint64_t lowest = working.kind == cl::NumberKind::Signed ? uint64_t{1} << (working.size * 8U - 1) : 0;
    return isLeast ? ~lowest : lowest;
}

std::string Reduction::definitions(const cl::DType& working) const
{
    const char* merged = "COMBINE(a, b)";
    if (kind == Kind::Sum || kind == Kind::Product) {
        merged = kind == Kind::Sum ? "((a) + (b))" : "((a) * (b))";
    } else if (kind != Kind::Callback) {
        merged = kind == Kind::Least ? "(((b) != (b)) | ((b) < (a)) ? (b) : (a))"
                                     : "(((b) != (b)) | ((b) > (a)) ? (b) : (a))";
    }
    return join({defineType("VALUE", working), "#define MERGED(a, b) ", merged, "\n"});
}

} // namespace rindow::kernels
