#pragma once

#include <string>
#include <string_view>

// Source as people save it.
namespace rindow::cl {

// UTF-8 with LF and no byte order mark. Refuses $path if the bytes are not UTF-8 or UTF-16.
std::string decodeSource(const std::string& path, std::string_view bytes);

// The preprocessor joins lines that end in a backslash before it looks for directives.
std::string withLinesJoined(std::string_view source);

// Makes the compiler count the following lines from 1, and call them by that path.
std::string lineDirective(std::string_view path);

} // namespace rindow::cl
