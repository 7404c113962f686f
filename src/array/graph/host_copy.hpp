#pragma once

#include "cl/memory/mapping.hpp"

#include <optional>
#include <unordered_map>

// How the host gets at an array's elements, and the two forms in which it keeps them.
namespace rindow::array {

// Waits for a span of a buffer.
void readBuffer(cl::Queue& queue, const cl::Memory& memory, cl::Span span, char* target);
// Returns a buffer with these bytes. It needs no command, so it never waits.
cl::MemoryPtr bufferWith(cl::Queue& queue, const char* bytes, size_t size);
// Returns a buffer for a result, whose bytes start unspecified.
cl::MemoryPtr bufferFor(cl::Queue& queue, size_t size);
// Waits for the queue.
std::unique_ptr<cl::Mapping> mapSpan(const cl::QueuePtr& queue, const cl::MemoryPtr& memory, cl::Span span,
                                     cl_map_flags flags);

// True if the buffers of this queue's context lie in the host's memory, at addresses that last.
bool hasLastingAddresses(const cl::Queue& queue);
// Waits for the queue, and returns such an address.
char* addressOf(cl::Queue& queue, const cl::MemoryPtr& memory);

// One block, whose bytes start unspecified.
class HostBytes {
public:
    HostBytes() = default;
    explicit HostBytes(size_t size);

    explicit operator bool() const { return block_ != nullptr; }
    char* data() const { return reinterpret_cast<char*>(block_.get() + 1); }
    size_t size() const { return block_->size; }

private:
    // The bytes follow it.
    struct alignas(std::max_align_t) Header {
        size_t size;
        std::optional<cl::LiveBytes> live;
    };
    struct Free {
        void operator()(Header* header) const;
    };

    std::unique_ptr<Header, Free> block_;
};

// The parts of a buffer in which single elements were read or written.
class HostPages : public std::enable_shared_from_this<HostPages> {
public:
    // Call it before a user event is made, since a later write-back could wait for that and be cancelled with it.
    static void writeBackAll();
    // The same at the end of a request, after which no page may hold a queue.
    static void endRequest() noexcept;

    explicit HostPages(const cl::MemoryPtr& memory) : memory_(memory), size_(memory->size()) {}

    // These wait for the page if it is not here.
    const char* read(cl::Queue& queue, size_t offset)
    {
        return pageAt(queue, offset).bytes.data() + offset % pageBytes;
    }
    char* write(cl::Queue& queue, cl::Span element);
    // Queues the copy of all that was written.
    void writeBack(cl::Queue& queue);

private:
    static constexpr size_t pageBytes = size_t{32} << 10U;

    struct Page {
        HostBytes bytes;
        // The bytes that the buffer lacks lie between these.
        size_t firstWritten = pageBytes;
        size_t endOfWritten = 0;
    };

    Page& pageAt(cl::Queue& queue, size_t offset)
    {
        return offset / pageBytes == lastIndex_ ? *last_ : turnTo(queue, offset / pageBytes);
    }
    Page& turnTo(cl::Queue& queue, size_t index);

    // It is weak, since an array counts the owners of its buffer to learn whether that is shared.
    std::weak_ptr<cl::Memory> memory_;
    size_t size_;
    std::unordered_map<size_t, Page> pages_;
    std::vector<size_t> written_;
    cl::QueuePtr queueOfWrites_;
    size_t lastIndex_ = SIZE_MAX;
    Page* last_ = nullptr;
};

} // namespace rindow::array
