#include "cl/memory/svm.hpp"

#include "cl/core/query.hpp"
#include "cl/drivers/features.hpp"
#include "cl/memory/fill.hpp"

namespace rindow::cl {

Svm::Svm(ContextMemory& home, cl_svm_mem_flags flags, size_t size)
    : LazilyCleared(home), context_(home.queues.context.shared_from_this()), size_(size), live_(size)
{
    const char* call = api.clSVMAlloc.name;
    require(context_->devices(), (flags & CL_MEM_SVM_FINE_GRAIN_BUFFER) != 0 ? Feature::SvmFineGrain : Feature::Svm,
            call);
    for (const DevicePtr& device : context_->devices()) {
        if (size > queryValue<cl_ulong>(api.clGetDeviceInfo, device->id, CL_DEVICE_MAX_MEM_ALLOC_SIZE)) {
            fail(call, CL_INVALID_BUFFER_SIZE);
        }
    }
    const TraceSpan span(queues().work.tracer, "create", "SvmBuffer", {size, " bytes"});
    void* block = api.clSVMAlloc.unchecked(context_->handle(), flags, size, 0U);
    if (block == nullptr) {
        fail(call, CL_MEM_OBJECT_ALLOCATION_FAILURE, {"the device is out of memory, or does not support these flags"});
    }
    block_.reset(block, [context = context_](void* data) {
        if (api.clSVMFree.pointer != nullptr) {
            api.clSVMFree.pointer(context->handle(), data);
        }
    });
    startUnwritten(size, mayHoldOtherRequests());
}

Svm::~Svm()
{
    queues().keep(std::move(block_));
}

void Svm::fillWithZeros(cl_command_queue inOrder, Span span) const
{
    const std::string_view zeros = zerosFor(span);
    PlainSteps{inOrder}.enqueue(true, api.clEnqueueSVMMemFill, unclearedData() + span.offset, zeros.data(),
                                zeros.size(), span.size);
}

} // namespace rindow::cl
