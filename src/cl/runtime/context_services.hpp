#pragma once

#include "cl/core/dtype.hpp"
#include "cl/memory/memory.hpp"
#include "cl/program/generated_kernel.hpp"
#include "cl/runtime/persistent_store.hpp"

namespace rindow::cl {

struct FaultRecord;

// A context with its queues, memory and programs. Whatever holds the context keeps them all alive.
class ContextServices final : public Context {
public:
    // It is in `all` for as long as it lives.
    ContextServices(Devices devices, ThreadWork& work, std::vector<ContextServices*>& all);
    ~ContextServices();

    ContextQueues queues;
    ContextMemory memory{queues};
    ContextPrograms programs{queues};
    GeneratedKernels generated{programs};
    // Only src/vkfft knows their type.
    std::shared_ptr<void> transformPlans;
    // Buffers of zeros, for the FaultLog.
    std::vector<Handle<cl_mem>> spareRecords;
    // Where it reads them to. One is free if nothing else holds it.
    std::vector<std::shared_ptr<FaultRecord>> pinnedRecords;
    // Null unless the context outlives requests. The thread owns the stores, since their values hold the context.
    PersistentStores* persistent = nullptr;
    // The PHP object that stands for this context now, if any.
    void* owner = nullptr;

private:
    std::vector<ContextServices*>& all_;
};

using ServicesPtr = std::shared_ptr<ContextServices>;

// Every context is made with its services.
inline ContextServices& servicesOf(Context& context)
{
    return static_cast<ContextServices&>(context);
}

} // namespace rindow::cl
