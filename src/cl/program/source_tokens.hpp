#pragma once

#include "cl/program/source_bundle.hpp"

// OpenCL C as words and signs, for the workarounds that must know what a program does. Only the driver knows which
// branch of an #if counts, so all of them do here.
namespace rindow::cl {

using Tokens = std::vector<std::string>;

bool isWord(std::string_view token);

// Whether any file, macro or option has a loop, or a header is left to the driver.
bool mayLoop(const SourceBundle& bundle);

// With headers included, macros expanded, and attributes left out.
Tokens tokensOf(const SourceBundle& bundle);

} // namespace rindow::cl
