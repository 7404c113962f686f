#include "cl/drivers/features.hpp"
#include "classes/common/allocation.hpp"
#include "classes/common/arguments.hpp"
#include "classes/common/classes.hpp"
#include "classes/memory/buffer.hpp"
#include "classes/queues/command.hpp"

namespace rindow::classes {

#include "arginfo/SvmBuffer_arginfo.h"

zend_class_entry* svmBufferEntry = nullptr;

RINDOW_METHOD(SvmBuffer, __construct)
{
    auto& context = call.next().object<ContextObject>();
    const size_t size = call.next().positiveSize();
    cl_svm_mem_flags flags = call.next().size();
    const cl::DType* dtype = readDTypeOrNull(call.next());
    cl::checkMemoryFlags(flags, cl::kernelAccessFlags | CL_MEM_SVM_FINE_GRAIN_BUFFER | CL_MEM_SVM_ATOMICS);
    if ((flags & (CL_MEM_SVM_ATOMICS | CL_MEM_SVM_FINE_GRAIN_BUFFER)) == CL_MEM_SVM_ATOMICS) {
        cl::refuse("flags", {"must hold CL_MEM_SVM_FINE_GRAIN_BUFFER with CL_MEM_SVM_ATOMICS"});
    }
    flags |= (flags & cl::kernelAccessFlags) == 0 ? CL_MEM_READ_WRITE : 0;
    cl::SvmPtr svm;
    allocating([&] { svm = std::make_shared<cl::Svm>(context.context->memory, flags, size); });
    auto& self = call.unconstructed<BufferObject>();
    self.svm = std::move(svm);
    self.setDType(dtype);
    self.joinContext(context.object());
}

RINDOW_METHOD(SvmBuffer, migrate)
{
    const cl::Svm& svm = *call.self<BufferObject>().svm;
    Command command(call.next(), svm.context());
    const cl_mem_migration_flags flags = readMigrationFlags(call.next());
    command.readEvents(call);
    cl::require(*command.queue.device(), cl::Feature::SvmMigration, cl::api.clEnqueueSVMMigrateMem.name);
    const void* data = svm.data();
    const size_t size = svm.size();
    command.isHint = true;
    command.enqueue(cl::api.clEnqueueSVMMigrateMem, 1U, &data, &size, flags);
}

void registerSvmBuffer()
{
    svmBufferEntry = register_class_Rindow_OpenCL_SvmBuffer();
    svmBufferEntry->create_object = BufferObject::entry->create_object;
}

} // namespace rindow::classes
