#include "compiler/emit/library.hpp"

namespace rindow::compiler {
namespace {

constexpr std::string_view librarySource =
#include "compiler/emit/library.cl"
#define SECTION(heading, ...) "\n//== " heading "\n" #__VA_ARGS__ "\n"
#include "compiler/emit/shared_library.inc"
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
        isStraight_ = isStraight_ && !contains(name, "_power") && name != "power_overflows" &&
                      name != "normal_double" && name != "normal_float";
        text_ += use_ != Use::Kernel ? "\nstatic __attribute__((always_inline))" : "";
        text_ += filledIn(librarySource.substr(body, librarySource.find(sectionMark, body) - body), parts);
    }
    return name;
}

std::string Library::mathFunction(std::string_view name, std::string_view type)
{
    const std::string own = join({"vector_", name, "_", type});
    if (use_ == Use::Vectors && contains(librarySource, join({sectionMark, own}))) {
        return use(own);
    }
    isStraight_ = isStraight_ && contains(" sqrt floor ceil isnan isinf isfinite ", join({" ", name, " "}));
    return std::string(name);
}

} // namespace rindow::compiler
