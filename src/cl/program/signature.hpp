#pragma once

#include "cl/core/dtype.hpp"
#include "cl/core/opencl.hpp"

#include <optional>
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

inline constexpr unsigned vectorWidths[] = {1, 2, 3, 4, 8, 16};

// A vector of three takes four slots.
inline size_t bytesOfVector(const DType& element, unsigned width)
{
    return size_t{element.size} * (width == 3 ? 4 : width);
}

// What a typedef, an enum or a struct stands for.
struct NamedType {
    // False if the program has no source, or its compiler gave no answer.
    bool isKnown = false;
    // Null unless it is a scalar or a vector.
    const DType* element = nullptr;
    unsigned width = 1;
    // Of a value. It is 0 where the driver checks that itself.
    size_t bytes = 0;
};

struct Parameter : Declaration {
    explicit Parameter(Declaration declaration);

    // The bytes of a value whose type is known.
    size_t valueBytes() const { return bytesOfVector(*element, width); }
    // A value then takes numbers as its real type does. A pointer goes on taking a buffer of any dtype.
    void resolve(const NamedType& type);
    // As in the source, such as "global float* x".
    std::string text() const;

    ParameterKind kind = ParameterKind::Opaque;
    // Whether the value, or what it points to, is declared with a typedef, an enum or a struct.
    bool isNamed = false;
    bool mayBeVectorOfThree = false;
    // The scalar type of the value or of what it points to; null for void, and for a named type until resolve().
    const DType* element = nullptr;
    unsigned width = 1;
    // For an image, its CL_MEM_OBJECT_* type; 0 behind a typedef.
    cl_mem_object_type imageType = 0;
    std::optional<NamedType> resolved;
};

using Signature = std::vector<Parameter>;

// It may bind arguments, to find the pointers of a kernel that the driver does not describe.
Signature readSignature(cl_kernel kernel);

} // namespace rindow::cl
