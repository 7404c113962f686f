#pragma once

#include "cl/memory/lazily_cleared.hpp"
#include "cl/memory/live_bytes.hpp"

namespace rindow::cl {

// Shared virtual memory. clSVMFree does not wait for commands, so the bytes outlive this object until those end.
class Svm final : public LazilyCleared {
public:
    Svm(ContextMemory& home, cl_svm_mem_flags flags, size_t size);
    ~Svm() override;

    char* data() const
    {
        clearRest();
        return unclearedData();
    }
    char* unclearedData() const { return static_cast<char*>(block_.get()); }
    size_t size() const { return size_; }
    Context& context() const { return *context_; }
    ContextQueues& queues() const { return home_.queues; }

private:
    void fillWithZeros(cl_command_queue inOrder, Span span) const override;

    ContextPtr context_;
    std::shared_ptr<void> block_;
    size_t size_;
    LiveBytes live_;
};

using SvmPtr = std::shared_ptr<Svm>;

} // namespace rindow::cl
