#include "array/kernels/definitions.hpp"

#include "support/text.hpp"

namespace rindow::kernels {
namespace {

std::string typeMacros(const std::string& name, const cl::DType& dtype)
{
    const bool isHalf = dtype.code == cl::DTypeCode::Float16;
    const char* stored = dtype.kind == cl::NumberKind::Bool ? "uchar" : dtype.openclName;
    return join({" ", stored, "\n#define ", name, "_VALUE ", isHalf ? "float" : stored, "\n#define ", name, "_IS_HALF ",
                 isHalf ? 1 : 0});
}

} // namespace

std::string Pattern::filledIn() const
{
    std::string filled = text;
    std::replace(filled.begin(), filled.end(), '#', static_cast<char>('0' + index));
    return filled;
}

Definitions& Definitions::include(const Definitions& others)
{
    macros_.append(others.macros_.begin(), others.macros_.end());
    return *this;
}

std::string Definitions::text() const
{
    std::string lines;
    for (const Macro& macro : macros_) {
        const std::string name = macro.name.filledIn();
        lines += "#define " + name;
        switch (macro.kind) {
        case Kind::Number:
            lines += join({" ", macro.number});
            break;
        case Kind::Text:
            lines += join({" ", macro.text});
            break;
        case Kind::Type:
            lines += typeMacros(name, cl::dtypeOf(static_cast<cl::DTypeCode>(macro.number)));
            break;
        case Kind::Each:
            lines += "(X)";
            for (int64_t index = 0; index < macro.number; ++index) {
                lines += join({" X(", index, ")"});
            }
            break;
        }
        lines += "\n";
    }
    return lines;
}

void Definitions::describeTo(std::string& key) const
{
    static_assert(std::has_unique_object_representations_v<Macro>);
    key += static_cast<char>(macros_.size());
    key.append(reinterpret_cast<const char*>(macros_.begin()), macros_.size() * sizeof(Macro));
}

} // namespace rindow::kernels
