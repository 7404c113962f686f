#include "classes/memory/memory.hpp"

#include "cl/core/query.hpp"
#include "cl/drivers/workarounds.hpp"
#include "classes/common/arguments.hpp"
#include "classes/common/info.hpp"
#include "classes/host/host_access.hpp"

namespace rindow::classes {

void MemoryState::returnMemoryInfo(zval* target, zend_long parameter, const zend::Value& context) const
{
    if (parameter == CL_MEM_SIZE && memory->isRoomier()) {
        return zend::set(target, memory->size());
    }
    switch (parameter) {
    case CL_MEM_CONTEXT:
        return zend::set(target, context);
    case CL_MEM_FLAGS: {
        // These two are reported as the caller gave them, whatever the driver was asked for.
        constexpr cl_mem_flags ours = CL_MEM_ALLOC_HOST_PTR | CL_MEM_COPY_HOST_PTR;
        const auto flags =
            cl::queryValue<cl_mem_flags>(cl::api.clGetMemObjectInfo, memory->unclearedHandle(), CL_MEM_FLAGS);
        return zend::set(target, (flags & ~ours) | (memory->root().first->flags() & ours));
    }
    case CL_MEM_HOST_PTR:
        return zend::set(target, hostObject);
    case CL_MEM_ASSOCIATED_MEMOBJECT:
        return zend::set(target, parentObject);
    default:
        return returnInfo(target, cl::InfoSubject::Memory, parameter, cl::api.clGetMemObjectInfo,
                          memory->unclearedHandle());
    }
}

void MemoryState::migrate(zend::Call& call) const
{
    Command command(call.next(), memory->context());
    cl_mem_migration_flags flags = readMigrationFlags(call.next());
    command.readEvents(call);
    const cl::Device& device = *command.queue.device();
    if (device.needs(cl::Workaround::NoMigrationToHost) && (flags & CL_MIGRATE_MEM_OBJECT_HOST) != 0) {
        return command.enqueue(cl::api.clEnqueueMarkerWithWaitList);
    }
    if (device.unifiedMemory && device.needs(cl::Workaround::NoMigrationToSameMemory)) {
        flags &= ~cl_mem_migration_flags{CL_MIGRATE_MEM_OBJECT_HOST};
    }
    cl_mem handle = memory->handle();
    command.isHint = true;
    command.enqueue(cl::api.clEnqueueMigrateMemObjects, 1U, &handle, flags);
}

void MemoryState::keepHost(const zend::Argument& argument, cl::HostMemoryPtr host)
{
    if (host) {
        memory->setHost(std::move(host));
        hostObject = zend::Value(argument.value());
    }
}

InitialData::InitialData(const zend::Argument& argument, cl_mem_flags flags, size_t element, size_t size)
{
    const bool needed = (flags & cl::hostDataFlags) != 0;
    const bool sharing = (flags & CL_MEM_USE_HOST_PTR) != 0;
    if (!argument.isNull()) {
        access_ = std::make_shared<HostAccess>(argument, sharing ? HostAccess::Use::Write : HostAccess::Use::Read);
    } else if (needed) {
        argument.refuse({"must be given with CL_MEM_COPY_HOST_PTR or CL_MEM_USE_HOST_PTR"}, CL_INVALID_HOST_PTR);
    }
    if (access_ && !needed) {
        argument.refuse({"must be null without CL_MEM_COPY_HOST_PTR or CL_MEM_USE_HOST_PTR"}, CL_INVALID_HOST_PTR);
    }
    if (needed) {
        pointer = access_->at(element, "host_offset", size);
        dtype = &access_->dtype();
        holdsTriples = access_->holdsTriples();
        shared = sharing ? access_->share() : nullptr;
    }
}

} // namespace rindow::classes
