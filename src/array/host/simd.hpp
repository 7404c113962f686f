#pragma once

// Loops that are compiled twice, so that one module suits any x86-64 and still uses the wide registers of a newer one.
#ifdef __GNUC__
#define RINDOW_VECTORISED _Pragma("omp simd")
#define RINDOW_PRAGMA(text) _Pragma(#text)
#define RINDOW_VECTORISED_WITH(clause) RINDOW_PRAGMA(omp simd clause)
#define RINDOW_UNROLLED _Pragma("GCC unroll 64")
#define RINDOW_UNROLLED_BY_FOUR _Pragma("GCC unroll 4")
#define RINDOW_FLATTENED __attribute__((flatten))
#define RINDOW_NOT_INLINED __attribute__((noinline))
#else
#define RINDOW_VECTORISED
#define RINDOW_VECTORISED_WITH(clause)
#define RINDOW_UNROLLED
#define RINDOW_UNROLLED_BY_FOUR
#define RINDOW_FLATTENED
#define RINDOW_NOT_INLINED
#endif

#if defined(__GNUC__) && defined(__x86_64__)
#define RINDOW_WITH_AVX2 __attribute__((target("avx2,fma"), flatten))
#endif

namespace rindow::host {

// True if the processor has AVX2 and FMA, unless RINDOW_OPENCL_SIMD=0 is set.
extern const bool usesAvx2;

template <auto Body>
struct Versions;

template <class Result, class... Arguments, Result (*Body)(Arguments...)>
struct Versions<Body> {
    RINDOW_FLATTENED static Result baseline(Arguments... arguments) { return Body(arguments...); }
#ifdef RINDOW_WITH_AVX2
    RINDOW_WITH_AVX2 static Result wide(Arguments... arguments)
    {
        return Body(arguments...);
    }
#else
    static constexpr auto wide = baseline;
#endif
};

// Returns the version of a function that suits this processor. Both give the same bits.
template <auto Body>
auto fastest()
{
    return usesAvx2 ? Versions<Body>::wide : Versions<Body>::baseline;
}

// The same for a function with vectors of its own, since a compiler takes those apart if they do not fit a register.
template <auto Of16Bytes, auto Of32Bytes>
auto fastest()
{
    return usesAvx2 ? Versions<Of32Bytes>::wide : Versions<Of16Bytes>::baseline;
}

} // namespace rindow::host
