#pragma once

#include "cl/core/device.hpp"
#include "support/function_ref.hpp"

namespace rindow::cl {

// What PoCL puts before the name of a built-in function, and so before a kernel of that name.
inline constexpr std::string_view builtInPrefix = "_cl_";

// The program must be built for the device. `code` gives its binary, where the names must be read from that.
std::vector<std::string> kernelNamesOf(cl_program program, const Device& device, FunctionRef<std::string()> code);
// Throws for a name that the device cannot run.
void requireSafeKernelName(const Device& device, std::string_view name);

} // namespace rindow::cl
