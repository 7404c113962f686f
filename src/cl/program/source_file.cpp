#include "cl/program/source_file.hpp"

#include "cl/core/error.hpp"
#include "cl/program/envelope.hpp"
#include "cl/program/source_text.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <utility>

namespace rindow::cl {
namespace {

constexpr size_t maxDepth = 64;
constexpr size_t maxBytes = size_t{256} << 20U;
// More than one, as the first may lie in a branch that is not taken.
constexpr size_t maxGuardedCopies = 8;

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

bool isPragmaOnce(const SourceLine& line)
{
    std::string_view rest = line.rest;
    return line.directive == "pragma" && skipWord(rest, "once");
}

// Whether its directives are #if..., #define, and all others, up to the #endif that matches the first.
bool hasIncludeGuard(const std::vector<SourceLine>& lines)
{
    size_t seen = 0;
    size_t depth = 0;
    for (const SourceLine& line : lines) {
        if (line.directive.empty()) {
            continue;
        }
        const bool fits = seen == 0 ? line.opensBranch() : depth != 0 && (seen > 1 || line.directive == "define");
        if (!fits || (depth == 1 && line.switchesBranch())) {
            return false;
        }
        ++seen;
        depth += line.opensBranch() ? 1 : 0;
        depth -= line.closesBranch() ? 1 : 0;
    }
    return seen != 0;
}

// Takes "name" or <name> from the front of `text`. Empty if neither is there.
std::string_view takeHeaderName(std::string_view& text)
{
    const char closer = skipWord(text, "\"") ? '"' : (skipWord(text, "<") ? '>' : '\0');
    const size_t end = text.find(closer);
    if (end == std::string_view::npos) {
        return {};
    }
    return std::exchange(text, text.substr(end + 1)).substr(0, end);
}

class Includer {
public:
    explicit Includer(ReadFile readFile) : readFile_(readFile) {}

    void addFile(const std::string& path, const std::string& bytes)
    {
        if (open_.size() == maxDepth || out.size() > maxBytes) {
            refuse("path", {"must not include files without end, as \"", path, "\" is"});
        }
        const std::string text = decodeSource(path, bytes);
        const std::vector<SourceLine> lines = splitSource(text);
        const std::string key = withoutDots(path);
        const bool once = !open_.empty() && std::any_of(lines.begin(), lines.end(), isPragmaOnce);
        const size_t copy = once || hasIncludeGuard(lines) ? ++copies_[key] : 1;
        const bool inRepeat = !open_.empty() && open_.back().isRepeat;
        const bool inItself =
            std::any_of(open_.begin(), open_.end(), [&](const File& each) { return each.key == key; });
        // Every copy would bring copies of its own headers, though the preprocessor skips all but one.
        open_.push_back({path, key, inRepeat || copy > 1, inItself || (inRepeat && copy > maxGuardedCopies), {}});
        // The preprocessor, not we, knows whether an #include is reached, so #pragma once becomes a guard.
        out += join({once ? join({"#ifndef ", onceGuard(), "\n"}) : "", lineDirective(1, path)});
        addLines(lines);
        out += once ? "\n#endif\n" : "";
        open_.pop_back();
    }

    std::string out;

private:
    struct File {
        std::string path;
        std::string key;
        // A later copy of a guarded file, or within one.
        bool isRepeat;
        // A copy that its guard is expected to skip, and that goes no deeper.
        bool isSpare;
        // The line of each #if that is still open.
        std::vector<size_t> branches;
    };
    struct Header {
        std::string path;
        std::string bytes;
    };

    std::string onceGuard() const { return join({"RINDOW_OPENCL_ONCE_", checksum(open_.back().key)}); }

