#pragma once

#include "support/function_ref.hpp"

#include <optional>
#include <string>

namespace rindow::cl {

// Returns nothing for a file that is absent.
using ReadFile = FunctionRef<std::optional<std::string>(const std::string& path)>;

// The text of a source file as UTF-8 with LF, with the files that it includes from beside itself put in place, and
// #line directives that keep every name and line. Drivers cannot take an -I path with a space, nor UTF-16.
std::string loadSourceFile(const std::string& path, const std::string& bytes, ReadFile readFile);

} // namespace rindow::cl
