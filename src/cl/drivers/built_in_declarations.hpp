#pragma once

#include <string>
#include <string_view>

// Clang's header declares thousands of built-in functions, and reading it takes longer than compiling a small kernel.
// A generated kernel calls a few of them, on scalars, so it can do without.
namespace rindow::cl {

// With this option Clang takes its header for read. The types, constants and as_type() macros remain.
constexpr std::string_view skipHeaderOption = " -D_OPENCL_H_";

// Declares the scalar built-in functions that the source names. It is one line, without an end.
std::string builtInDeclarationsFor(std::string_view source, bool hasDouble);

} // namespace rindow::cl
