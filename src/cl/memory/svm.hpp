#pragma once

#include "cl/exec/context_queues.hpp"
#include "cl/memory/live_bytes.hpp"

namespace rindow::cl {

// Shared virtual memory. clSVMFree does not wait for commands, so the bytes outlive this object until those end.
class Svm {
public:
    Svm(ContextQueues& queues, cl_svm_mem_flags flags, size_t size);
    ~Svm();
    Svm(const Svm&) = delete;
    Svm& operator=(const Svm&) = delete;

    char* data() const { return static_cast<char*>(block_.get()); }
    size_t size() const { return size_; }
    Context& context() const { return *context_; }
    ContextQueues& queues() const { return queues_; }

private:
    ContextPtr context_;
    ContextQueues& queues_;
    std::shared_ptr<void> block_;
    size_t size_;
    LiveBytes live_;
};

using SvmPtr = std::shared_ptr<Svm>;

} // namespace rindow::cl
