#pragma once

#include "cl/core/device.hpp"

#include <optional>

namespace rindow::cl {

// The program must be built.
std::vector<std::string> kernelNamesOf(cl_program program, Driver driver);
// From the text that NVIDIA gives as a program's binary. Nothing if the code is no text.
std::optional<std::vector<std::string>> kernelNamesInPtx(std::string_view code);

} // namespace rindow::cl
