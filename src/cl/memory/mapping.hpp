#pragma once

#include "cl/drivers/workarounds.hpp"
#include "cl/exec/queue.hpp"
#include "cl/memory/memory.hpp"
#include "cl/memory/svm.hpp"

namespace rindow::cl {

inline bool mapsSvmByMarker(const Queue& queue)
{
    return queue.device()->needs(Workaround::SvmMapByMarker) && queue.device()->isCpu();
}

// Device memory that is mapped into the host. It is unmapped when its last owner lets go, if not before.
class Mapping final : public HostMemory {
public:
    // Exactly one of `memory` and `svm` is set. `offset` is where the bytes start in it.
    // They start `skipped` bytes after `data`, which the driver returned.
    Mapping(QueuePtr queue, MemoryPtr memory, SvmPtr svm, void* data, size_t size, size_t offset, size_t skipped = 0);
    ~Mapping() override;

    // Null for shared virtual memory.
    const Memory* memory() const { return memory_.get(); }
    size_t offset() const { return offset_; }
    Queue& queue() const { return *queue_; }
    const char* unmapCall() const;
    // How the command that unmaps it is ordered.
    Ordering ordering() const { return svm_ && mapsSvmByMarker(*queue_) ? Ordering::Marker : Ordering::None; }
    void enqueueUnmap(cl_uint waitCount, const cl_event* waits, cl_event* event)
    {
        enqueueUnmapIn(queue_->handle(), waitCount, waits, event);
    }

private:
    void enqueueUnmapIn(cl_command_queue queue, cl_uint waitCount, const cl_event* waits, cl_event* event);
    void unmapAside() noexcept;

    QueuePtr queue_;
    MemoryPtr memory_;
    SvmPtr svm_;
    size_t offset_;
    void* mappedAt_;
    bool mapped_ = true;
};

} // namespace rindow::cl
