#include "cl/memory/host_memory.hpp"

#include "cl/core/opencl.hpp"
#include "cl/memory/live_bytes.hpp"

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
    HeapMemory(Block block, void* data, size_t size)
        : HostMemory(data, size, false), block_(std::move(block)), live_(size)
    {
    }

private:
    Block block_;
    LiveBytes live_;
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

} // namespace rindow::cl
