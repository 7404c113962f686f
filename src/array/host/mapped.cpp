#include "array/host/mapped.hpp"

#include "array/host/placement.hpp"

namespace rindow::host {

MappedSource::MappedSource(const array::Array& stored)
{
    const auto [first, end] = stored.layout.extent();
    const cl::Span span = array::bytesBetween(first, end, stored.dtype());
    array::Storage& storage = *stored.node->storage;
    const cl::QueuePtr& queue = stored.queue();
    if (storage.whole || liesInPlace(*stored.node) || isSmall(*queue, end - first)) {
        bytes_ = storage.readOnHost(*queue, span, window_);
    } else {
        mapping_ = array::mapSpan(queue, storage.readOnDevice(*queue), span, CL_MAP_READ);
        bytes_ = mapping_->data();
    }
}

MappedTarget::MappedTarget(array::Array allocated) : array_(std::move(allocated))
{
    array::Storage& storage = *array_.node->storage;
    if (storage.whole || (array_.count() != 0 && liesInPlace(*array_.node))) {
        bytes_ = storage.writeOnHost(*array_.queue());
    } else if (array_.count() != 0) {
        mapping_ =
            array::mapSpan(array_.queue(), storage.memory, {0, array_.node->bytes()}, CL_MAP_WRITE_INVALIDATE_REGION);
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
