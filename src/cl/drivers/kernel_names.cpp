#include "cl/drivers/kernel_names.hpp"

#include "cl/core/query.hpp"

#include <algorithm>

namespace rindow::cl {

std::vector<std::string> kernelNamesOf(cl_program program, Driver driver)
{
    // Intel's runtime takes a program without kernels for one that is not built.
    if (size_t size = 0; driver == Driver::IntelCpu &&
                         api.clGetProgramInfo.attempt(program, cl_program_info{CL_PROGRAM_KERNEL_NAMES}, size_t{0},
                                                      nullptr, &size) == CL_INVALID_PROGRAM_EXECUTABLE) {
        return {};
    }
    const std::string list = queryString(api.clGetProgramInfo, program, CL_PROGRAM_KERNEL_NAMES);
    std::vector<std::string> names;
    for (size_t start = 0; start < list.size();) {
        const size_t end = std::min(list.find(';', start), list.size());
        names.push_back(list.substr(start, end - start));
        start = end + 1;
    }
    return names;
}

std::optional<std::vector<std::string>> kernelNamesInPtx(std::string_view code)
{
    code = code.substr(0, code.find_last_not_of(std::string_view("\0\n", 2)) + 1);
    if (code.find('\0') != std::string_view::npos) {
        return std::nullopt;
    }
    constexpr std::string_view directive = ".entry";
    constexpr std::string_view spaces = " \t\r\n";
    std::vector<std::string> names;
    for (size_t at = code.find(directive); at != std::string_view::npos; at = code.find(directive, at + 1)) {
        const size_t start = code.find_first_not_of(spaces, at + directive.size());
        if (start != std::string_view::npos && start > at + directive.size()) {
            names.emplace_back(code.substr(start, code.find_first_of("( \t\r\n", start) - start));
        }
    }
    return names;
}

} // namespace rindow::cl
