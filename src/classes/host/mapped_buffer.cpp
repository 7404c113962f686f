#include "classes/host/mapped_buffer.hpp"

#include "classes/common/classes.hpp"

namespace rindow::classes {

#include "arginfo/MappedBuffer_arginfo.h"

zend_class_entry* mappedBufferEntry = nullptr;

HostBufferObject& mapInto(zval* target, Command& command, const char* call, cl_map_flags flags, const cl::DType& dtype,
                          MapCall map)
{
    HostBufferObject& view = HostBufferObject::create(target, mappedBufferEntry);
    view.readOnly = flags == CL_MAP_READ;
    command.blocking = true;
    command.submit(call, [&](cl_uint waitCount, const cl_event* waits, cl_event* event) {
        view.attach(map(waitCount, waits, event), dtype);
    });
    return view;
}

RINDOW_METHOD(MappedBuffer, unmap)
{
    auto& self = call.self<HostBufferObject>();
    self.readable();
    // Ours as well, in case a destructor that runs meanwhile unmaps the view.
    const auto mapping = std::static_pointer_cast<cl::Mapping>(self.memory);
    Command command(mapping->queue());
    command.readEvents(call);
    command.ordering = mapping->ordering();
    command.queue.work().inFlight.await(self.memory.get(), mapping->unmapCall());
    command.submit(mapping->unmapCall(), [&](cl_uint waitCount, const cl_event* waits, cl_event* event) {
        if (mapping.use_count() != 2 || !self.memory) {
            zend::raise(spl_ce_LogicException, {"The MappedBuffer cannot be unmapped while another call uses it"});
        }
        mapping->enqueueUnmap(waitCount, waits, event);
        self.detach();
    });
}

RINDOW_METHOD(MappedBuffer, isMapped)
{
    call.returns(call.self<HostBufferObject>().memory != nullptr);
}

RINDOW_METHOD(MappedBuffer, rowPitch)
{
    call.returns(call.self<HostBufferObject>().rowPitch);
}

RINDOW_METHOD(MappedBuffer, slicePitch)
{
    call.returns(call.self<HostBufferObject>().slicePitch);
}

void registerMappedBuffer()
{
    mappedBufferEntry = register_class_Rindow_OpenCL_MappedBuffer(HostBufferObject::entry);
}

} // namespace rindow::classes
