#include "cl/source_file.hpp"

#include "cl/error.hpp"
#include "cl/record.hpp"

#include <algorithm>
#include <vector>

namespace rindow::cl {
namespace {

constexpr size_t maxDepth = 64;
constexpr size_t maxBytes = size_t{256} << 20U;

void appendUtf8(std::string& out, uint32_t point)
{
    constexpr unsigned leads[] = {0x00, 0xc0, 0xe0, 0xf0};
    const unsigned more = unsigned{point >= 0x80} + unsigned{point >= 0x800} + unsigned{point >= 0x10000};
    out += static_cast<char>(leads[more] | point >> (6 * more));
    for (unsigned rest = more; rest-- > 0;) {
        out += static_cast<char>(0x80U | (point >> (6 * rest) & 0x3fU));
    }
}

std::string fromUtf16(std::string_view bytes, bool bigEndian)
{
    const auto unitAt = [&](size_t at) {
        const uint32_t high = static_cast<unsigned char>(bytes[at + (bigEndian ? 0 : 1)]);
        return high << 8U | static_cast<unsigned char>(bytes[at + (bigEndian ? 1 : 0)]);
    };
    std::string out;
    for (size_t at = 0; at + 1 < bytes.size(); at += 2) {
        uint32_t point = unitAt(at);
        if ((point & 0xfc00U) == 0xd800 && at + 3 < bytes.size() && (unitAt(at + 2) & 0xfc00U) == 0xdc00) {
            at += 2;
            point = 0x10000 + ((point & 0x3ffU) << 10U) + (unitAt(at) & 0x3ffU);
        }
        appendUtf8(out, point);
    }
    return out;
}

std::string decode(const std::string& path, std::string_view bytes)
{
    // Source starts with ASCII, so a zero byte there gives away UTF-16 that has no mark.
    const bool bigEndian = startsWith(bytes, "\xfe\xff") || (bytes.size() > 1 && bytes[0] == '\0');
    const bool littleEndian = startsWith(bytes, "\xff\xfe") || (bytes.size() > 1 && bytes[1] == '\0');
    if ((bigEndian || littleEndian) && bytes.size() % 2 != 0) {
        refuse("path", {"must name text in UTF-8 or UTF-16, but \"", path, "\" ends in half a character"});
    }
    const std::string utf8 = bigEndian || littleEndian ? fromUtf16(bytes, bigEndian) : std::string(bytes);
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

std::string lineDirective(size_t line, std::string_view path)
{
    std::string name;
    for (const char letter : path) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte < 0x20 || letter == '"' || letter == '\\' || letter == '?') {
            name += join({"\\", byte >> 6U, byte >> 3U & 7U, byte & 7U});
        } else {
            name += letter;
        }
    }
    return join({"#line ", line, " \"", name, "\"\n"});
}

bool skipWord(std::string_view& line, std::string_view word)
{
    for (size_t commentEnd = 0; commentEnd != std::string_view::npos;) {
        line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
        commentEnd = startsWith(line, "/*") ? line.find("*/", 2) : std::string_view::npos;
        line.remove_prefix(commentEnd != std::string_view::npos ? commentEnd + 2 : 0);
    }
    const bool found = startsWith(line, word);
    line.remove_prefix(found ? word.size() : 0);
    return found;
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

// The same for every spelling of a path, as far as that can be told without the file system.
std::string withoutDots(std::string path)
{
    for (size_t at = 0; (at = path.find("/./")) != std::string::npos;) {
        path.erase(at, 2);
    }
    for (size_t at = 0; (at = path.find("/../", 1)) != std::string::npos;) {
        const size_t start = path.rfind('/', at - 1) + 1;
        path.erase(start, at + 4 - start);
    }
    return path;
}

class Includer {
public:
    explicit Includer(ReadFile readFile) : readFile_(readFile) {}

    void addFile(const std::string& path, const std::string& bytes)
    {
        if (open_.size() == maxDepth || out.size() > maxBytes) {
            refuse("path", {"must not include files without end, as \"", path, "\" is"});
        }
        open_.push_back(path);
        const std::string text = decode(path, bytes);
        // The preprocessor, not we, knows whether an #include is reached, so #pragma once becomes a guard.
        const std::string guard = join({"RINDOW_OPENCL_ONCE_", checksum(withoutDots(path))});
        out += join({"#ifndef ", guard, "\n", lineDirective(1, path)});
        bool inComment = false;
        bool hasIncluded = false;
        size_t number = 1;
        for (size_t start = 0; start < text.size(); ++number) {
            const size_t end = std::min(text.find('\n', start), text.size());
            const std::string_view line = std::string_view(text).substr(start, end - start);
            std::string_view rest = line;
            const bool isDirective = !inComment && skipWord(rest, "#");
            inComment = endsInComment(line, inComment);
            if (isDirective && skipWord(rest, "pragma") && skipWord(rest, "once")) {
                out += join({"#define ", guard, rest, "\n"});
            } else if (isDirective && skipWord(rest, "include") && addIncluded(path, rest)) {
                out += join({lineDirective(number, path), rest, "\n"});
                hasIncluded = true;
            } else {
                out += join({line, "\n"});
                // Lines put into a skipped branch are counted, but its #line directives are not obeyed.
                const bool endsBranch = isDirective && (skipWord(rest, "el") || skipWord(rest, "endif"));
                if (hasIncluded && endsBranch && !inComment && line.back() != '\\') {
                    out += lineDirective(number + 1, path);
                }
            }
            start = end + 1;
        }
        out += "\n#endif\n";
        open_.pop_back();
    }

    std::string out;

private:
    // False leaves the directive to the compiler, which searches -I paths and reports a missing file.
    bool addIncluded(const std::string& from, std::string_view& rest)
    {
        const char closer = skipWord(rest, "\"") ? '"' : (skipWord(rest, "<") ? '>' : '\0');
        const size_t end = rest.find(closer);
        if (end == std::string_view::npos || end == 0) {
            return false;
        }
        const std::string_view name = rest.substr(0, end);
        for (const std::string& neighbour : {from, open_.front()}) {
            const size_t folderEnd = name[0] == '/' ? 0 : neighbour.find_last_of("/\\") + 1;
            const std::string path = join({neighbour.substr(0, folderEnd), name});
            if (const auto bytes = readFile_(path)) {
                // The second copy of a file that includes itself is usually skipped by its guard, and goes no deeper.
                const auto isSame = [&](const std::string& each) { return withoutDots(each) == withoutDots(from); };
                if (std::count_if(open_.begin(), open_.end(), isSame) > 1) {
                    out += "#error a file that is included from itself cannot include more files\n";
                } else {
                    addFile(path, *bytes);
                }
                rest.remove_prefix(end + 1);
                return true;
            }
        }
        return false;
    }

    ReadFile readFile_;
    std::vector<std::string> open_;
};

} // namespace

std::string loadSourceFile(const std::string& path, const std::string& bytes, ReadFile readFile)
{
    if (decode(path, bytes).empty()) {
        refuse("path", {"must name a file with source in it, but \"", path, "\" is empty"});
    }
    Includer includer(readFile);
    includer.addFile(path, bytes);
    return std::move(includer.out);
}

} // namespace rindow::cl