    void addLines(const std::vector<SourceLine>& lines)
    {
        const File& file = open_.back();
        bool hasIncluded = false;
        bool mustRenumber = false;
        for (size_t number = 1; number <= lines.size(); ++number) {
            const SourceLine& line = lines[number - 1];
            if (line.directive == "include" && addIncluded(line, number)) {
                hasIncluded = true;
                continue;
            }
            addLine(line, number);
            // Lines put into a skipped branch are counted, but its #line directives are not obeyed.
            mustRenumber = mustRenumber || (hasIncluded && (line.switchesBranch() || line.closesBranch()));
            if (!line.continues && std::exchange(mustRenumber, false) && number < lines.size()) {
                out += lineDirective(number + 1, file.path);
            }
        }
        out += !lines.empty() && lines.back().continues ? "\n" : "";
        // The branches of one file must not pair with those of another.
        for (size_t count = file.branches.size(); count > 0; --count) {
            out += "#endif\n";
        }
        if (!file.branches.empty()) {
            out += lineDirective(file.branches.back(), file.path) + "#error this conditional has no #endif\n";
        }
    }

    void addLine(const SourceLine& line, size_t number)
    {
        std::vector<size_t>& branches = open_.back().branches;
        if (branches.empty() && (line.switchesBranch() || line.closesBranch())) {
            out += join({line.start(), "error there is no #if for this #", line.directive, line.rest, "\n"});
            return;
        }
        if (line.opensBranch()) {
            branches.push_back(number);
        } else if (line.closesBranch()) {
            branches.pop_back();
        }
        if (std::string_view rest = line.rest; isPragmaOnce(line) && skipWord(rest, "once")) {
            out += join({line.start(), "define ", onceGuard(), rest, "\n"});
        } else {
            out += (branches.empty() ? std::string(line.text) : withHeadersAnswered(line.text)) + '\n';
        }
    }

    // The compiler does not look beside the file, so __has_include() of a header that is there becomes 1.
    std::string withHeadersAnswered(std::string_view text) const
    {
        constexpr std::string_view question = "__has_include";
        std::string answered;
        for (size_t at = 0; (at = text.find(question)) != std::string_view::npos;) {
            std::string_view rest = text.substr(at + question.size());
            const bool found = skipWord(rest, "(") && findHeader(takeHeaderName(rest)) && skipWord(rest, ")");
            answered += join({text.substr(0, at), found ? " 1 " : question});
            text = found ? rest : text.substr(at + question.size());
        }
        return answered.append(text);
    }

    std::optional<Header> findHeader(std::string_view name) const
    {
        if (name.empty()) {
            return std::nullopt;
        }
        for (const std::string& neighbour : {open_.back().path, open_.front().path}) {
            const size_t folderEnd = name[0] == '/' ? 0 : neighbour.find_last_of("/\\") + 1;
            std::string path = join({neighbour.substr(0, folderEnd), name});
            if (auto bytes = readFile_(path)) {
                return Header{std::move(path), std::move(*bytes)};
            }
        }
        return std::nullopt;
    }

    // False leaves the directive to the compiler, which searches -I paths and reports a missing file.
    bool addIncluded(const SourceLine& line, size_t number)
    {
        std::string_view rest = line.rest;
        const std::optional<Header> header = findHeader(takeHeaderName(rest));
        if (!header) {
            return false;
        }
        // What stands before the # may be the end of a comment.
        out += join({line.start(), "\n"});
        if (open_.back().isSpare) {
            out += lineDirective(number, open_.back().path) +
                   "#error this file is included from itself or too often to include more files\n";
        } else {
            addFile(header->path, header->bytes);
        }
        out += join({lineDirective(number, open_.back().path), rest, "\n"});
        return true;
    }

    ReadFile readFile_;
    // A deque, so that a file stays where it is while its headers come and go.
    std::deque<File> open_;
    std::map<std::string, size_t> copies_;
};

} // namespace

std::string loadSourceFile(const std::string& path, const std::string& bytes, ReadFile readFile)
{
    if (decodeSource(path, bytes).empty()) {
        refuse("path", {"must name a file with source in it, but \"", path, "\" is empty"});
    }
    Includer includer(readFile);
    includer.addFile(path, bytes);
    return std::move(includer.out);
}

} // namespace rindow::cl
