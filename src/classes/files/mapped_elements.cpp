#include "classes/files/mapped_elements.hpp"

#include "classes/common/allocation.hpp"

namespace rindow::classes {

cl::HostMemoryPtr mapElements(const array::Array& stored, cl_map_flags flags)
{
    array::Storage& storage = *stored.node->storage;
    cl::Queue& queue = *stored.queue();
    const cl::Span span =
        array::bytesBetween(stored.layout.offset, stored.layout.offset + stored.count(), stored.dtype());
    cl::HostMemoryPtr mapping;
    allocating([&] {
        if (queue.device()->isCpu() && queue.device()->unifiedMemory && !storage.whole && !storage.isShared()) {
            mapping = array::mapSpan(stored.queue(), storage.readOnDevice(queue), span, flags);
        }
    });
    return mapping;
}

} // namespace rindow::classes
