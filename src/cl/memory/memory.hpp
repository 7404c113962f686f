#pragma once

#include "cl/drivers/kept_sub_buffers.hpp"
#include "cl/memory/lazily_cleared.hpp"
#include "cl/memory/live_bytes.hpp"
#include "cl/memory/triple_rows.hpp"

namespace rindow::cl {

class Memory;
using MemoryPtr = std::shared_ptr<Memory>;

// A cl_mem (buffer, image or pipe), with all that it depends on.
class Memory final : public LazilyCleared {
public:
    Memory(ContextMemory& home, Handle<cl_mem> handle, cl_mem_flags flags, size_t size);
    ~Memory() override;

    // A buffer, from the pool where it can be. `host` is for the two *_HOST_PTR flags that need it.
    static MemoryPtr allocate(ContextMemory& home, cl_mem_flags flags, size_t size, void* host = nullptr);
    // One that no command has used, for the caller to fill. Its flags() say CL_MEM_COPY_HOST_PTR.
    static MemoryPtr allocateForCopy(ContextMemory& home, cl_mem_flags flags, size_t size);
    // A buffer for our own commands, whose room is that of a size class. It is safe to drop once those are queued.
    // It is never cleared: they must write what they read.
    static MemoryPtr scratch(ContextMemory& home, size_t size);
    static MemoryPtr subBuffer(const MemoryPtr& parent, cl_mem_flags flags, Span span);

    // For a view of another buffer, which is then never pooled: the driver may hold the view for longer than we do.
    void setParent(const MemoryPtr& parent);
    void keepOutOfPool() { poolable_ = false; }
    // For CL_MEM_USE_HOST_PTR.
    void setHost(HostMemoryPtr host) { host_ = std::move(host); }

    // For a new image, which is cleared whole or not at all.
    void startUnwrittenImage(const Triple& pixels);

    cl_mem handle() const
    {
        clearRest();
        return handle_;
    }
    // For a query, or for a caller that sees to the clearing itself.
    cl_mem unclearedHandle() const { return handle_; }
    Context& context() const { return *context_; }
    ContextMemory& home() const { return home_; }
    cl_mem_flags flags() const { return flags_; }
    size_t size() const { return size_; }
    // Whether the driver has more bytes than that.
    bool isRoomier() const { return size_ == 0 || size_ != room_; }
    const MemoryPtr& parent() const { return parent_; }
    // The buffer under all views, and where these bytes start in it.
    std::pair<const Memory*, size_t> root() const;
    // Whether bytes of this and of `other` are the same memory, which not every driver checks across views.
    bool overlaps(Span span, const Memory& other, Span otherSpan) const;
    // The same for all their bytes, and for two buffers over one host buffer.
    bool sharesBytesWith(const Memory& other) const;
    // What to give a command that copies a block or pixels: a buffer, and where these bytes start in it.
    std::pair<cl_mem, size_t> blockBase() const;
    bool usesHostMemory() const { return host_ || (parent_ && parent_->usesHostMemory()); }

    // Whether it is known to start with unpadded rows of three elements. Views share this with their buffer.
    bool holdsTriples(size_t offset = 0) const;
    void noteWrite(Span span, bool isTriples);

    // Under the workaround WorkInPlace, where its bytes lie once that has been asked. It stays with the handle in the
    // pool.
    char* address = nullptr;

private:
    void fillWithZeros(cl_command_queue inOrder, Span span) const override;

    ContextPtr context_;
    HostMemoryPtr host_;
    MemoryPtr parent_;
    cl_mem handle_;
    // Empty if the parent's subBuffers_ own the handle.
    Handle<cl_mem> owned_;
    KeptSubBuffers subBuffers_;
    TripleRows triples_;
    cl_mem_flags flags_;
    size_t size_;
    // What the driver was asked for.
    size_t room_;
    LiveBytes live_;
    size_t offsetInParent_ = 0;
    // The sides of an image that started unwritten; else 0.
    Triple pixels_{};
    bool poolable_ = false;
    bool hadViews_ = false;
};

// What to ask the driver for, so that a lack of memory shows when an object is created.
cl_mem_flags flagsForDriver(const Context& context, cl_mem_flags flags);

// Refuses unknown and contradictory CL_MEM_* flags in $flags.
void checkMemoryFlags(cl_mem_flags flags, cl_mem_flags allowed);

constexpr cl_mem_flags kernelAccessFlags = CL_MEM_READ_WRITE | CL_MEM_WRITE_ONLY | CL_MEM_READ_ONLY;
constexpr cl_mem_flags hostAccessFlags = CL_MEM_HOST_WRITE_ONLY | CL_MEM_HOST_READ_ONLY | CL_MEM_HOST_NO_ACCESS;
constexpr cl_mem_flags hostDataFlags = CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR;
constexpr cl_mem_flags accessFlags = kernelAccessFlags | hostAccessFlags;
constexpr cl_mem_flags bufferFlags = accessFlags | hostDataFlags | CL_MEM_ALLOC_HOST_PTR;

} // namespace rindow::cl
