#include "classes/memory/buffer.hpp"

#include "classes/common/arguments.hpp"
#include "classes/common/classes.hpp"
#include "classes/common/elements.hpp"
#include "classes/host/host_buffer.hpp"
#include "classes/queues/command.hpp"

namespace rindow::classes {

#include "arginfo/Buffer_arginfo.h"

namespace {

cl::MemoryPtr allocate(const ContextObject& context, cl_mem_flags flags, size_t size, void* host)
{
    cl::MemoryPtr memory;
    retryWhenOutOfMemory([&] { memory = cl::Memory::allocate(context.context->memory, flags, size, host); });
    return memory;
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

auto& storedBuffers(const zend::Argument& argument)
{
    auto& buffers = argument.object<ContextObject>().context->storedBuffers;
    if (!buffers) {
        argument.refuse({"must come from Context::persistent()"});
    }
    if (cl::isForkedChild()) {
        cl::failUnavailable(cl::api.clCreateBuffer.name);
    }
    return *buffers;
}

cl::StoredBuffer createStored(const zend::Argument& create, const zend::Argument& context)
{
    zend::Value created = zend::callFunction(create.value(), 1, context.value());
    BufferObject* buffer = BufferObject::readyIfInstance(created.get());
    if (buffer == nullptr) {
        create.raise(zend_ce_type_error, {"must return a Buffer, ", zend::typeName(created.get()), " returned"});
    }
    if (&buffer->context() != context.object<ContextObject>().context.get()) {
        create.refuse({"must return a Buffer of $context"}, CL_INVALID_CONTEXT);
    }
    if (buffer->memory->usesHostMemory()) {
        create.refuse({"must not return a CL_MEM_USE_HOST_PTR buffer, whose host memory ends with the request"});
    }
    return {buffer->memory, buffer->dtype()};
}

} // namespace

void BufferObject::attach(zend_object* context, cl::MemoryPtr buffer, const cl::DType* type)
{
    memory = std::move(buffer);
    contract().signature = PHP_RINDOW_OPENCL_BUFFER_SIGNATURE;
    contract().buffer = memory->handle();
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
    returnCopyOf(call, context, flags, {host->data(), host->size()}, &dtype).noteWrite({0, host->size()}, host->holdsTriples);
}

RINDOW_METHOD(Buffer, fromString)
{
    auto& context = call.next().object<ContextObject>();
    const zend::Argument argument = call.next();
    const std::string_view bytes = argument.bytes();
    const cl::DType* dtype = readDTypeOrNull(call.next());
    const cl_mem_flags flags = readFactoryFlags(call.next());
    if (bytes.empty()) {
        argument.refuse({"must not be empty"});
    }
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
    const cl::HostMemoryPtr host = elements.read();
    returnCopyOf(call, context, flags, {host->data(), host->size()}, &elements.dtype);
}

RINDOW_METHOD(Buffer, persistent)
{
    const zend::Argument context = call.next();
    auto& buffers = storedBuffers(context);
    const std::string key(call.next().bytes());
    const zend::Argument create = call.next();
    if (!zend_is_callable(create.value(), 0, nullptr)) {
        create.refuseType("callable");
    }
    auto stored = buffers.find(key);
    if (stored == buffers.end()) {
        stored = buffers.insert_or_assign(key, createStored(create, context)).first;
    }
    BufferObject::create(call.result).attach(Z_OBJ_P(context.value()), stored->second.memory, stored->second.dtype);
}

RINDOW_METHOD(Buffer, forget)
{
    auto& buffers = storedBuffers(call.next());
    call.returns(buffers.erase(std::string(call.next().bytes())) != 0);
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
