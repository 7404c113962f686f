#include "cl/program/source_text.hpp"

#include "cl/core/error.hpp"

#include <algorithm>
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

// Whether a block comment is open at the end of the line.
bool endsInComment(std::string_view line, bool inComment)
{
    char quote = '\0';
    for (size_t at = 0; at < line.size(); ++at) {
        const std::string_view pair = line.substr(at, 2);
        if (quote != '\0') {
            at += line[at] == '\\' ? 1 : 0;
            quote = pair[0] == quote ? '\0' : quote;
        } else if (pair == (inComment ? "*/" : "/*")) {
            inComment = !inComment;
            ++at;
        } else if (!inComment && pair == "//") {
            break;
        } else if (!inComment && (line[at] == '"' || line[at] == '\'')) {
            quote = line[at];
        }
    }
    return inComment;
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

bool skipWord(std::string_view& text, std::string_view word)
{
    for (size_t commentEnd = 0; commentEnd != std::string_view::npos;) {
        text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
        commentEnd = startsWith(text, "/*") ? text.find("*/", 2) : std::string_view::npos;
        text.remove_prefix(commentEnd != std::string_view::npos ? commentEnd + 2 : 0);
    }
    const bool found = startsWith(text, word);
    text.remove_prefix(found ? word.size() : 0);
    return found;
}

std::vector<SourceLine> splitSource(std::string_view text)
{
    std::vector<SourceLine> lines;
    bool inComment = false;
    for (size_t start = 0; start < text.size();) {
        const size_t end = std::min(text.find('\n', start), text.size());
        SourceLine line{text.substr(start, end - start), {}, {}, false};
        std::string_view rest = line.text;
        // A directive may follow the end of a comment that began on an earlier line.
        if (inComment) {
            rest.remove_prefix(contains(rest, "*/") ? rest.find("*/") + 2 : rest.size());
        }
        const bool isJoined = !lines.empty() && lines.back().continues && !inComment;
        if (!isJoined && skipWord(rest, "#") && skipWord(rest, "")) {
            line.directive = rest.substr(0, rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
            line.rest = rest.substr(line.directive.size());
        }
        inComment = endsInComment(line.text, inComment);
        const size_t last = line.text.find_last_not_of(" \t");
        line.continues = inComment || (last != std::string_view::npos && line.text[last] == '\\');
        lines.push_back(line);
        start = end + 1;
    }
    return lines;
}

} // namespace rindow::cl
