#include "compiler/emit/library.hpp"

#include "compiler/ir/host_math.hpp"

namespace rindow::compiler {
namespace {

constexpr std::string_view librarySource =
#include "compiler/emit/library.cl"
#define SECTION(heading, ...) "\n//== " heading "\n" #__VA_ARGS__ "\n"
#include "compiler/emit/shared_library.inc"
    ;
constexpr std::string_view sectionMark = "\n//== ";
constexpr std::string_view plainInstructions = " copysign sqrt isnan isinf isfinite ";
constexpr std::string_view takeVectors = " acos acosh asin asinh atan atan2 atanh cos cosh erf expm1 log10 log1p "
                                         "log2 pow sin sinh tan ";

std::string filledIn(std::string_view pattern, std::initializer_list<std::string_view> parts)
{
    std::string text;
    for (size_t at = 0; at < pattern.size(); ++at) {
        text += pattern[at] == '$' ? parts.begin()[pattern[++at] - 'A'] : pattern.substr(at, 1);
    }
    return text;
}

// Returns where the section's name ends in its heading. Another's name may begin with it.
size_t endOfName(std::string_view section)
{
    const std::string heading = join({sectionMark, section});
    size_t end = 0;
    do {
        end = librarySource.find(heading, end) + heading.size();
    } while (librarySource[end] > ' ');
    return end;
}

} // namespace

std::string Library::use(std::string_view section, std::initializer_list<std::string_view> parts)
{
    std::string name = filledIn(section, parts);
    if (used_.insert(name).second) {
        const size_t start = endOfName(section);
        const size_t body = librarySource.find('\n', start);
        for (const std::string_view needed : split(librarySource.substr(start, body - start), " \r")) {
            use(needed);
        }
        isStraight_ = isStraight_ && !contains(name, "_power") && name != "power_overflows" &&
                      name != "normal_double" && name != "normal_float";
        const std::string_view code = librarySource.substr(body, librarySource.find(sectionMark, body) - body);
        text_ += use_ != Use::Kernel && !contains(code, "noinline") ? "\nstatic __attribute__((always_inline))" : "";
        text_ += filledIn(code, parts);
    }
    return name;
}

std::string Library::mathFunction(std::string_view name, std::string_view type)
{
    if (use_ == Use::Vectors && (name == "floor" || name == "ceil" || name == "round" || name == "trunc")) {
        use("vector_floor_$A", {type, type == "float" ? "0x1p23f" : "0x1p52"});
        return use(join({"vector_", name, "_$A"}), {type});
    }
    const std::string own = join({"vector_", name, "_", type});
    if (use_ == Use::Vectors && contains(librarySource, join({sectionMark, own}))) {
        return use(own);
    }
    isStraight_ = isStraight_ && contains(plainInstructions, join({" ", name, " "}));
    return std::string(name);
}

bool Library::isVectorised(std::string_view name)
{
    return contains(plainInstructions, join({" ", name, " "})) ||
           contains(librarySource, join({sectionMark, "vector_", name, "_"}));
}

std::optional<VectorFunction> Library::vectorFunction(std::string_view name, std::string_view type, size_t arity)
{
    const std::optional<size_t> ofHost = callsHost_ ? hostMathFunction(name, type == "float") : std::nullopt;
    if (use_ != Use::Vectors || (!ofHost && !contains(takeVectors, join({" ", name, " "})))) {
        return std::nullopt;
    }
    const std::string_view width = type == "float" ? "8" : "4";
    std::string each = ofHost ? use("host_$A_$B", {name, type, join({*ofHost})})
                              : use("each_$A_$B", {name, type, width, arity == 2 ? "a[at], b[at]" : "a[at]"});
    std::string one = use("one_$A_$B", {name, type, width, each});
    if (!ofHost && type == "float" && (name == "sin" || name == "cos" || name == "tan")) {
        each = use("each_periodic_$A", {name});
    }
    return VectorFunction{std::move(each), std::move(one), type, join({type, width}), arity, ofHost ? hostLoops : "0"};
}

} // namespace rindow::compiler
