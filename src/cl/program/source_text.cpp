#include "cl/program/source_text.hpp"

#include "cl/core/error.hpp"

#include <filesystem>

namespace rindow::cl {
namespace {

std::string fromUtf16(const std::string& path, std::string_view bytes, bool bigEndian)
{
    std::u16string units;
    for (size_t at = 0; at < bytes.size(); at += 2) {
        const auto byte = [&](bool second) { return static_cast<unsigned char>(bytes[at + (second ? 1 : 0)]); };
        units += static_cast<char16_t>(byte(!bigEndian) << 8U | byte(bigEndian));
    }
    try {
        return std::filesystem::path(units).u8string();
    } catch (const std::system_error&) {
        refuse("path", {"must name text in UTF-8 or UTF-16, but \"", path, "\" holds half a character"});
    }
}

} // namespace

std::string decodeSource(const std::string& path, std::string_view bytes)
{
    // Source starts with ASCII, so a zero byte there gives away UTF-16 that has no mark.
    const bool bigEndian = startsWith(bytes, "\xfe\xff") || (bytes.size() > 1 && bytes[0] == '\0');
    const bool littleEndian = startsWith(bytes, "\xff\xfe") || (bytes.size() > 1 && bytes[1] == '\0');
    if ((bigEndian || littleEndian) && bytes.size() % 2 != 0) {
        refuse("path", {"must name text in UTF-8 or UTF-16, but \"", path, "\" ends in half a character"});
    }
    const std::string utf8 = bigEndian || littleEndian ? fromUtf16(path, bytes, bigEndian) : std::string(bytes);
    if (utf8.find('\0') != std::string::npos) {
        refuse("path", {"must name text in UTF-8 or UTF-16, but \"", path, "\" holds a NUL character"});
    }
    std::string text;
    for (size_t at = startsWith(utf8, "\xef\xbb\xbf") ? 3 : 0; at < utf8.size(); ++at) {
        if (utf8[at] != '\r' || utf8[at + 1] != '\n') {
            text += utf8[at] == '\r' ? '\n' : utf8[at];
        }
    }
    return text;
}

std::string withLinesJoined(std::string_view source)
{
    std::string joined;
    for (const char letter : source) {
        const size_t last = letter == '\n' ? joined.find_last_not_of(" \t\r") : std::string::npos;
        if (last != std::string::npos && joined[last] == '\\') {
            joined.erase(last);
        } else {
            joined += letter;
        }
    }
    return joined;
}

std::string lineDirective(std::string_view path)
{
    std::string name;
    // Rusticl aborts on a message that is not UTF-8.
    const bool isText = isUtf8(path);
    for (const char letter : path) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte < 0x20 || letter == '"' || letter == '\\' || letter == '?') {
            name += join({"\\", byte >> 6U, byte >> 3U & 7U, byte & 7U});
        } else {
            name += isText || byte < 0x80 ? letter : '_';
        }
    }
    return join({"#line 1 \"", name, "\"\n"});
}

} // namespace rindow::cl
