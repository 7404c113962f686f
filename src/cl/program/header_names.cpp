#include "cl/program/header_names.hpp"

#include "support/text.hpp"

#include <algorithm>

namespace rindow::cl {
namespace {

bool isLineEnd(char letter)
{
    return letter == '\n' || letter == '\r';
}

bool isWordLetter(char letter)
{
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ||
           letter == '_';
}

// Reads source as the preprocessor does, for which a backslash joins two lines even within a word.
struct Cursor {
    // NUL at the end.
    char peek()
    {
        for (;;) {
            const std::string_view rest = text.substr(at);
            const size_t backslash = startsWith(rest, "\\") ? 1 : (startsWith(rest, "?\?/") ? 3 : 0);
            const size_t end = backslash != 0 ? rest.find_first_not_of(" \t\f\v", backslash) : std::string_view::npos;
            if (end == std::string_view::npos || !isLineEnd(rest[end])) {
                return rest.empty() ? '\0' : rest.front();
            }
            at += end + (rest.substr(end, 2) == "\r\n" ? 2 : 1);
        }
    }
    bool take(std::string_view word)
    {
        Cursor ahead = *this;
        for (const char letter : word) {
            if (ahead.peek() != letter) {
                return false;
            }
            ++ahead.at;
        }
        at = ahead.at;
        return true;
    }
    // Clang takes the spaces of Unicode too.
    void skipBlanks()
    {
        while (peek() == ' ' || peek() == '\t' || peek() == '\f' || peek() == '\v' || (peek() & 0x80) != 0) {
            ++at;
        }
    }
    void skipBlanksAndComments()
    {
        for (skipBlanks(); take("/*"); skipBlanks()) {
            while (peek() != '\0' && !take("*/")) {
                ++at;
            }
        }
    }
    // "name" or <name>. It stays where it is if neither is next.
    void takeName(HeaderUse& use)
    {
        Cursor ahead = *this;
        ahead.skipBlanksAndComments();
        use.isAngled = ahead.take("<");
        if (!use.isAngled && !ahead.take("\"")) {
            return;
        }
        for (std::string name; ahead.peek() != '\0' && !isLineEnd(ahead.peek()); name += text[ahead.at++]) {
            if (ahead.take(use.isAngled ? ">" : "\"")) {
                use.name = std::move(name);
                at = ahead.at;
                return;
            }
        }
    }

    std::string_view text;
    size_t at;
};

struct Found {
    HeaderUse use;
    size_t start;
    size_t end;
};

std::optional<Found> directiveAt(Cursor cursor)
{
    cursor.skipBlanks();
    if (!cursor.take("#") && !cursor.take("%:") && !cursor.take("?\?=")) {
        return std::nullopt;
    }
    cursor.skipBlanksAndComments();
    for (const std::string_view word : {"include", "include_next", "import", "embed"}) {
        if (Cursor after = cursor; after.take(word) && !isWordLetter(after.peek())) {
            HeaderUse use{word, {}};
            after.takeName(use);
            return Found{std::move(use), cursor.at, after.at};
        }
    }
    return std::nullopt;
}

std::optional<Found> questionAt(Cursor cursor)
{
    const size_t start = cursor.at;
    HeaderUse use{"__has_include", {}};
    if (!cursor.take(use.word) || (cursor.skipBlanksAndComments(), !cursor.take("("))) {
        return std::nullopt;
    }
    cursor.takeName(use);
    cursor.skipBlanksAndComments();
    return !use.name.empty() && cursor.take(")") ? std::optional(Found{use, start, cursor.at}) : std::nullopt;
}

// After a line end, or after what may end a comment.
bool mayStartDirective(std::string_view text, size_t at)
{
    return at == 0 || isLineEnd(text[at - 1]) ||
           (at > 1 && text[at - 1] == '/' && (text[at - 2] == '*' || isLineEnd(text[at - 2])));
}

} // namespace

std::string withHeaderUses(std::string_view text, FunctionRef<std::optional<std::string>(const HeaderUse&)> replace)
{
    std::string out;
    size_t copied = 0;
    for (size_t at = 0; at < text.size(); ++at) {
        const std::optional<Found> found = text[at] == '_'               ? questionAt({text, at})
                                           : mayStartDirective(text, at) ? directiveAt({text, at})
                                                                         : std::nullopt;
        const std::optional<std::string> replacement = found ? replace(found->use) : std::nullopt;
        if (found && replacement) {
            out += text.substr(copied, found->start - copied);
            for (const char letter : text.substr(found->start, found->end - found->start)) {
                out += letter == '\n' ? "\\\n" : "";
            }
            out += *replacement;
            copied = found->end;
            at = copied - 1;
        }
    }
    return out.append(text.substr(copied));
}

} // namespace rindow::cl
