#include "cl/program/signature.hpp"

#include "cl/core/query.hpp"

namespace rindow::cl {
namespace {

struct ImageName {
    const char* name;
    cl_mem_object_type type;
};

constexpr ImageName imageNames[] = {
    {"image1d_t", CL_MEM_OBJECT_IMAGE1D},
    {"image1d_buffer_t", CL_MEM_OBJECT_IMAGE1D_BUFFER},
    {"image1d_array_t", CL_MEM_OBJECT_IMAGE1D_ARRAY},
    {"image2d_t", CL_MEM_OBJECT_IMAGE2D},
    {"image2d_depth_t", CL_MEM_OBJECT_IMAGE2D},
    {"image2d_array_t", CL_MEM_OBJECT_IMAGE2D_ARRAY},
    {"image2d_array_depth_t", CL_MEM_OBJECT_IMAGE2D_ARRAY},
    {"image3d_t", CL_MEM_OBJECT_IMAGE3D},
};

// "unsigned int *" becomes "uint": drivers differ in spelling.
std::string baseTypeName(std::string_view typeName)
{
    std::string name;
    for (const char letter : typeName) {
        if (letter != ' ') {
            name += letter;
        }
    }
    if (!name.empty() && name.back() == '*') {
        name.pop_back();
    }
    if (startsWith(typeName, "unsigned ")) {
        return "u" + name.substr(8);
    }
    return startsWith(typeName, "signed ") ? name.substr(6) : name;
}

ParameterKind kindOf(const Declaration& declaration, const std::string& type)
{
    if ((declaration.qualifiers & CL_KERNEL_ARG_TYPE_PIPE) != 0) {
        return ParameterKind::Pipe;
    }
    const bool isPointer = contains(declaration.typeName, "*");
    if (declaration.access != CL_KERNEL_ARG_ACCESS_NONE && !isPointer &&
        declaration.address != CL_KERNEL_ARG_ADDRESS_LOCAL &&
        (declaration.address == CL_KERNEL_ARG_ADDRESS_GLOBAL || startsWith(type, "image"))) {
        return ParameterKind::Image;
    }
    if (!isPointer && (type == "sampler_t" || type == "queue_t")) {
        return type == "sampler_t" ? ParameterKind::Sampler : ParameterKind::Queue;
    }
    if (declaration.address == CL_KERNEL_ARG_ADDRESS_LOCAL) {
        return ParameterKind::Local;
    }
    if (declaration.address != CL_KERNEL_ARG_ADDRESS_PRIVATE) {
        return ParameterKind::Pointer;
    }
    return declaration.isDescribed() ? ParameterKind::Value : ParameterKind::Opaque;
}

// Only a local pointer takes null with an odd size, and only a pointer takes null at all.
Declaration probe(cl_kernel kernel, cl_uint index)
{
    Declaration declaration;
    // NVIDIA takes a null of any size for a global pointer too, but a value only for that.
    cl_mem none = nullptr;
    if (api.clSetKernelArg.attempt(kernel, index, size_t{3}, nullptr) == CL_SUCCESS &&
        api.clSetKernelArg.attempt(kernel, index, sizeof(cl_mem), &none) != CL_SUCCESS) {
        declaration.address = CL_KERNEL_ARG_ADDRESS_LOCAL;
    } else if (api.clSetKernelArg.attempt(kernel, index, sizeof(cl_mem), nullptr) == CL_SUCCESS) {
        declaration.address = CL_KERNEL_ARG_ADDRESS_GLOBAL;
    }
    return declaration;
}

Declaration readDeclaration(cl_kernel kernel, cl_uint index)
{
    const auto& getter = api.clGetKernelArgInfo;
    Declaration declaration;
    const cl_int status = getter.attempt(kernel, index, cl_kernel_arg_info{CL_KERNEL_ARG_ADDRESS_QUALIFIER},
                                         sizeof(declaration.address), &declaration.address, nullptr);
    if (status == CL_KERNEL_ARG_INFO_NOT_AVAILABLE || getter.pointer == nullptr || getter.isTooNewFor(kernel)) {
        return probe(kernel, index);
    }
    getter.check(status);
    try {
        declaration.access = queryValue<cl_uint>(getter, kernel, index, CL_KERNEL_ARG_ACCESS_QUALIFIER);
        declaration.qualifiers = queryValue<cl_bitfield>(getter, kernel, index, CL_KERNEL_ARG_TYPE_QUALIFIER);
        declaration.typeName = queryString(getter, kernel, index, CL_KERNEL_ARG_TYPE_NAME);
        declaration.name = queryString(getter, kernel, index, CL_KERNEL_ARG_NAME);
        // PoCL's macros rename whatever is called like a built-in function: step, length, min.
        if (constexpr std::string_view prefix = "_cl_"; startsWith(declaration.name, prefix)) {
            declaration.name.erase(0, prefix.size());
        }
    } catch (const Error& error) {
        // SPIR-V may have dropped the names, or the types too.
        if (error.code() != CL_KERNEL_ARG_INFO_NOT_AVAILABLE) {
            throw;
        }
    }
    return declaration;
}

} // namespace

Parameter::Parameter(Declaration declaration) : Declaration(std::move(declaration))
{
    const std::string type = baseTypeName(typeName);
    kind = kindOf(*this, type);
    for (const ImageName& image : imageNames) {
        if (contains(type, image.name)) {
            imageType = image.type;
        }
    }
    const size_t digits = type.find_last_not_of("0123456789") + 1;
    const std::string_view scalar = std::string_view(type).substr(0, digits);
    for (const unsigned count : vectorWidths) {
        for (const DType& dtype : dtypes) {
            if (!scalar.empty() && scalar == dtype.openclName &&
                type.substr(digits) == (count == 1 ? "" : std::to_string(count))) {
                element = &dtype;
                width = count;
            }
        }
    }
    const bool holdsData =
        kind == ParameterKind::Value || kind == ParameterKind::Pointer || kind == ParameterKind::Local;
    isNamed = holdsData && isDescribed() && element == nullptr && type != "void";
    mayBeVectorOfThree = isNamed || width == 3;
}

void Parameter::resolve(const NamedType& type)
{
    resolved = type;
    mayBeVectorOfThree = type.width == 3;
    if (kind == ParameterKind::Value) {
        element = type.element;
        width = type.width;
    }
}

std::string Parameter::text() const
{
    const char* space = "";
    if (kind == ParameterKind::Local) {
        space = "local ";
    } else if (kind == ParameterKind::Pointer) {
        space = address == CL_KERNEL_ARG_ADDRESS_CONSTANT ? "constant " : "global ";
    } else if (kind == ParameterKind::Pipe) {
        space = "pipe ";
    }
    if (!isDescribed()) {
        return kind == ParameterKind::Opaque ? "not a pointer" : join({space, "pointer"});
    }
    return join({space, typeName, name.empty() ? "" : " ", name});
}

Signature readSignature(cl_kernel kernel)
{
    const auto count = queryValue<cl_uint>(api.clGetKernelInfo, kernel, CL_KERNEL_NUM_ARGS);
    Signature signature;
    for (cl_uint index = 0; index < count; ++index) {
        signature.emplace_back(readDeclaration(kernel, index));
    }
    return signature;
}

} // namespace rindow::cl
