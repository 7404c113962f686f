// The buffers that a worker keeps between requests.

#include "classes/common/persistent.hpp"
#include "classes/memory/buffer.hpp"

namespace rindow::classes {
namespace {

struct KeptBuffer {
    cl::MemoryPtr memory;
    const cl::DType* dtype;
};

cl::PersistentStore& keptBuffersOf(const zend::Argument& context)
{
    return persistentStoresOf(*context.object<ContextObject>().context, "context",
                              "must come from Context::persistent()")
        .buffers;
}

cl::PersistentStore::Entry createdBuffer(const zend::Argument& create, const zend::Argument& context)
{
    const cl::ForLaterRequests forLater;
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
    buffer->memory->clearRestForLaterRequests();
    return {std::make_shared<KeptBuffer>(KeptBuffer{buffer->memory, buffer->dtype()}), buffer->memory.get()};
}

} // namespace

RINDOW_METHOD(Buffer, persistent)
{
    const zend::Argument context = call.next();
    cl::PersistentStore& buffers = keptBuffersOf(context);
    const std::string key(call.next().bytes());
    const zend::Argument create = readCreator(call.next());
    const auto kept = findOrCreate<KeptBuffer>(buffers, key, "buffer", [&] { return createdBuffer(create, context); });
    BufferObject::create(call.result).attach(Z_OBJ_P(context.value()), kept->memory, kept->dtype);
}

RINDOW_METHOD(Buffer, forget)
{
    cl::PersistentStore& buffers = keptBuffersOf(call.next());
    call.returns(buffers.forget(std::string(call.next().bytes())));
}

RINDOW_METHOD(Buffer, persistentKeys)
{
    const cl::PersistentStore& buffers = keptBuffersOf(call.next());
    array_init(call.result);
    for (const auto& [key, entry] : buffers.entries()) {
        if (const auto* kept = static_cast<const KeptBuffer*>(entry.value.get())) {
            add_assoc_long_ex(call.result, key.data(), key.size(), static_cast<zend_long>(kept->memory->size()));
        }
    }
}

} // namespace rindow::classes
