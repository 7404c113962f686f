#pragma once

#include "cl/core/handle.hpp"
#include "cl/core/range.hpp"

#include <map>
#include <tuple>
#include <vector>

namespace rindow::cl {

// The handles of views of one buffer, which it keeps for drivers that cannot free them when the user does.
class KeptSubBuffers {
public:
    KeptSubBuffers() = default;
    KeptSubBuffers(KeptSubBuffers&&) = default;
    KeptSubBuffers& operator=(KeptSubBuffers&&) = delete;
    ~KeptSubBuffers();

    // After NVIDIA frees a sub-buffer, the buffer may lose writes or crash the driver. Only freeing all of them at the
    // end, newest first, is safe. Until then we keep them, and give the same handle for the same flags and bytes.
    cl_mem keptFor(cl_mem_flags flags, Span span) const;
    cl_mem keep(cl_mem_flags flags, Span span, Handle<cl_mem> view);

    // PoCL 7.1 retains all views of a buffer for each command on it, even one that its own thread is freeing just
    // then. So there a dropped view stays until ours is the last reference.
    void retire(Handle<cl_mem> view);

private:
    // Oldest first.
    std::vector<Handle<cl_mem>> handles_;
    std::map<std::tuple<cl_mem_flags, size_t, size_t>, cl_mem> kept_;
};

} // namespace rindow::cl
