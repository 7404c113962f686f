#include "array/host/vector_math.hpp"

#include "array/host/vectors.hpp"
#include "compiler/ir/host_math.hpp"
#include "os/libraries.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace rindow::host {

#if defined(RINDOW_WITH_AVX2) && defined(__GLIBC__)
namespace {

// Only code that is compiled for a width passes such vectors in registers, which are the same for either type of float.
// A function of one vector ignores the second.
__attribute__((target("avx2"))) void callOn32Bytes(void* function, size_t bytes, char* result, const char* a,
                                                   const char* b)
{
    using Vector = VectorOf<float, 32>::Type;
    Vector first;
    Vector second;
    for (size_t at = 0; at < bytes; at += sizeof(Vector)) {
        load(first, a + at);
        load(second, b + at);
        store(result + at, reinterpret_cast<Vector (*)(Vector, Vector)>(function)(first, second));
    }
}

__attribute__((target("avx512f"))) void callOn64Bytes(void* function, size_t bytes, char* result, const char* a,
                                                      const char* b)
{
    using Vector = VectorOf<float, 64>::Type;
    Vector first;
    Vector second;
    for (size_t at = 0; at < bytes; at += sizeof(Vector)) {
        load(first, a + at);
        load(second, b + at);
        store(result + at, reinterpret_cast<Vector (*)(Vector, Vector)>(function)(first, second));
    }
}

// The library's sines can exceed 1, whose asin() would be NaN.
void limitToOne(size_t count, float* values)
{
    RINDOW_VECTORISED
    for (size_t lane = 0; lane < count; ++lane) {
        const float atMostOne = values[lane] > 1 ? 1 : values[lane];
        values[lane] = atMostOne < -1 ? -1 : atMostOne;
    }
}

// Greater floats lie so far apart that many are nearly whole by chance.
constexpr int maxWellKnownWhole = 4096;

// For a number below 2^22.
template <class Element>
Element distanceToWhole(Element value)
{
    constexpr Element rounder = Element{1.5} / std::numeric_limits<Element>::epsilon();
    return std::fabs(value + rounder - rounder - value);
}

// The library can miss 10 ** -4, a whole root, or the logarithm of a power of ten, whose floor() would then be wrong.
template <class Element, bool IsPower>
void mendWellKnown(size_t count, Element* results, const Element* firsts, const Element* seconds)
{
    const auto isWellKnown = [&](size_t lane) {
        const Element size = std::fabs(results[lane]);
        const int isNearlyWhole =
            static_cast<int>(size < maxWellKnownWhole) &
            static_cast<int>(distanceToWhole(size) < 4 * std::numeric_limits<Element>::epsilon() * size);
        return IsPower ? static_cast<int>(distanceToWhole(firsts[lane]) == 0) &
                             (static_cast<int>(distanceToWhole(seconds[lane]) == 0) | isNearlyWhole)
                       : isNearlyWhole;
    };
    std::conditional_t<sizeof(Element) == sizeof(int32_t), int32_t, int64_t> isAny = 0;
    RINDOW_VECTORISED_WITH(reduction(| : isAny))
    for (size_t lane = 0; lane < count; ++lane) {
        isAny |= isWellKnown(lane);
    }
    for (size_t lane = 0; isAny != 0 && lane < count; ++lane) {
        if (isWellKnown(lane) != 0) {
            results[lane] = IsPower ? std::pow(firsts[lane], seconds[lane]) : std::log10(firsts[lane]);
        }
    }
}

template <size_t Index>
struct VectorMath {
    static constexpr std::string_view name = compiler::hostMathFunctions[Index];
    static constexpr bool isPower = name.substr(0, 3) == "pow";
    static constexpr bool isBinary = isPower || name.substr(0, 5) == "atan2";
    using Element = std::conditional_t<name.back() == 'f' && name != "erf", float, double>;

    static inline void* function = nullptr;
    static inline size_t lanes = 0;

    // These are the names of the x86-64 vector ABI.
    static bool findIn(void* library, bool hasAvx512)
    {
        lanes = (hasAvx512 ? 64 : 32) / sizeof(Element);
        function = os::findSymbol(
            library, join({hasAvx512 ? "_ZGVeN" : "_ZGVdN", lanes, isBinary ? "vv_" : "v_", name}).c_str());
        return function != nullptr;
    }

    static void call(size_t count, void* result, const void* a, const void* b)
    {
        (lanes * sizeof(Element) == 64 ? callOn64Bytes
                                       : callOn32Bytes)(function, count * sizeof(Element), static_cast<char*>(result),
                                                        static_cast<const char*>(a), static_cast<const char*>(b));
    }

    static void compute(size_t count, Element* result, const Element* firsts, const Element* seconds)
    {
        const size_t whole = count & ~(lanes - 1);
        call(whole, result, firsts, seconds);
        if (whole != count) {
            // The last operands fill the spare lanes, since an odd number there would take a slow path.
            Element rest[2][64 / sizeof(Element)];
            for (size_t lane = 0; lane < lanes; ++lane) {
                rest[0][lane] = firsts[std::min(whole + lane, count - 1)];
                rest[1][lane] = seconds[std::min(whole + lane, count - 1)];
            }
            call(lanes, rest[0], rest[0], rest[1]);
            std::copy_n(rest[0], count - whole, result + whole);
        }
    }

    static void loop(size_t count, void* result, const void* a, const void* b, const void* /*c*/, const void* /*d*/)
    {
        auto* results = static_cast<Element*>(result);
        const auto* firsts = static_cast<const Element*>(a);
        const auto* seconds = isBinary ? static_cast<const Element*>(b) : firsts;
        if constexpr (isPower || name.substr(0, 5) == "log10") {
            // The results may take the place of the operands.
            Element rough[256];
            for (size_t done = 0; done < count; done += std::size(rough)) {
                const size_t part = std::min(std::size(rough), count - done);
                compute(part, rough, firsts + done, seconds + done);
                fastest<mendWellKnown<Element, isPower>>()(part, rough, firsts + done, seconds + done);
                std::copy_n(rough, part, results + done);
            }
        } else {
            compute(count, results, firsts, seconds);
        }
        if constexpr (name == "sinf" || name == "cosf") {
            fastest<limitToOne>()(count, results);
        }
    }
};

template <size_t... Index>
const Loop* loadVectorMath(std::index_sequence<Index...> /*all*/)
{
    static constexpr Loop loops[] = {VectorMath<Index>::loop...};
    void* library = usesAvx2 ? os::openLibrary("libmvec.so.1") : nullptr;
    const bool hasAvx512 = __builtin_cpu_supports("avx512dq");
    return library != nullptr && (VectorMath<Index>::findIn(library, hasAvx512) && ...) ? loops : nullptr;
}

} // namespace

const Loop* vectorMathLoops()
{
    static const Loop* const loops = loadVectorMath(std::make_index_sequence<std::size(compiler::hostMathFunctions)>());
    return loops;
}
#else
const Loop* vectorMathLoops()
{
    return nullptr;
}
#endif

} // namespace rindow::host
