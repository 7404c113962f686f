#pragma once

#include <string>
#include <string_view>
#include <vector>

// Source as people save it, and as the preprocessor sees its lines.
namespace rindow::cl {

// UTF-8 with LF and no byte order mark. Refuses $path if the bytes are not UTF-8 or UTF-16.
std::string decodeSource(const std::string& path, std::string_view bytes);

struct SourceLine {
    std::string_view text;
    // The word after #, and all that follows it. Empty unless the line starts a directive.
    std::string_view directive;
    std::string_view rest;
    // Whether a backslash or an open comment takes in the next line.
    bool continues;

    // All before the directive's word.
    std::string_view start() const { return text.substr(0, text.size() - rest.size() - directive.size()); }
    bool opensBranch() const { return directive == "if" || directive == "ifdef" || directive == "ifndef"; }
    bool switchesBranch() const { return directive == "else" || directive.substr(0, 4) == "elif"; }
    bool closesBranch() const { return directive == "endif"; }
};

std::vector<SourceLine> splitSource(std::string_view text);

// Drops blanks and comments from the front of `text`, and then `word`, if that is next.
bool skipWord(std::string_view& text, std::string_view word);

} // namespace rindow::cl
