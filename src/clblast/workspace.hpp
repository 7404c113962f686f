#pragma once

#include "cl/core/context.hpp"
#include "cl/core/dtype.hpp"
#include "support/lru_cache.hpp"

#include <map>

namespace rindow::clblast {

// What we keep for a context in which CLBlast has run. Only the context's thread uses it.
struct Workspace {
    // The device and every argument that the size of a gemm's scratch memory depends on.
    using GemmShape = std::array<size_t, 12>;
    struct HashOfShape {
        size_t operator()(const GemmShape& shape) const
        {
            return std::hash<std::string_view>()({reinterpret_cast<const char*>(shape.data()), sizeof(shape)});
        }
    };
    static constexpr size_t maxGemmShapes = 256;

    std::weak_ptr<cl::Context> context;
    cl_context handle = nullptr;
    LruCache<GemmShape, size_t, HashOfShape> gemmScratchBytes{maxGemmShapes};
    std::map<std::pair<cl_device_id, cl::DTypeCode>, cl::Handle<cl_kernel>> keyKernels;
};

// Call it before CLBlast sees the context: it also bounds what CLBlast holds on to.
Workspace& workspaceOf(cl::Context& context);

// For module shutdown. CLBlast's own destructors may run after those of the driver that they call.
void releaseWorkspaces() noexcept;

} // namespace rindow::clblast
