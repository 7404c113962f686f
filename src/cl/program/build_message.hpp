#pragma once

#include "cl/program/source_bundle.hpp"

namespace rindow::cl {

// A driver's log as a compiler would print it: with no temporary file's name, and with each line of source that it
// speaks of, and a caret under the column. The first of `files` is the main one.
std::string withSourceLines(const std::string& log, const std::vector<SourceBundle::File>& files, bool isBundled);

} // namespace rindow::cl
