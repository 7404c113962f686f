#include "compiler/emit/library.hpp"

namespace rindow::compiler {
namespace {

constexpr std::string_view librarySource =
#include "compiler/emit/library.cl"
    ;
constexpr std::string_view sectionMark = "\n//== ";

std::string filledIn(std::string_view pattern, std::initializer_list<std::string_view> parts)
{
    std::string text;
    for (size_t at = 0; at < pattern.size(); ++at) {
        text += pattern[at] == '$' ? parts.begin()[pattern[++at] - 'A'] : pattern.substr(at, 1);
    }
    return text;
}

} // namespace

std::string Library::use(std::string_view section, std::initializer_list<std::string_view> parts)
{
    std::string name = filledIn(section, parts);
    if (used_.insert(name).second) {
        const size_t start = librarySource.find(join({sectionMark, section})) + sectionMark.size() + section.size();
        const size_t body = librarySource.find('\n', start);
        for (const std::string_view needed : split(librarySource.substr(start, body - start), " \r")) {
            use(needed);
        }
        text_ += filledIn(librarySource.substr(body, librarySource.find(sectionMark, body) - body), parts);
    }
    return name;
}

} // namespace rindow::compiler
