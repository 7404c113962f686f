#include "cl/memory/svm.hpp"

#include "cl/core/query.hpp"
#include "cl/drivers/features.hpp"

namespace rindow::cl {

Svm::Svm(ContextQueues& queues, cl_svm_mem_flags flags, size_t size)
    : context_(queues.context.shared_from_this()), queues_(queues), size_(size), live_(size)
{
    const char* call = api.clSVMAlloc.name;
    require(context_->devices(), (flags & CL_MEM_SVM_FINE_GRAIN_BUFFER) != 0 ? Feature::SvmFineGrain : Feature::Svm,
            call);
    for (const DevicePtr& device : context_->devices()) {
        if (size > queryValue<cl_ulong>(api.clGetDeviceInfo, device->id, CL_DEVICE_MAX_MEM_ALLOC_SIZE)) {
            fail(call, CL_INVALID_BUFFER_SIZE);
        }
    }
    const TraceSpan span(queues.work.tracer, "create", "SvmBuffer", {size, " bytes"});
    void* block = api.clSVMAlloc.unchecked(context_->handle(), flags, size, 0U);
    if (block == nullptr) {
        fail(call, CL_MEM_OBJECT_ALLOCATION_FAILURE, {"the device is out of memory, or does not support these flags"});
    }
    block_.reset(block, [context = context_](void* data) {
        if (api.clSVMFree.pointer != nullptr) {
            api.clSVMFree.pointer(context->handle(), data);
        }
    });
}

Svm::~Svm()
{
    queues_.keep(std::move(block_));
}

} // namespace rindow::cl
