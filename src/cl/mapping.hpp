#pragma once

#include "cl/memory.hpp"
#include "cl/queue.hpp"
#include "cl/svm.hpp"

namespace rindow::cl {

// Device memory that is mapped into the host. It is unmapped when its last owner lets go, if not before.
class Mapping final : public HostMemory {
public:
    // Exactly one of `memory` and `svm` is set.
    Mapping(QueuePtr queue, MemoryPtr memory, SvmPtr svm, void* data, size_t size);
    ~Mapping() override;

    Queue& queue() const { return *queue_; }
    const char* unmapCall() const;
    void enqueueUnmap(cl_uint waitCount, const cl_event* waits, cl_event* event);

private:
    QueuePtr queue_;
    MemoryPtr memory_;
    SvmPtr svm_;
    bool mapped_ = true;
};

} // namespace rindow::cl
