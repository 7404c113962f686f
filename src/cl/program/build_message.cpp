#include "cl/program/build_message.hpp"

#include "cl/program/source_text.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <charconv>

namespace rindow::cl {
namespace {

using Files = std::vector<SourceBundle::File>;
constexpr std::string_view unnamedSource = "<source>";
constexpr size_t maxLinesShown = 20;
constexpr size_t widestLineShown = 200;

// Such as "kernels/a.cl:3:14".
struct LogPlace {
    size_t nameStart;
    size_t nameEnd;
    size_t end;
    size_t line = 0;
    size_t column = 0;
};

// The first at or after `from`, with the name taken to be one word.
std::optional<LogPlace> placeIn(std::string_view text, size_t from)
{
    const char* const last = text.data() + text.size();
    for (size_t colon = text.find(':', from); colon != std::string_view::npos; colon = text.find(':', colon + 1)) {
        LogPlace place{colon == 0 ? 0 : text.find_last_of(" =", colon - 1) + 1, colon, 0};
        const auto line = std::from_chars(text.data() + colon + 1, last, place.line);
        if (line.ec == std::errc() && line.ptr != last && *line.ptr == ':') {
            place.end = static_cast<size_t>(std::from_chars(line.ptr + 1, last, place.column).ptr - text.data());
            return place;
        }
    }
    return std::nullopt;
}

// What drivers call the text that they were given.
bool isDriversName(std::string_view name)
{
    return name.empty() || name == "<kernel>" || name == "<stdin>" || name == "input.cl" ||
           contains(name, "/tempfile") || contains(name, "/CompileSource") ||
           name.find_first_not_of("0123456789") == std::string_view::npos;
}

// Empty if there is no such line, or if the file numbers its lines itself.
std::string excerpt(const SourceBundle::File& file, size_t line, size_t column)
{
    std::string_view text = file.text;
    text.remove_prefix(file.path.empty() ? 0 : lineDirective(file.path).size());
    if (contains(text, "#line") || line == 0) {
        return "";
    }
    for (size_t skipped = 1; skipped < line && !text.empty(); ++skipped) {
        text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    }
    text = text.substr(0, text.find_first_of("\r\n"));
    if (text.empty() || column == 0 || column > text.size() + 1) {
        return "";
    }
    const auto continuesLetter = [](char byte) { return (byte & 0xc0) == 0x80; };
    size_t start = column > widestLineShown ? column - widestLineShown / 2 : 0;
    size_t end = std::min(start + widestLineShown, text.size());
    for (size_t* cut : {&start, &end}) {
        while (*cut < text.size() && continuesLetter(text[*cut])) {
            ++*cut;
        }
    }
    std::string caret;
    for (const char byte : text.substr(start, column - 1 - start)) {
        caret += continuesLetter(byte) ? "" : (byte == '\t' ? "\t" : " ");
    }
    return join({"\n", text.substr(start, end - start), "\n", caret, "^"});
}

// Gives the place the name and line number that the user knows. Null for a file that is not among ours.
const SourceBundle::File* renamePlace(std::string& text, LogPlace& place, const Files& files, bool isBundled)
{
    const std::string_view before = std::string_view(text).substr(0, place.nameEnd);
    const std::string_view name = before.substr(place.nameStart);
    for (const SourceBundle::File& file : files) {
        const size_t start = before.size() - std::min(before.size(), file.path.size());
        if (!file.path.empty() && before.substr(start) == file.path &&
            (start == 0 || before[start - 1] == ' ' || before[start - 1] == '=')) {
            return &file;
        }
    }
    for (size_t index = 0; index < files.size(); ++index) {
        if (isBundled ? contains(name, SourceBundle::nameOf(index)) : isDriversName(name)) {
            const SourceBundle::File& file = files[index];
            // This driver has counted our #line directive, and not obeyed it.
            place.line -= file.path.empty() || place.line == 0 ? 0 : 1;
            const std::string known = join({file.path.empty() ? unnamedSource : file.path, ":", place.line,
                                            place.column != 0 ? join({":", place.column}) : ":"});
            text.replace(place.nameStart, place.end - place.nameStart, known);
            place.end = place.nameStart + known.size();
            return &file;
        }
    }
    return nullptr;
}

bool isCaretLine(std::string_view text)
{
    return contains(text, "^") && text.find_first_not_of(" \t|~^") == std::string_view::npos;
}

} // namespace

std::string withSourceLines(const std::string& log, const Files& files, bool isBundled)
{
    const std::vector<std::string_view> lines = split(log, "\n");
    const bool showsSource = std::any_of(lines.begin(), lines.end(), isCaretLine);
    std::string out;
    size_t shown = 0;
    for (const std::string_view line : lines) {
        std::string text(line);
        std::string source;
        bool isOfStub = false;
        for (auto place = placeIn(text, 0); place; place = placeIn(text, place->end)) {
            const bool isFirst = source.empty() && !showsSource && !contains(text, "file included from");
            if (const SourceBundle::File* file = renamePlace(text, *place, files, isBundled); file == nullptr) {
                isOfStub = isBundled && contains(text, "file included from") &&
                           isDriversName(text.substr(place->nameStart, place->nameEnd - place->nameStart));
            } else if (isFirst && shown++ < maxLinesShown) {
                source = excerpt(*file, place->line, place->column);
            }
        }
        out += isOfStub ? "" : join({out.empty() ? "" : "\n", text, source});
    }
    return out;
}

} // namespace rindow::cl
