#pragma once

#include "array/host/vector_math.hpp"
#include "cl/program/generated_kernel.hpp"
#include "cl/runtime/fault_log.hpp"
#include "compiler/emit/source.hpp"

namespace rindow::kernels {

// Sets the arguments of parameters that the compiler has generated, from argument `first` on. `memoryOf` and `bitsOf`
// give an array and a number. `watch` gives the record in which a failure is noted, and is called at most once.
template <class MemoryOf, class BitsOf, class Watch>
void bindGenerated(cl::GeneratedKernel& kernel, cl_uint first, const std::vector<compiler::Parameter>& parameters,
                   const MemoryOf& memoryOf, const BitsOf& bitsOf, const Watch& watch)
{
    using Kind = compiler::Parameter::Kind;
    uint32_t ticket = 0;
    for (const compiler::Parameter& parameter : parameters) {
        // All devices and hosts of ours have the low bytes first.
        const auto setNumber = [&](uint64_t bits, size_t size) { kernel.setNumber(first, &bits, size); };
        switch (parameter.kind) {
        case Kind::Array:
            kernel.setMemory(first, memoryOf(parameter));
            break;
        case Kind::Int32:
        case Kind::Float32:
            setNumber(bitsOf(parameter), sizeof(uint32_t));
            break;
        case Kind::Int64:
        case Kind::Float64:
            setNumber(bitsOf(parameter), sizeof(uint64_t));
            break;
        case Kind::FaultRecord: {
            const cl::FaultLog::Watch watched = watch();
            ticket = watched.ticket;
            kernel.setHandle(first, watched.record);
            break;
        }
        case Kind::Ticket:
            setNumber(ticket, sizeof(ticket));
            break;
        case Kind::HostLoops:
            setNumber(reinterpret_cast<uintptr_t>(host::vectorMathLoops()), sizeof(uint64_t));
            break;
        }
        ++first;
    }
}

} // namespace rindow::kernels
