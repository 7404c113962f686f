#include "cl/drivers/built_in_declarations.hpp"

#include "support/text.hpp"

#include <cctype>

namespace rindow::cl {
namespace {

// Each function is declared once for each type, with its name in place of @ and the type in place of $. After a ~, its
// result depends on its arguments alone. It has all its scalar types, so that a call chooses as with the header.
struct BuiltInFamily {
    std::string_view names;
    std::string_view types;
    std::string_view declaration;
};

constexpr std::string_view floatTypes = "float double";
constexpr std::string_view mathTypes = "float double float8 double4";
constexpr std::string_view intTypes = "char uchar short ushort int uint long ulong";
constexpr std::string_view numberTypes = "char uchar short ushort int uint long ulong float double";

constexpr BuiltInFamily builtInFamilies[] = {
    {"get_global_id get_local_id get_group_id get_num_groups get_global_size get_local_size", "size_t", "$ ~@(uint)"},
    {"barrier", "void", "$ @(cl_mem_fence_flags)"},
    {"acos acosh asin asinh atan atanh cbrt ceil cos cosh cospi erf erfc exp exp2 exp10 expm1 fabs floor lgamma log "
     "log2 log10 log1p rint round rsqrt sin sinh sinpi sqrt tan tanh tgamma trunc",
     mathTypes, "$ ~@($)"},
    {"native_sqrt", "float", "$ ~@($)"},
    {"atan2 copysign fmax fmin fmod hypot nextafter pow", mathTypes, "$ ~@($, $)"},
    {"fma mad", floatTypes, "$ ~@($, $, $)"},
    {"isfinite isinf isnan signbit", floatTypes, "int ~@($)"},
    {"min max", numberTypes, "$ ~@($, $)"},
    {"clamp", numberTypes, "$ ~@($, $, $)"},
    {"clz popcount", intTypes, "$ ~@($)"},
    {"mul_hi", intTypes, "$ ~@($, $)"},
    {"abs", "char short int long", "u$ ~@($); u$ ~@(u$)"},
    {"upsample", "int", "long ~@($, u$); ulong ~@(u$, u$)"},
    {"vload_half", "global local constant private", "float __attribute__((pure)) @(size_t, const $ half*)"},
    {"vloada_half4", "global", "float4 __attribute__((pure)) @(size_t, const $ half*)"},
    {"vstore_half_rte", floatTypes, "void @($, size_t, global half*); void @($, size_t, local half*)"},
    {"vstorea_half2_rte", "float2", "void @($, size_t, global half*)"},
    {"vstorea_half4_rte", "float4", "void @($, size_t, global half*)"},
    {"atomic_inc", "int uint", "$ @(volatile global $*); $ @(volatile local $*)"},
    {"atomic_add atomic_and atomic_max atomic_min atomic_or atomic_xchg atomic_xor", "int uint",
     "$ @(volatile global $*, $); $ @(volatile local $*, $)"},
    {"atom_add atom_and atom_max atom_min atom_or atom_xchg atom_xor", "long ulong",
     "$ @(volatile global $*, $); $ @(volatile local $*, $)"},
    {"atomic_cmpxchg", "int uint", "$ @(volatile global $*, $, $); $ @(volatile local $*, $, $)"},
    {"atom_cmpxchg", "long ulong", "$ @(volatile global $*, $, $); $ @(volatile local $*, $, $)"},
};

bool hasWord(std::string_view source, std::string_view word)
{
    const auto isInWord = [source](size_t at) {
        return at < source.size() && (std::isalnum(static_cast<unsigned char>(source[at])) != 0 || source[at] == '_');
    };
    size_t at = source.find(word);
    while (at != std::string_view::npos && (isInWord(at - 1) || isInWord(at + word.size()))) {
        at = source.find(word, at + 1);
    }
    return at != std::string_view::npos;
}

std::string declarationOf(const BuiltInFamily& family, std::string_view name, std::string_view type)
{
    std::string text;
    for (const char letter : family.declaration) {
        if (letter == '@') {
            text += join({"__attribute__((overloadable)) ", name});
        } else if (letter == '~') {
            text += "__attribute__((const)) ";
        } else {
            text += letter == '$' ? type : std::string_view(&letter, 1);
        }
    }
    return text + "; ";
}

} // namespace

std::string builtInDeclarationsFor(std::string_view source, bool hasDouble)
{
    std::string text;
    for (const BuiltInFamily& family : builtInFamilies) {
        for (const std::string_view name : split(family.names, " ")) {
            if (!hasWord(source, name)) {
                continue;
            }
            for (const std::string_view type : split(family.types, " ")) {
                text += hasDouble || !contains(type, "double") ? declarationOf(family, name, type) : "";
            }
        }
    }
    return text;
}

} // namespace rindow::cl
