#include "classes/memory/buffer.hpp"

#include "classes/common/allocation.hpp"
#include "classes/common/arguments.hpp"
#include "classes/common/classes.hpp"
#include "classes/common/elements.hpp"
#include "classes/host/stream_elements.hpp"
#include "zend/modules.hpp"

namespace rindow::classes {

#include "arginfo/Buffer_arginfo.h"

namespace {

cl::MemoryPtr allocate(const ContextObject& context, cl_mem_flags flags, size_t size, void* host)
{
    cl::MemoryPtr memory;
    allocating([&] { memory = cl::Memory::allocate(context.context->memory, flags, size, host); });
    return memory;
}

// Some DTypes have the values of valid flags, and pass.
void refuseDTypeAsFlags(cl_mem_flags flags)
{
    const cl::DType* meant = cl::findDType(static_cast<zend_long>(flags));
    const bool lacksHost = (flags & CL_MEM_USE_HOST_PTR) != 0;
    if (meant == nullptr || (!lacksHost && (flags & (flags - 1)) == 0)) {
        return;
    }
    const std::string hint =
        join({". If the ", flags, " in $flags is meant as a DType, pass it by name: dtype: DType::", meant->name});
    if (lacksHost) {
        cl::refuse("host_buffer", {"must be given with CL_MEM_COPY_HOST_PTR or CL_MEM_USE_HOST_PTR", hint},
                   CL_INVALID_HOST_PTR);
    }
    cl::refuse("flags", {"must hold at most one access flag for kernels, and one for the host", hint});
}

cl_mem_flags readFactoryFlags(const zend::Argument& argument)
{
    const cl_mem_flags flags = argument.size();
    cl::checkMemoryFlags(flags, cl::bufferFlags & ~cl_mem_flags{CL_MEM_USE_HOST_PTR});
    return flags | CL_MEM_COPY_HOST_PTR | ((flags & cl::kernelAccessFlags) == 0 ? CL_MEM_READ_WRITE : 0);
}

BufferObject& returnCopyOf(const zend::Call& call, ContextObject& context, cl_mem_flags flags, std::string_view bytes,
                           const cl::DType* dtype)
{
    BufferObject* self = nullptr;
    zend::guarded([&] { self = &call.createStatic<BufferObject>(); });
    self->attach(context.object(), allocate(context, flags, bytes.size(), const_cast<char*>(bytes.data())), dtype);
    return *self;
}

} // namespace

void BufferObject::attach(zend_object* context, cl::MemoryPtr buffer, const cl::DType* type)
{
    memory = std::move(buffer);
    contract().signature = PHP_RINDOW_OPENCL_BUFFER_SIGNATURE;
    // Other extensions use the handle unseen, so for them the clearing cannot wait.
    contract().buffer = zend::othersMayCallOpenCl() ? memory->handle() : memory->unclearedHandle();
    contract().size = memory->size();
    setDType(type);
    joinContext(context);
}

void BufferObject::noteWrite(cl::Span span, bool isTriples)
{
    // One row, or less, neither sets nor changes the distance between rows.
    if (span.size > 3 * static_cast<size_t>(contract().value_size)) {
        svm ? svmTriples.noteWrite(span, isTriples) : memory->noteWrite(span, isTriples);
    }
}

void BufferObject::describe(zend::Fields& fields)
{
    fields.add("bytes", size());
    fields.add("dtype", dtype() != nullptr ? dtype()->name : "unknown");
    if (memory) {
        fields.add("flags", memory->flags());
    }
}

RINDOW_METHOD(Buffer, __construct)
{
    auto& context = call.next().object<ContextObject>();
    const size_t size = call.next().positiveSize();
    const cl_mem_flags flags = call.next().size();
    const zend::Argument host = call.next();
    const size_t hostOffset = call.next().size();
    const cl::DType* dtype = readDTypeOrNull(call.next());
    if (dtype == nullptr && host.isNull()) {
        refuseDTypeAsFlags(flags);
    }
    cl::checkMemoryFlags(flags, cl::bufferFlags);
    const InitialData data(host, flags, hostOffset, size);
    cl::MemoryPtr memory = allocate(context, flags, size, data.pointer);
    auto& self = call.unconstructed<BufferObject>();
    self.attach(context.object(), std::move(memory), dtype != nullptr ? dtype : data.dtype);
    self.keepHost(host, data.shared);
    self.noteWrite({0, size}, data.holdsTriples);
    self.contract().host_buffer_val = self.hostObject ? self.hostObject.get() : nullptr;
}

RINDOW_METHOD(Buffer, fromArray)
{
    auto& context = call.next().object<ContextObject>();
    const zend::Argument values = call.next();
    const cl::DType& dtype = readStorableDType(call.next());
    const cl_mem_flags flags = readFactoryFlags(call.next());
    const cl::HostMemoryPtr host = storeList(values, dtype);
    returnCopyOf(call, context, flags, {host->data(), host->size()}, &dtype)
        .noteWrite({0, host->size()}, host->holdsTriples);
}

RINDOW_METHOD(Buffer, fromString)
{
    auto& context = call.next().object<ContextObject>();
    const zend::Argument argument = call.next();
    const std::string_view bytes = argument.bytes();
    const cl::DType* dtype = readDTypeOrNull(call.next());
    const cl_mem_flags flags = readFactoryFlags(call.next());
    if (dtype != nullptr) {
        requireWholeElements(argument, bytes.size(), *dtype);
    }
    returnCopyOf(call, context, flags, bytes, dtype);
}

RINDOW_METHOD(Buffer, fromStream)
{
    auto& context = call.next().object<ContextObject>();
    const StreamElements elements(call);
    const cl_mem_flags flags = readFactoryFlags(call.next());
    auto& self = call.createStatic<BufferObject>();
    self.attach(context.object(), elements.readToDevice(context.context->memory, flags), &elements.dtype());
}

RINDOW_METHOD(Buffer, dtype)
{
    call.returns(call.self<BufferObject>().contract().dtype);
}

RINDOW_METHOD(Buffer, value_size)
{
    call.returns(call.self<BufferObject>().contract().value_size);
}

RINDOW_METHOD(Buffer, bytes)
{
    call.returns(call.self<BufferObject>().size());
}

RINDOW_METHOD(Buffer, getInfo)
{
    const auto& self = call.self<BufferObject>();
    self.returnMemoryInfo(call.result, call.next().integer(), self.contextObject);
}

RINDOW_METHOD(Buffer, migrate)
{
    call.self<BufferObject>().migrate(call);
}

RINDOW_METHOD(Buffer, subBuffer)
{
    auto& self = call.self<BufferObject>();
    const size_t offset = call.next().requiredSize();
    const cl::Span span = cl::spanWithin(self.size(), offset, "offset", call.next().size(), "size");
    const cl_mem_flags flags = call.next().size();
    cl::checkMemoryFlags(flags, cl::accessFlags);
    const cl_mem_flags limit = self.memory->flags() & (CL_MEM_READ_ONLY | CL_MEM_WRITE_ONLY);
    if (limit != 0 && (flags & cl::kernelAccessFlags & ~limit) != 0) {
        cl::refuse("flags", {"must not let kernels ", limit == CL_MEM_READ_ONLY ? "write" : "read",
                             " what the parent's flags do not"});
    }
    BufferObject& part = BufferObject::create(call.result);
    part.attach(Z_OBJ_P(self.contextObject.get()), cl::Memory::subBuffer(self.memory, flags, span), self.dtype());
    part.parentObject = zend::Value(self.object());
}

void registerBuffer()
{
    BufferObject::install(register_class_Rindow_OpenCL_Buffer());
}

} // namespace rindow::classes
