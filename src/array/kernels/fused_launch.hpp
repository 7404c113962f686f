#pragma once

#include "array/kernels/kernel_source.hpp"
#include "array/kernels/work_split.hpp"

namespace rindow::kernels {

// While one lives, launches are only listed, and no memory is allocated.
class DryRun {
public:
    struct Launch {
        const char* name;
        std::string source;
    };

    DryRun() { current = this; }
    ~DryRun() { current = nullptr; }
    DryRun(const DryRun&) = delete;
    DryRun& operator=(const DryRun&) = delete;

    static inline thread_local DryRun* current = nullptr;
    std::vector<Launch> launches;
};

cl::MemoryPtr allocateOn(cl::Queue& queue, int64_t count, const cl::DType& dtype);

// One launch of a skeleton, with expressions compiled into it.
class FusedLaunch {
public:
    // `items` is a GROUP below the device's usual one.
    FusedLaunch(cl::Queue& queue, const Skeleton& skeleton, const Definitions& definitions, int64_t items = 0);

    // The expression is arranged, or null. One that this launch does not compute is there for another pass of the same
    // kernel, and brings no errors and no work.
    FusedLaunch& fuse(Slot slot, const array::FusedExpression* expression, bool isComputed = true);
    // Each of these declares a parameter of the skeleton, and binds it.
    FusedLaunch& add(Pattern declaration, const cl::MemoryPtr& memory);
    // The launch takes over the pending errors of the stored array.
    FusedLaunch& add(Pattern declaration, const array::Array& stored);
    FusedLaunch& add(Pattern declaration, int64_t number) { return addBits(declaration, number, sizeof(number)); }
    FusedLaunch& addBits(Pattern declaration, uint64_t bits, size_t size);

    // Adds to `errors` what may go wrong, in this launch or with its inputs. `work` counts the simple steps that it
    // takes; by default it computes each element of its expressions once.
    void run(int64_t groups, array::PendingErrors& errors, std::optional<double> work = std::nullopt);
    double workOfExpressions() const;

private:
    // A memory, if its size is 0.
    struct Argument {
        cl::MemoryPtr memory;
        uint64_t bits;
        size_t size;
    };

    std::shared_ptr<const KernelSource> source() const;
    cl::OutcomePtr bind(cl::GeneratedKernel& kernel, const std::shared_ptr<const KernelSource>& source);
    void enqueue(cl::GeneratedKernel& kernel, cl_uint lastArgument, int64_t groups, double work) const;

    cl::Queue& queue_;
    const Skeleton& skeleton_;
    Definitions definitions_;
    int64_t items_;
    Expressions expressions_{};
    Expressions computed_{};
    Declarations declarations_;
    std::vector<Argument> arguments_;
    array::PendingErrors ofArguments_;
    cl::MemoryPtr spilled_;
};

} // namespace rindow::kernels
