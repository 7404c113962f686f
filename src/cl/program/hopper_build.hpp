#pragma once

#include "cl/program/executable.hpp"

// Workaround::RetargetPtx. The driver compiles OpenCL C for the target sm_90, but loads PTX for sm_90a too.
namespace rindow::cl {

// A string literal of C. A line of inline PTX that starts with it is a comment until the target is sm_90a.
constexpr const char* onlyForSm90a = "\"//sm_90a \"";

bool runsSm90a(const Device& device);
// Builds the source, and then its PTX for sm_90a.
ExecutablePtr buildForSm90a(cl_context context, const Devices& devices, const std::string& source,
                            const std::string& options);

} // namespace rindow::cl
