#pragma once

#include "clblast/launch.hpp"

// With a beta of 0 a routine only writes its output, which may then hold anything, an input included.
namespace rindow::clblast {

// For the routines on matrices, which already ignore what the output holds: a copy of each input that overlaps it.
class InputCopies {
public:
    // With no output, it copies nothing.
    InputCopies(const Launch& launch, const Extent* output) : launch_(launch), output_(output) {}

    Strided of(const Strided& operand);
    Batch of(const Batch& operand);
    template <class Plain>
    const Plain& of(const Plain& plain)
    {
        return plain;
    }

private:
    // Null if none is needed.
    cl_mem copyOf(const Extent& input);

    const Launch& launch_;
    const Extent* output_;
    std::vector<cl::MemoryPtr> copies_;
};

// For gemv and hadamard, which multiply the output by any beta, and so keep a NaN: with one of 0, `run` gets zeros.
void runIntoVector(const Launch& launch, Scalar beta, size_t length, const Strided& output,
                   std::initializer_list<Extent> inputs, FunctionRef<void(const Launch&, const Strided&)> run);

} // namespace rindow::clblast
