#pragma once

#include "cl/core/dtype.hpp"
#include "cl/memory/memory.hpp"
#include "zend/stream.hpp"

namespace rindow::classes {

// The arguments $stream, $dtype and $size. The stream is untouched until the room for it is known to exist.
class StreamElements {
public:
    explicit StreamElements(zend::Call& call);

    const cl::DType& dtype() const { return dtype_; }
    cl::HostMemoryPtr readToHost() const;
    // A part at a time, so that the host never holds all of a file.
    cl::MemoryPtr readToDevice(cl::ContextMemory& home, cl_mem_flags flags) const;

private:
    template <class Target>
    auto readInto(const Target& target) const;

    zend::Argument source_;
    const cl::DType& dtype_;
    // None for all the rest.
    std::optional<size_t> count_;
};

} // namespace rindow::classes
