#include "classes/files/mapped_elements.hpp"

#include "cl/memory/mapping.hpp"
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
        if (!queue.device()->isCpu() || !queue.device()->unifiedMemory || storage.whole || storage.isShared()) {
            return;
        }
        const cl::MemoryPtr memory = storage.readOnDevice(queue);
        const auto& map = cl::api.clEnqueueMapBuffer;
        cl_mem handle = memory->handle();
        queue.submit({map.name, {}, true}, [&](cl_uint waitCount, const cl_event* waits, cl_event* event) {
            void* data = map.create(queue.handle(), handle, cl_bool{CL_TRUE}, flags, span.offset, span.size, waitCount,
                                    waits, event);
            mapping = std::make_shared<cl::Mapping>(stored.queue(), memory, nullptr, data, span.size, span.offset);
        });
    });
    return mapping;
}

} // namespace rindow::classes
