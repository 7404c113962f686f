#pragma once

#include <cstddef>
#include <iterator>
#include <optional>
#include <string_view>

// The functions that the host takes from glibc's libmvec, and that a kernel on its cores can have it compute.
namespace rindow::compiler {

// Left out are those that would miss a value that users expect, such as exp(1) or the sine of 30 degrees, and
// those whose versions in shared_library.inc are about as fast.
inline constexpr std::string_view hostMathFunctions[] = {
    "acos",  "acosf",  "acosh", "acoshf", "asin",  "asinf", "asinh", "asinhf", "atan",   "atanf", "atan2", "atan2f",
    "atanh", "atanhf", "cosf",  "cosh",   "coshf", "erf",   "erff",  "expm1",  "expm1f", "log",   "log10", "log10f",
    "log1p", "log1pf", "log2",  "log2f",  "pow",   "powf",  "sinf",  "sinh",   "sinhf",  "tan",   "tanf"};

// Its place in that list, for a name in OpenCL C.
constexpr std::optional<size_t> hostMathFunction(std::string_view name, bool isSingle)
{
    for (size_t index = 0; index < std::size(hostMathFunctions); ++index) {
        const std::string_view known = hostMathFunctions[index];
        if (known.substr(0, name.size()) == name && known.substr(name.size()) == (isSingle ? "f" : "")) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace rindow::compiler
