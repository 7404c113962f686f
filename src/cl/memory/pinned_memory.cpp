#include "cl/memory/pinned_memory.hpp"

#include "cl/drivers/finish.hpp"

namespace rindow::cl {
namespace {

// OpenCL has no call for pinned memory, but drivers pin a mapped CL_MEM_ALLOC_HOST_PTR buffer.
class PinnedMemory final : public HostMemory {
public:
    PinnedMemory(std::shared_ptr<const ServiceQueue> queue, Handle<cl_mem> buffer, void* data, size_t size)
        : HostMemory(data, size, true), queue_(std::move(queue)), buffer_(std::move(buffer))
    {
    }
    ~PinnedMemory() override
    {
        const auto unmap = [this] {
            return api.clEnqueueUnmapMemObject.attempt(queue_->handle.get(), buffer_.get(), data(), 0U, nullptr,
                                                       nullptr);
        };
        if (unmap() != CL_SUCCESS) {
            unmap();
        }
        tryToFinish(*queue_->device, queue_->handle.get());
    }

private:
    std::shared_ptr<const ServiceQueue> queue_;
    Handle<cl_mem> buffer_;
};

} // namespace

HostMemoryPtr allocatePinned(ContextQueues& queues, size_t size)
{
    const Context& context = queues.context;
    const TraceSpan span(queues.work.tracer, "create", "pinned memory", {size, " bytes"});
    requireRoomFor(size, context.devices());
    const auto& queue = queues.serviceQueue();
    const cl_mem_flags flags = CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR;
    auto buffer = adopt(api.clCreateBuffer.create(context.handle(), flags, size, nullptr));
    void* data =
        api.clEnqueueMapBuffer.create(queue->handle.get(), buffer.get(), cl_bool{CL_TRUE},
                                      cl_map_flags{CL_MAP_READ | CL_MAP_WRITE}, size_t{0}, size, 0U, nullptr, nullptr);
    return std::make_shared<PinnedMemory>(queue, std::move(buffer), data, size);
}

} // namespace rindow::cl
