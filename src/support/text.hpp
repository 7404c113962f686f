#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace rindow {

// One part of a message. It owns nothing, so a throw site stays a few instructions long.
class Piece {
public:
    Piece(const char* text) : text_(text) {}
    Piece(std::string_view text) : text_(text) {}
    Piece(const std::string& text) : text_(text) {}
    template <class Integer, std::enable_if_t<std::is_integral_v<Integer>, int> = 0>
    Piece(Integer number)
        : kind_(std::is_signed_v<Integer> ? Kind::Signed : Kind::Unsigned), bits_(static_cast<uint64_t>(number))
    {
    }

    void appendTo(std::string& out) const;

private:
    enum class Kind { Text, Signed, Unsigned };
    Kind kind_ = Kind::Text;
    std::string_view text_;
    uint64_t bits_ = 0;
};

using Pieces = std::initializer_list<Piece>;

std::string join(Pieces pieces);
std::string lowerCase(std::string_view text);
bool isUtf8(std::string_view text);
// The parts between any of the `separators`, less the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

inline bool contains(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}

inline bool isAmong(std::string_view word, std::initializer_list<std::string_view> choices)
{
    return std::find(choices.begin(), choices.end(), word) != choices.end();
}

inline bool startsWith(std::string_view text, std::string_view start)
{
    return text.substr(0, start.size()) == start;
}

} // namespace rindow
