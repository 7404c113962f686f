#include "array/host/simd.hpp"

#include <cstdlib>
#include <string_view>

namespace rindow::host {
namespace {

bool detectAvx2()
{
#ifdef RINDOW_WITH_AVX2
    const char* choice = std::getenv("RINDOW_OPENCL_SIMD");
    __builtin_cpu_init();
    return (choice == nullptr || choice != std::string_view("0")) && __builtin_cpu_supports("avx2") &&
           __builtin_cpu_supports("fma");
#else
    return false;
#endif
}

} // namespace

const bool usesAvx2 = detectAvx2();

} // namespace rindow::host
