#include "support/text.hpp"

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

} // namespace rindow
