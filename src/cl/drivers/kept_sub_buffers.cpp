#include "cl/drivers/kept_sub_buffers.hpp"

#include "cl/core/query.hpp"

#include <algorithm>

namespace rindow::cl {

KeptSubBuffers::~KeptSubBuffers()
{
    while (!handles_.empty()) {
        handles_.pop_back();
    }
}

cl_mem KeptSubBuffers::keptFor(cl_mem_flags flags, Span span) const
{
    const auto found = kept_.find({flags, span.offset, span.size});
    return found != kept_.end() ? found->second : nullptr;
}

cl_mem KeptSubBuffers::keep(cl_mem_flags flags, Span span, Handle<cl_mem> view)
{
    handles_.push_back(std::move(view));
    return kept_[{flags, span.offset, span.size}] = handles_.back().get();
}

void KeptSubBuffers::retire(Handle<cl_mem> view)
{
    const auto isIdle = [](const Handle<cl_mem>& each) {
        return queryOr<cl_uint>(1, api.clGetMemObjectInfo, each.get(), CL_MEM_REFERENCE_COUNT) == 1;
    };
    handles_.push_back(std::move(view));
    handles_.erase(std::remove_if(handles_.begin(), handles_.end(), isIdle), handles_.end());
}

} // namespace rindow::cl
