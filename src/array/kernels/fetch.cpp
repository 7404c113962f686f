#include "array/kernels/fetch.hpp"

namespace rindow::kernels {

std::string fetch(const array::Array& ready)
{
    const auto& call = cl::api.clEnqueueReadBuffer;
    const size_t size = ready.dtype().size;
    std::string bytes(static_cast<size_t>(ready.count()) * size, '\0');
    ready.queue()->submit({call.name, {}, true}, [&](cl_uint waitCount, const cl_event* waits, cl_event* event) {
        call(ready.queue()->handle(), ready.node->storage->memory->handle(), cl_bool{CL_TRUE},
             static_cast<size_t>(ready.layout.offset) * size, bytes.size(), bytes.data(), waitCount, waits, event);
    });
    ready.node->storage->errors.raise();
    return bytes;
}

} // namespace rindow::kernels
