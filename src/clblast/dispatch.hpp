#pragma once

#include "clblast/library.hpp"
#include "clblast/operands.hpp"

#include <tuple>

// The one place where a dtype chooses a function of CLBlast, and the C type of its scalars.
namespace rindow::clblast {
namespace detail {

// Each overload gives the C arguments that one operand stands for.
template <class Number, class Plain>
std::tuple<Plain> spread(const Plain& plain)
{
    return {plain};
}

template <class Number>
std::tuple<Number> spread(const Scalar& scalar)
{
    if constexpr (std::is_floating_point_v<Number>) {
        return {static_cast<Number>(scalar.real)};
    } else {
        using Part = std::remove_extent_t<decltype(Number::s)>;
        return {Number{{static_cast<Part>(scalar.real), static_cast<Part>(scalar.imag)}}};
    }
}

template <class Number>
std::tuple<const void*> spread(const Scalars& scalars)
{
    return {scalars.data()};
}

template <class Number>
std::tuple<cl_mem, size_t> spread(const Block& block)
{
    return {block.memory, block.offset};
}

template <class Number>
std::tuple<cl_mem, size_t, size_t> spread(const Strided& strided)
{
    return {strided.memory, strided.offset, strided.step};
}

template <class Number>
std::tuple<cl_mem, const size_t*, size_t> spread(const Batch& batch)
{
    return {batch.memory, batch.offsets.data(), batch.step};
}

template <class Number>
auto spread(const Product& product)
{
    const auto& [order, transposeA, transposeB, m, n, k] = product;
    return std::tuple(order, transposeA, transposeB, m, n, k);
}

template <class Number>
auto spread(const Convolution& convolution)
{
    const auto& [mode, channels, y, x] = convolution;
    return std::tuple(mode, channels, y.pixels, x.pixels, y.taps, x.taps, y.padding, x.padding, y.stride, x.stride,
                      y.dilation, x.dilation);
}

template <class... Arguments>
int callC(void* function, const std::tuple<Arguments...>& arguments)
{
    return std::apply(reinterpret_cast<int (*)(Arguments...)>(function), arguments);
}

template <class Number, class... Operands>
int callAs(void* function, const Operands&... operands)
{
    return callC(function, std::tuple_cat(spread<Number>(operands)...));
}

} // namespace detail

// The operands must match the routine's declaration in clblast_c.h, and the routine must accept the dtype.
template <class... Operands>
void dispatch(Routine& routine, const cl::DType& dtype, const Operands&... operands)
{
    const Routine::Entry& entry = routine.entryFor(dtype);
    int status = CL_SUCCESS;
    if constexpr (!(std::is_same_v<Operands, Scalar> || ...)) {
        status = detail::callAs<void>(entry.function, operands...);
    } else if (dtype.code == cl::DTypeCode::Float32) {
        status = detail::callAs<cl_float>(entry.function, operands...);
    } else if (dtype.code == cl::DTypeCode::Float64) {
        status = detail::callAs<cl_double>(entry.function, operands...);
    } else if (dtype.code == cl::DTypeCode::Complex64) {
        status = detail::callAs<cl_float2>(entry.function, operands...);
    } else {
        status = detail::callAs<cl_double2>(entry.function, operands...);
    }
    if (status != CL_SUCCESS) {
        cl::fail(entry.name, status);
    }
}

} // namespace rindow::clblast
