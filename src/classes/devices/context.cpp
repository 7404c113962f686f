#include "classes/devices/context.hpp"

#include "cl/drivers/device_choice.hpp"
#include "cl/drivers/features.hpp"
#include "cl/memory/image_shape.hpp"
#include "cl/memory/memory.hpp"
#include "classes/common/arguments.hpp"
#include "classes/common/classes.hpp"
#include "classes/common/info.hpp"
#include "classes/devices/device_list.hpp"

namespace rindow::classes {

#include "arginfo/Context_arginfo.h"

namespace {

cl::Devices readDevices(const zend::Argument& argument)
{
    if (!argument.isObject()) {
        return cl::firstDevicesOfType(readDeviceType(argument, argument.integer("Rindow\\OpenCL\\DeviceList|int")));
    }
    cl::Devices devices = cl::withoutRepeats(argument.object<DeviceListObject>().devices);
    for (const cl::DevicePtr& device : devices) {
        if (device->platform != devices.front()->platform) {
            argument.refuse({"must hold devices of one platform only"}, CL_INVALID_DEVICE);
        }
    }
    return devices;
}

} // namespace

ContextObject::~ContextObject()
{
    if (context) {
        context->owner = nullptr;
    }
}

void ContextObject::wrap(zval* target, cl::ContextServices& context)
{
    if (context.owner != nullptr) {
        ZVAL_OBJ_COPY(target, static_cast<zend_object*>(context.owner));
    } else {
        create(target).attach(std::static_pointer_cast<cl::ContextServices>(context.shared_from_this()));
    }
}

void ContextObject::attach(cl::ServicesPtr state)
{
    // A program that asks for a context hears at once if the driver has none to give.
    state->handle();
    context = std::move(state);
    context->owner = object();
    constructed = true;
}

void ContextObject::describe(zend::Fields& fields)
{
    fields.add("platform", cl::platformName(context->devices().front()->platform));
    fields.add("devices", namesOf(context->devices()));
    fields.add("persistent", context->persistent != nullptr);
}

RINDOW_METHOD(Context, __construct)
{
    cl::Devices devices = readDevices(call.next());
    auto& self = call.unconstructed<ContextObject>();
    self.attach(cl::thisThread().createContext(std::move(devices)));
}

RINDOW_METHOD(Context, create)
{
    const std::string_view wish = call.next().textOr("");
    auto& self = call.createStatic<ContextObject>();
    self.attach(cl::thisThread().createContext({cl::chooseDevice(cl::deviceWish(wish))}));
}

RINDOW_METHOD(Context, persistent)
{
    const std::string_view id = call.next().textOr("default");
    const std::string_view wish = call.next().textOr("");
    ContextObject::wrap(call.result,
                        *cl::thisThread().persistentContext(std::string(id), lowerCase(cl::deviceWish(wish))));
}

RINDOW_METHOD(Context, getInfo)
{
    const cl::Context& context = *call.self<ContextObject>().context;
    const zend_long parameter = call.next().integer();
    if (parameter == CL_CONTEXT_DEVICES) {
        return DeviceListObject::wrap(call.result, context.devices());
    }
    if (parameter == CL_CONTEXT_NUM_DEVICES) {
        return call.returns(context.devices().size());
    }
    cl::thisThread().inFlight.collect();
    returnInfo(call.result, cl::InfoSubject::Context, parameter, cl::api.clGetContextInfo, context.handle());
}

RINDOW_METHOD(Context, getDevices)
{
    DeviceListObject::wrap(call.result, call.self<ContextObject>().context->devices());
}

RINDOW_METHOD(Context, getSupportedImageFormats)
{
    const cl::Context& context = *call.self<ContextObject>().context;
    const cl_mem_flags flags = call.next().size();
    const cl_mem_object_type type = call.next().uint32Or(CL_MEM_OBJECT_IMAGE2D);
    cl::checkMemoryFlags(flags, cl::bufferFlags | CL_MEM_KERNEL_READ_AND_WRITE);
    cl::require(context.devices(), cl::Feature::Images, cl::api.clGetSupportedImageFormats.name);
    std::vector<std::vector<cl_uint>> pairs;
    for (const cl_image_format& format :
         cl::supportedImageFormats(context.handle(), flags != 0 ? flags : CL_MEM_READ_WRITE, type)) {
        pairs.push_back({format.image_channel_order, format.image_channel_data_type});
    }
    call.returns(pairs);
}

RINDOW_METHOD(Context, getPoolStats)
{
    const cl::ContextMemory& memory = call.self<ContextObject>().context->memory;
    const cl::Pool::Counts& counts = memory.pool.counts();
    array_init(call.result);
    zend::Fields stats(call.result);
    stats.add("buffers", memory.pool.buffers());
    stats.add("bytes", counts.bytes);
    stats.add("limit", memory.poolLimit());
    stats.add("hits", counts.hits);
    stats.add("misses", counts.misses);
    stats.add("evictions", counts.evictions);
}

RINDOW_METHOD(Context, trimPool)
{
    const size_t keepBytes = call.next().size();
    call.returns(call.self<ContextObject>().context->memory.pool.trim(keepBytes));
}

void registerContext()
{
    ContextObject::install(register_class_Rindow_OpenCL_Context());
}

} // namespace rindow::classes
