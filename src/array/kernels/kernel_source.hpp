#pragma once

#include "array/graph/lowering.hpp"
#include "array/kernels/definitions.hpp"
#include "compiler/emit/source.hpp"

// The OpenCL C of a skeleton with expressions in it.
namespace rindow::kernels {

// A kernel in a .cl file, which is compiled with IS_<name> defined. It starts with KERNEL(name): the launch
// declares each parameter where it binds it. prelude.cl has what else it may use.
struct Skeleton {
    const char* name;
    std::string_view source;
};

// The macro by which a skeleton calls an expression. With several roots, it calls ELEMENT_0, ELEMENT_1 and so on.
// The skeleton defines GIVEN(k) and KEPT(k) for the values that the expression takes from it.
enum class Slot : uint8_t {
    // ELEMENT(x, y, z)
    Element,
    // OTHER(x, y, z)
    Other,
    // COMBINE(left, right), with COMBINE_FAILED to say that a check has failed.
    Combine,
    // EPILOGUE(x, y, z), for the results of reductions.
    Epilogue,
    // LEFT(x, y, z) and RIGHT(x, y, z), the sides of a product.
    Left,
    Right
};
// Null where a slot is not used.
using Expressions = std::array<const array::FusedExpression*, 6>;

struct KernelSource {
    // A generated parameter's index is `slot * slotStride` plus its index among the expression's numbers or storages.
    static constexpr uint32_t slotStride = 1U << 16U;

    uint64_t serial = compiler::newSerial();
    std::string text;
    // These follow the skeleton's own parameters.
    std::vector<compiler::Parameter> parameters;
    // Numbers that would be too many parameters. They come in a buffer, with eight bytes for each.
    std::vector<compiler::Parameter> spilled;
    array::FaultTable faults;
};

// The parameters that the skeleton itself uses, as they stand in C.
using Declarations = SmallVector<Pattern, 24>;

// `items` is the size of a group.
KernelSource writeKernel(const cl::Device& device, const Skeleton& skeleton, const Definitions& definitions,
                         const Declarations& declarations, const Expressions& expressions, int64_t items);

} // namespace rindow::kernels
