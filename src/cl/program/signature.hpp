#pragma once

#include "cl/core/dtype.hpp"
#include "cl/core/opencl.hpp"

#include <string>
#include <vector>

namespace rindow::cl {

// Opaque is any parameter that is not a pointer, in a kernel that the driver does not describe.
enum class ParameterKind : uint8_t { Value, Pointer, Local, Image, Sampler, Pipe, Queue, Opaque };

// A parameter as the driver describes it. Without a description, only the address qualifier is known.
struct Declaration {
    std::string name;
    std::string typeName;
    cl_kernel_arg_address_qualifier address = CL_KERNEL_ARG_ADDRESS_PRIVATE;
    cl_kernel_arg_access_qualifier access = CL_KERNEL_ARG_ACCESS_NONE;
    cl_kernel_arg_type_qualifier qualifiers = CL_KERNEL_ARG_TYPE_NONE;

    bool isDescribed() const { return !typeName.empty(); }
};

struct Parameter : Declaration {
    explicit Parameter(Declaration declaration);

    // The bytes of a value whose type is known; a vector of three takes four slots.
    size_t valueBytes() const { return size_t{element->size} * (width == 3 ? 4 : width); }
    bool isNamedType() const { return kind == ParameterKind::Value && element == nullptr; }
    // As in the source, such as "global float* x".
    std::string text() const;

    ParameterKind kind = ParameterKind::Opaque;
    // The scalar type of the value or of what it points to; null for a typedef, a struct or void.
    const DType* element = nullptr;
    unsigned width = 1;
    // For an image, its CL_MEM_OBJECT_* type; 0 behind a typedef.
    cl_mem_object_type imageType = 0;
};

using Signature = std::vector<Parameter>;

// It may bind arguments, to find the pointers of a kernel that the driver does not describe.
Signature readSignature(cl_kernel kernel);

} // namespace rindow::cl
