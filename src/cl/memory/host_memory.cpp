#include "cl/memory/host_memory.hpp"

#include "cl/core/context.hpp"
#include "cl/exec/trace.hpp"

#include <cstdlib>

namespace rindow::cl {
namespace {

constexpr size_t widestType = sizeof(cl_double16);
constexpr size_t pageBytes = 4096;
// More than any machine has, and little enough that no allocator's arithmetic wraps.
constexpr size_t maxBytes = size_t{1} << 40U;

class HeapMemory final : public HostMemory {
public:
    using Block = std::unique_ptr<void, decltype(&std::free)>;
    HeapMemory(Block block, void* data, size_t size) : HostMemory(data, size, false), block_(std::move(block)) {}

private:
    Block block_;
};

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
        api.clFinish.attempt(queue_->handle.get());
    }

private:
    std::shared_ptr<const ServiceQueue> queue_;
    Handle<cl_mem> buffer_;
};

} // namespace

HostMemoryPtr HostMemory::allocate(size_t size)
{
    // Whole pages let CPU and integrated devices use the memory without a copy.
    const size_t alignment = size >= 16 * pageBytes ? pageBytes : widestType;
    size_t space = size + alignment;
    // calloc gets large blocks zeroed from the system, without touching them.
    HeapMemory::Block block(size < maxBytes ? std::calloc(space, 1) : nullptr, &std::free);
    if (!block) {
        throw std::bad_alloc();
    }
    void* data = block.get();
    std::align(alignment, size, data, space);
    return std::make_shared<HeapMemory>(std::move(block), data, size);
}

HostMemoryPtr HostMemory::copyOf(std::string_view bytes)
{
    HostMemoryPtr memory = allocate(bytes.size());
    bytes.copy(memory->data(), bytes.size());
    return memory;
}

HostMemoryPtr HostMemory::allocatePinned(Context& context, size_t size)
{
    const TraceSpan span(context.thread, "create", "pinned memory", {size, " bytes"});
    requireRoomFor(size, context.devices());
    const auto& queue = context.serviceQueue();
    const cl_mem_flags flags = CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR;
    auto buffer = adopt(api.clCreateBuffer.create(context.handle(), flags, size, nullptr));
    void* data =
        api.clEnqueueMapBuffer.create(queue->handle.get(), buffer.get(), cl_bool{CL_TRUE},
                                      cl_map_flags{CL_MAP_READ | CL_MAP_WRITE}, size_t{0}, size, 0U, nullptr, nullptr);
    return std::make_shared<PinnedMemory>(queue, std::move(buffer), data, size);
}

} // namespace rindow::cl
