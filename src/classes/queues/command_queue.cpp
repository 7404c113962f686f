#include "classes/queues/command_queue.hpp"

#include "cl/drivers/device_choice.hpp"
#include "cl/drivers/features.hpp"
#include "classes/common/classes.hpp"
#include "classes/common/info.hpp"
#include "classes/devices/device_list.hpp"

namespace rindow::classes {

#include "arginfo/CommandQueue_arginfo.h"

namespace {

cl::DevicePtr readDevice(const zend::Argument& argument, const cl::Context& context)
{
    if (argument.isObject()) {
        const cl::DevicePtr& device = argument.object<DeviceListObject>().devices.front();
        if (!cl::includes(context.devices(), *device)) {
            argument.refuse({"must start with a device of the context, which \"", device->name, "\" is not"},
                            CL_INVALID_DEVICE);
        }
        return device;
    }
    if (!argument.isNull() && argument.integer("Rindow\\OpenCL\\DeviceList|int|null") != 0) {
        argument.refuse({"must be a DeviceList, or 0 for the context's first device"}, CL_INVALID_DEVICE);
    }
    return context.devices().front();
}

cl_command_queue_properties readProperties(const zend::Argument& argument)
{
    constexpr cl_command_queue_properties outOfOrder = CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
    constexpr cl_command_queue_properties known =
        outOfOrder | CL_QUEUE_PROFILING_ENABLE | CL_QUEUE_ON_DEVICE | CL_QUEUE_ON_DEVICE_DEFAULT;
    const cl_command_queue_properties properties = argument.size();
    const auto lacks = [properties](cl_command_queue_properties given, cl_command_queue_properties needed) {
        return (properties & (given | needed)) == given;
    };
    if ((properties & ~known) != 0) {
        argument.refuse({"must be a mask of CL_QUEUE_* properties, but is ", properties});
    }
    if (lacks(CL_QUEUE_ON_DEVICE_DEFAULT, CL_QUEUE_ON_DEVICE) || lacks(CL_QUEUE_ON_DEVICE, outOfOrder)) {
        argument.refuse({"must hold CL_QUEUE_ON_DEVICE and CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE for a device queue"});
    }
    return properties;
}

// For the methods that CommandQueue::host() lacks.
const QueueObject& selfWithDevice(zend::Call& call)
{
    const auto& self = call.self<QueueObject>();
    self.queue->context();
    return self;
}

} // namespace

QueueObject::~QueueObject()
{
    if (queue) {
        queue->owner = nullptr;
        queue->publishedHandle = nullptr;
    }
}

void QueueObject::wrap(zval* target, const cl::QueuePtr& queue)
{
    if (queue->owner != nullptr) {
        ZVAL_OBJ_COPY(target, static_cast<zend_object*>(queue->owner));
        return;
    }
    if (!queue->hasDevice()) {
        // It has no context, and no signature for other extensions.
        QueueObject& self = create(target);
        self.queue = queue;
        queue->owner = self.object();
        self.constructed = true;
        return;
    }
    zend::Value context;
    ContextObject::wrap(context.get(), cl::servicesOf(queue->context()));
    create(target).attach(queue, Z_OBJ_P(context.get()));
}

void QueueObject::attach(cl::QueuePtr state, zend_object* context)
{
    contract().command_queue = state->handle();
    queue = std::move(state);
    queue->owner = object();
    queue->publishedHandle = &contract().command_queue;
    // Other extensions would enqueue on a device queue as on any other.
    contract().signature = queue->isOnDevice() ? 0 : PHP_RINDOW_OPENCL_COMMAND_QUEUE_SIGNATURE;
    joinContext(context);
}

void QueueObject::find(zval* target, cl::Context& context, cl_command_queue handle)
{
    if (const cl::Queue* queue = cl::servicesOf(context).queues.find(handle);
        queue != nullptr && queue->owner != nullptr) {
        ZVAL_OBJ_COPY(target, static_cast<zend_object*>(queue->owner));
    }
}

void QueueObject::describe(zend::Fields& fields)
{
    fields.add("device", queue->device()->name);
    fields.add("inOrder", queue->isInOrder());
    fields.add("profiling", (queue->properties() & CL_QUEUE_PROFILING_ENABLE) != 0);
    fields.add("onDevice", queue->isOnDevice());
}

RINDOW_METHOD(CommandQueue, __construct)
{
    auto& context = call.next().object<ContextObject>();
    cl::DevicePtr device = readDevice(call.next(), *context.context);
    const cl_command_queue_properties properties = readProperties(call.next());
    const zend::Argument size = call.next();
    const cl_uint bytes = size.uint32Or(0);
    if (bytes != 0 && (properties & CL_QUEUE_ON_DEVICE) == 0) {
        size.refuse({"must be null unless the queue is CL_QUEUE_ON_DEVICE"});
    }
    cl::thisThread().boundDroppedQueues();
    auto& self = call.unconstructed<QueueObject>();
    self.attach(context.context->queues.create(std::move(device), properties, bytes), context.object());
}

cl::QueuePtr sharedQueue()
{
    cl::ThreadState& thread = cl::thisThread();
    return thread.sharedQueue(*thread.persistentContext("default", lowerCase(cl::deviceWish(""))));
}

RINDOW_METHOD(CommandQueue, shared)
{
    QueueObject::wrap(call.result, sharedQueue());
}

RINDOW_METHOD(CommandQueue, host)
{
    QueueObject::wrap(call.result, cl::thisThread().hostQueue());
}

RINDOW_METHOD(CommandQueue, getContext)
{
    call.returns(selfWithDevice(call).contextObject);
}

RINDOW_METHOD(CommandQueue, getDevice)
{
    DeviceListObject::wrap(call.result, {selfWithDevice(call).queue->device()});
}

RINDOW_METHOD(CommandQueue, setHostLimit)
{
    const std::optional<size_t> elements = call.next().sizeOrNull();
    selfWithDevice(call).queue->hostElements = elements;
}

RINDOW_METHOD(CommandQueue, flush)
{
    call.self<QueueObject>().queue->flush();
}

void finishAndRaise(cl::Queue& queue)
{
    cl::FaultLog& faults = cl::thisThread().faults;
    faults.close(queue);
    queue.finish();
    faults.raiseFor(queue);
    queue.work().inFlight.collect();
}

RINDOW_METHOD(CommandQueue, finish)
{
    finishAndRaise(*call.self<QueueObject>().queue);
}

RINDOW_METHOD(CommandQueue, getInfo)
{
    const auto& self = selfWithDevice(call);
    const cl::Queue& queue = *self.queue;
    const auto& getter = cl::api.clGetCommandQueueInfo;
    switch (const zend_long parameter = call.next().integer()) {
    case CL_QUEUE_CONTEXT:
        return call.returns(self.contextObject);
    case CL_QUEUE_DEVICE:
        return DeviceListObject::wrap(call.result, {queue.device()});
    case CL_QUEUE_PROPERTIES:
        return call.returns(std::vector{queue.properties()});
    case CL_QUEUE_DEVICE_DEFAULT:
        if (cl::supports(*queue.device(), cl::Feature::DeviceQueues)) {
            cl_command_queue found = nullptr;
            const cl_int status = getter.attempt(queue.handle(), cl_command_queue_info{CL_QUEUE_DEVICE_DEFAULT},
                                                 sizeof(cl_command_queue), &found, nullptr);
            // Intel's runtime refuses the query while there is no default queue.
            getter.check(status == CL_INVALID_VALUE ? CL_SUCCESS : status);
            QueueObject::find(call.result, queue.context(), found);
        }
        return;
    case CL_QUEUE_SIZE:
        if (!queue.isOnDevice()) {
            cl::fail(getter.name, CL_INVALID_COMMAND_QUEUE, {"only a CL_QUEUE_ON_DEVICE queue has a size"});
        }
        [[fallthrough]];
    default:
        return returnInfo(call.result, cl::InfoSubject::Queue, parameter, getter, queue.handle());
    }
}

RINDOW_METHOD(CommandQueue, makeDefault)
{
    const cl::Queue& queue = *selfWithDevice(call).queue;
    const auto& setDefault = cl::api.clSetDefaultDeviceCommandQueue;
    cl::require(*queue.device(), cl::Feature::DefaultDeviceQueues, setDefault.name);
    if (!queue.isOnDevice()) {
        cl::fail(setDefault.name, CL_INVALID_DEVICE_QUEUE);
    }
    setDefault(queue.context().handle(), queue.device()->id, queue.handle());
}

void registerCommandQueue()
{
    QueueObject::install(register_class_Rindow_OpenCL_CommandQueue());
}

} // namespace rindow::classes
