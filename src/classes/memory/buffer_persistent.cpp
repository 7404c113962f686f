// The buffers that a worker keeps between requests.

#include "classes/memory/buffer.hpp"

namespace rindow::classes {
namespace {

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
    return {buffer->memory, buffer->dtype()};
}

} // namespace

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
        // While $create runs, another Fiber may store a buffer and use it. The first one stays.
        stored = buffers.try_emplace(key, createStored(create, context)).first;
    }
    BufferObject::create(call.result).attach(Z_OBJ_P(context.value()), stored->second.memory, stored->second.dtype);
}

RINDOW_METHOD(Buffer, forget)
{
    auto& buffers = storedBuffers(call.next());
    call.returns(buffers.erase(std::string(call.next().bytes())) != 0);
}

RINDOW_METHOD(Buffer, persistentKeys)
{
    const auto& buffers = storedBuffers(call.next());
    array_init(call.result);
    for (const auto& [key, stored] : buffers) {
        add_assoc_long_ex(call.result, key.data(), key.size(), static_cast<zend_long>(stored.memory->size()));
    }
}

} // namespace rindow::classes
