#include "array/host/mapped.hpp"

#include "array/host/placement.hpp"

namespace rindow::host {

std::unique_ptr<cl::Mapping> mapSpan(const cl::QueuePtr& queue, const cl::MemoryPtr& memory, cl::Span span,
                                     cl_map_flags flags)
{
    const auto& map = cl::api.clEnqueueMapBuffer;
    cl_mem handle = memory->handle();
    std::unique_ptr<cl::Mapping> mapping;
    queue->submit({map.name, {}, true}, [&](cl_uint waitCount, const cl_event* waits, cl_event* event) {
        void* data = map.create(queue->handle(), handle, cl_bool{CL_TRUE}, flags, span.offset, span.size, waitCount,
                                waits, event);
        mapping = std::make_unique<cl::Mapping>(queue, memory, nullptr, data, span.size, span.offset);
    });
    return mapping;
}

MappedSource::MappedSource(const array::Array& stored)
{
    const auto [first, end] = stored.layout.extent();
    const cl::Span span = array::bytesBetween(first, end, stored.dtype());
    array::Storage& storage = *stored.node->storage;
    const cl::QueuePtr& queue = stored.queue();
    if (storage.whole || isSmall(*queue, end - first)) {
        bytes_ = storage.readOnHost(*queue, span, window_);
    } else {
        mapping_ = mapSpan(queue, storage.readOnDevice(*queue), span, CL_MAP_READ);
        bytes_ = mapping_->data();
    }
}

MappedTarget::MappedTarget(array::Array allocated) : array_(std::move(allocated))
{
    const array::Storage& storage = *array_.node->storage;
    if (storage.whole) {
        bytes_ = storage.whole.data();
    } else if (array_.count() != 0) {
        mapping_ = mapSpan(array_.queue(), storage.memory, {0, array_.node->bytes()}, CL_MAP_WRITE_INVALIDATE_REGION);
        bytes_ = mapping_->data();
    }
}

array::Array MappedTarget::finish()
{
    // Its destructor would keep a failure to itself.
    if (mapping_) {
        array_.queue()->submit({mapping_->unmapCall(), {}}, [&](cl_uint count, const cl_event* waits, cl_event* event) {
            mapping_->enqueueUnmap(count, waits, event);
        });
        mapping_.reset();
    }
    return std::move(array_);
}

} // namespace rindow::host
