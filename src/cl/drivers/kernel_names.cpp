#include "cl/drivers/kernel_names.hpp"

#include "cl/core/query.hpp"
#include "cl/drivers/workarounds.hpp"

#include <algorithm>
#include <optional>

namespace rindow::cl {

namespace {

// Of a kernel, on every driver.
constexpr size_t longestSafeName = 200;

// From the text that NVIDIA gives as a program's binary. Nothing if the code is no text.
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

} // namespace

std::vector<std::string> kernelNamesOf(cl_program program, const Device& device, FunctionRef<std::string()> code)
{
    if (device.needs(Workaround::KernelNamesFromPtx)) {
        const auto isLong = [](const std::string& name) { return name.size() > longestSafeName; };
        const auto names = kernelNamesInPtx(code());
        if (names && (names->empty() || std::any_of(names->begin(), names->end(), isLong))) {
            return *names;
        }
    }
    if (size_t size = 0; device.needs(Workaround::EmptyProgramsAreBuilt) &&
                         api.clGetProgramInfo.attempt(program, cl_program_info{CL_PROGRAM_KERNEL_NAMES}, size_t{0},
                                                      nullptr, &size) == CL_INVALID_PROGRAM_EXECUTABLE) {
        return {};
    }
    const std::string list = queryString(api.clGetProgramInfo, program, CL_PROGRAM_KERNEL_NAMES);
    const std::vector<std::string_view> names = split(list, ";");
    std::vector<std::string> restored;
    for (const std::string_view name : names) {
        const std::string_view plain = name.substr(startsWith(name, builtInPrefix) ? builtInPrefix.size() : 0);
        const bool wasRenamed = plain != name && device.needs(Workaround::RestoreKernelNames) &&
                                std::count(names.begin(), names.end(), plain) == 0;
        restored.emplace_back(wasRenamed ? plain : name);
    }
    return restored;
}

void requireSafeKernelName(const Device& device, std::string_view name)
{
    if (name.size() > longestSafeName && device.needs(Workaround::ShortKernelNames)) {
        fail(api.clCreateKernel.name, CL_INVALID_KERNEL_NAME,
             {"PoCL cannot run a kernel whose name has more than ", longestSafeName, " characters"});
    }
}

} // namespace rindow::cl
