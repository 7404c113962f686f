#include "array/kernels/fetch.hpp"

namespace rindow::kernels {

std::string fetch(const array::Array& ready)
{
    const size_t size = ready.dtype().size;
    const cl::Span span{static_cast<size_t>(ready.layout.offset) * size, static_cast<size_t>(ready.count()) * size};
    array::HostBytes window;
    std::string bytes(ready.node->storage->readOnHost(*ready.queue(), span, window), span.size);
    ready.node->storage->errors.raise();
    return bytes;
}

} // namespace rindow::kernels
