#include "cl/core/context.hpp"

#include "os/threads.hpp"

namespace rindow::cl {

cl_context Context::open() const
{
    const auto ids = idsOf(devices_);
    const os::SignalsBlocked signals;
    const os::SignalHandlersKept handlers;
    handle_ =
        adopt(api.clCreateContext.create(nullptr, static_cast<cl_uint>(ids.size()), ids.data(), nullptr, nullptr));
    return handle_.get();
}

void Context::refuseForeign(const char* parameter)
{
    refuse(parameter, {"must belong to the same context as the other objects of the call"}, CL_INVALID_CONTEXT);
}

} // namespace rindow::cl
