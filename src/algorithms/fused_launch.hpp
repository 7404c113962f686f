#pragma once

#include "array/graph/recipe.hpp"

namespace rindow::algorithms {

// A .cl file with one kernel of this name. Its last parameter is followed by PARAMETERS, and it gets the elements of
// its input from ELEMENT(x, y, z), which is generated. prelude.cl has what else it may use.
struct Skeleton {
    const char* name;
    std::string_view source;
};

// A GPU wants groups and local memory. A CPU wants one long run for each item, and no barriers.
bool worksInGroups(const cl::Device& device);
// GROUP in a skeleton: a power of two, and 1 on a CPU.
int64_t groupItemsOn(const cl::Device& device);

inline int64_t divideUp(int64_t count, int64_t part)
{
    return (count + part - 1) / part;
}

// Defines `name` as the type of that dtype in memory, and `name`_VALUE as its type in a variable.
std::string defineType(std::string_view name, const cl::DType& dtype);
cl::MemoryPtr allocateOn(const cl::Queue& queue, size_t bytes);

// One launch of a skeleton, with expressions compiled into it.
class FusedLaunch {
public:
    // `definitions` are lines for the preprocessor. `combine` becomes COMBINE(left, right). Either recipe may be null.
    FusedLaunch(cl::Queue& queue, const Skeleton& skeleton, const std::string& definitions,
                const array::Recipe* element, const array::Recipe* combine = nullptr);

    // The skeleton's own arguments, in order.
    FusedLaunch& add(const cl::MemoryPtr& memory);
    FusedLaunch& add(int64_t number) { return addBytes(&number, sizeof(number)); }
    FusedLaunch& addBytes(const void* bytes, size_t size);
    // Adds what may have gone wrong, in this launch or with its inputs.
    void run(int64_t groups, array::Doubts& doubts);

private:
    struct Compiled;

    static std::shared_ptr<const Compiled> compile(const cl::Device& device, const Skeleton& skeleton,
                                                   const std::string& definitions,
                                                   const std::array<const array::Recipe*, 2>& recipes);
    cl::OutcomePtr addGenerated();

    cl::Queue& queue_;
    const char* name_;
    std::array<const array::Recipe*, 2> recipes_;
    std::shared_ptr<const Compiled> compiled_;
    cl::GeneratedKernel* kernel_ = nullptr;
    cl_uint nextArgument_ = 0;
};

} // namespace rindow::algorithms
