#include "support/text.hpp"

#include <filesystem>

namespace rindow {

void Piece::appendTo(std::string& out) const
{
    if (kind_ == Kind::Text) {
        out += text_;
    } else {
        out += kind_ == Kind::Signed ? std::to_string(static_cast<int64_t>(bits_)) : std::to_string(bits_);
    }
}

std::string join(Pieces pieces)
{
    std::string out;
    for (const Piece& piece : pieces) {
        piece.appendTo(out);
    }
    return out;
}

std::string lowerCase(std::string_view text)
{
    std::string out(text);
    for (char& letter : out) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return out;
}

bool isUtf8(std::string_view text)
{
    // libstdc++ lets the halves of a UTF-16 pair through.
    const auto startsSurrogate = [](unsigned char first, unsigned char next) { return first == 0xed && next >= 0xa0; };
    if (std::adjacent_find(text.begin(), text.end(), startsSurrogate) != text.end()) {
        return false;
    }
    try {
        return std::filesystem::u8path(text).u16string().size() <= text.size();
    } catch (const std::system_error&) {
        return false;
    }
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators)
{
    std::vector<std::string_view> parts;
    for (size_t start = 0; (start = text.find_first_not_of(separators, start)) != std::string_view::npos;) {
        parts.push_back(text.substr(start, text.find_first_of(separators, start) - start));
        start += parts.back().size();
    }
    return parts;
}

} // namespace rindow
