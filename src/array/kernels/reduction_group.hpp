#pragma once

#include "array/kernels/fused_launch.hpp"
#include "array/kernels/reduction.hpp"

namespace rindow::kernels {

// True if a float sum over those axes adds its terms in order, with no errors carried along. They are so few that this
// is within the bound of a pairwise sum, and it gives the same bits as additions that are written out.
bool addsPlainly(const array::Shape& shape, array::AxisRange axes);

// The reductions that one kernel computes together, over the same axes. reductions.cl is their code.
struct ReductionGroup {
    // More would leave a GPU short of registers and local memory.
    static constexpr size_t maxReductions = 4;

    const cl::DType& workingType(size_t reduction) const
    {
        return reductions[reduction].workingType(terms.dtypeOf(reduction));
    }
    // Floats that carry no errors along show the order of their terms, which fusing must then leave alone.
    bool showsOrder() const;
    bool hasIndexes() const;
    Definitions definitions() const;

    // These are for a core that reads the terms. It takes a row into so many lanes, as any row of that size class.
    int64_t lanesFor(int64_t length) const;
    int64_t vectorWidth(int64_t length) const;
    Definitions& defineVectors(Definitions& definitions, int64_t length) const;

    // Binds the neutral values, and any callback.
    void addTo(FusedLaunch& launch) const;
    // Returns the memory for so many Parts, which are partial results.
    cl::MemoryPtr allocateParts(cl::Queue& queue, int64_t count) const;

    // These are for the kernel that runs the epilogue. There is an output for each of its roots.
    Definitions& defineOutputs(Definitions& definitions) const;
    std::vector<array::Storage> allocateOutputs(cl::Queue& queue) const;
    // A pass that writes Parts gets their memory in place of the first output.
    void addOutputsTo(FusedLaunch& launch, const std::vector<array::Storage>& outputs,
                      const cl::MemoryPtr& parts = nullptr) const;

    std::vector<Reduction> reductions;
    // It has a root for each reduction, and is not yet arranged.
    array::FusedExpression terms;
    array::AxisRange axes;
    // It is given the results of the reductions, and is arranged along x.
    array::FusedExpression epilogue;
};

} // namespace rindow::kernels
