#pragma once

#include "array/graph/arithmetic.hpp"
#include "array/host/simd.hpp"

#include <stdexcept>

// The host computes a block of elements at a time. Each value of the compiler's form has a *lane* for each of them.
namespace rindow::host {

// A Bool lane holds 0 or 1.
using Flag = uint8_t;

// Computes `count` lanes of `result` from up to four operands.
using Loop = void (*)(size_t count, void* result, const void* a, const void* b, const void* c, const void* d);

inline size_t laneBytes(compiler::Type type)
{
    return type == compiler::Type::Bool ? sizeof(Flag) : (type == compiler::Type::Float32 ? sizeof(float) : 8);
}

// True if the elements of that dtype have the bytes of their lanes.
inline bool isLikeLanes(const cl::DType& dtype)
{
    return dtype.size == laneBytes(array::typeFor(dtype));
}

// Calls `visit` with a value of the C++ type of those lanes.
template <class Visit>
auto visitLanes(compiler::Type type, const Visit& visit)
{
    if (isFloat(type)) {
        return type == compiler::Type::Float32 ? visit(float{}) : visit(double{});
    }
    return type == compiler::Type::Bool ? visit(Flag{}) : visit(int64_t{});
}

// The same for the lanes of a dtype, where the order of a uint64 matters.
template <class Visit>
auto visitLanes(const cl::DType& dtype, const Visit& visit)
{
    return dtype.code == cl::DTypeCode::Uint64 ? visit(uint64_t{}) : visitLanes(array::typeFor(dtype), visit);
}

} // namespace rindow::host
