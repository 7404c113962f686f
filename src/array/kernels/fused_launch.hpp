#pragma once

#include "array/kernels/work_split.hpp"
#include "array/graph/fused_expression.hpp"

namespace rindow::kernels {

// A kernel in a .cl file, which is compiled with IS_<name> defined. Its last parameter is followed by PARAMETERS, and
// it gets the elements of its input from ELEMENT(x, y, z), which is generated. prelude.cl has what else it may use.
struct Skeleton {
    const char* name;
    std::string_view source;
};

// Defines `name` as the type of that dtype in memory, and `name`_VALUE as its type in a variable.
std::string defineType(std::string_view name, const cl::DType& dtype);
std::string define(std::string_view name, int64_t number);
cl::MemoryPtr allocateOn(const cl::Queue& queue, int64_t count, const cl::DType& dtype);

// One launch of a skeleton, with expressions compiled into it.
class FusedLaunch {
public:
    // `definitions` are lines for the preprocessor. Either expression may be null. The second becomes COMBINE(left, right)
    // if it combines, with COMBINE_FAILED to say that it has; else OTHER(x, y, z). `items` is a GROUP below the device's usual one.
    FusedLaunch(cl::Queue& queue, const Skeleton& skeleton, const std::string& definitions,
                const array::FusedExpression* element, const array::FusedExpression* second = nullptr, int64_t items = 0);

    // The skeleton's own arguments, in order.
    FusedLaunch& add(const cl::MemoryPtr& memory);
    // Of a stored array, whose errors the launch takes over.
    FusedLaunch& add(const array::Array& stored);
    FusedLaunch& add(int64_t number) { return addBytes(&number, sizeof(number)); }
    FusedLaunch& addBytes(const void* bytes, size_t size);
    // Adds what may have gone wrong, in this launch or with its inputs. `work` counts the simple steps that it takes;
    // with none, it computes each element of its expressions once.
    void run(int64_t groups, array::PendingErrors& errors, std::optional<double> work = std::nullopt);

private:
    struct Compiled;

    std::shared_ptr<const Compiled> compile(const Skeleton& skeleton, const std::string& definitions) const;
    cl::OutcomePtr addGenerated();
    void spill();
    double workOfExpressions() const;

    cl::Queue& queue_;
    const char* name_;
    int64_t items_;
    array::PendingErrors ofArguments_;
    cl::MemoryPtr spilled_;
    std::array<const array::FusedExpression*, 2> expressions_;
    std::shared_ptr<const Compiled> compiled_;
    cl::GeneratedKernel* kernel_ = nullptr;
    cl_uint nextArgument_ = 0;
};

} // namespace rindow::kernels
