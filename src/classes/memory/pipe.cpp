#include "classes/memory/pipe.hpp"

#include "cl/drivers/features.hpp"
#include "classes/common/classes.hpp"
#include "classes/common/info.hpp"

namespace rindow::classes {

#include "arginfo/Pipe_arginfo.h"

void PipeObject::describe(zend::Fields& fields)
{
    fields.add("packetSize", packetSize);
    fields.add("maxPackets", memory->size() / packetSize);
}

RINDOW_METHOD(Pipe, __construct)
{
    auto& context = call.next().object<ContextObject>();
    const size_t packetSize = call.next().positiveSize();
    const size_t maxPackets = call.next().positiveSize();
    auto& self = call.unconstructed<PipeObject>();
    cl::require(context.context->devices(), cl::Feature::Pipes, cl::api.clCreatePipe.name);
    for (const cl::DevicePtr& device : context.context->devices()) {
        if (const auto limit =
                cl::queryValue<cl_uint>(cl::api.clGetDeviceInfo, device->id, CL_DEVICE_PIPE_MAX_PACKET_SIZE);
            packetSize > limit) {
            cl::refuse("packet_size", {"must be at most ", limit, " on \"", device->name, "\""}, CL_INVALID_PIPE_SIZE);
        }
    }
    // Drivers multiply the two in 32 bits.
    const size_t bytes = cl::saturatingMultiply(packetSize, maxPackets);
    if (bytes > INT32_MAX) {
        cl::refuse("max_packets", {"must not make the pipe larger than ", INT32_MAX, " bytes"}, CL_INVALID_PIPE_SIZE);
    }
    const cl::TraceSpan span(cl::thisThread().tracer, "create", "Pipe", {bytes, " bytes"});
    const cl_mem_flags flags = CL_MEM_READ_WRITE | CL_MEM_HOST_NO_ACCESS;
    auto handle = cl::adopt(cl::api.clCreatePipe.create(
        context.context->handle(), flags, static_cast<cl_uint>(packetSize), static_cast<cl_uint>(maxPackets), nullptr));
    self.memory = std::make_shared<cl::Memory>(context.context->memory, std::move(handle), flags, bytes);
    self.packetSize = packetSize;
    self.joinContext(context.object());
}

RINDOW_METHOD(Pipe, getInfo)
{
    const auto& self = call.self<PipeObject>();
    const zend_long parameter = call.next().integer();
    if (cl::findInfoType(cl::InfoSubject::Pipe, parameter)) {
        return returnInfo(call.result, cl::InfoSubject::Pipe, parameter, cl::api.clGetPipeInfo, self.memory->handle());
    }
    self.returnMemoryInfo(call.result, parameter, self.contextObject);
}

void registerPipe()
{
    PipeObject::install(register_class_Rindow_OpenCL_Pipe());
}

} // namespace rindow::classes
