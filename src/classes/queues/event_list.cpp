#include "classes/queues/event_list.hpp"

#include "array/graph/host_copy.hpp"
#include "cl/drivers/features.hpp"
#include "classes/common/classes.hpp"
#include "classes/common/info.hpp"
#include "classes/queues/command_queue.hpp"
#include "zend/stream.hpp"

namespace rindow::classes {

#include "arginfo/EventList_arginfo.h"

namespace {

// Copying a list into itself doubles it, and drivers count references in an int.
constexpr size_t maxEvents = size_t{1} << 26U;

cl_event readEvent(const zend::Argument& argument, EventListObject& list)
{
    const zend_long index = argument.integerOr(0);
    const cl::EventSpan events = list.events();
    return events.data[argument.checkIndex(index, events.size)];
}

cl_command_queue queueOf(cl_event event)
{
    return cl::queryValue<cl_command_queue>(cl::api.clGetEventInfo, event, CL_EVENT_COMMAND_QUEUE);
}

// Null if it has been dropped.
cl::ContextServices* contextOf(cl_event event)
{
    auto* handle = cl::queryValue<cl_context>(cl::api.clGetEventInfo, event, CL_EVENT_CONTEXT);
    for (cl::ContextServices* context : cl::thisThread().contexts) {
        if (context->handle() == handle) {
            return context;
        }
    }
    return nullptr;
}

// Tracing turns profiling on in every queue, which must not show.
bool isProfiledUnasked(cl_event event)
{
    const cl::ContextServices* context = contextOf(event);
    const cl::Queue* queue = context != nullptr ? context->queues.find(queueOf(event)) : nullptr;
    return queue != nullptr && (queue->properties() & CL_QUEUE_PROFILING_ENABLE) == 0;
}

std::string statusName(cl_int status)
{
    constexpr const char* names[] = {"complete", "running", "submitted", "queued"};
    return status >= CL_COMPLETE && status <= CL_QUEUED ? names[status] : join({"failed (", status, ")"});
}

int completionResource = 0;

void cancelCompletion(zend_resource* resource)
{
    const std::unique_ptr<std::weak_ptr<cl::Completion>> link(
        static_cast<std::weak_ptr<cl::Completion>*>(resource->ptr));
    if (const auto completion = link->lock()) {
        completion->cancel();
    }
}

// A stream destroys its wrapper data when it is closed.
void cancelWhenClosed(zval* resource, const std::shared_ptr<cl::Completion>& completion)
{
    auto* stream = static_cast<php_stream*>(Z_RES_VAL_P(resource));
    ZVAL_RES(&stream->wrapperdata, zend_register_resource(new std::weak_ptr(completion), completionResource));
}

} // namespace

void EventListObject::reserveMore(size_t count)
{
    auto& list = contract();
    if (list.num + count > maxEvents) {
        cl::refuse("events", {"must not make a list longer than ", maxEvents, " events"});
    }
    if (count != 0) {
        list.events = static_cast<cl_event*>(erealloc(list.events, (list.num + count) * sizeof(cl_event)));
    }
}

void EventListObject::append(cl::Event event)
{
    reserveMore(1);
    contract().events[contract().num++] = event.detach();
}

void EventListObject::clear() noexcept
{
    cl::UserEvents& userEvents = cl::thisThread().userEvents;
    for (cl_event event : events()) {
        userEvents.removeHolder(event);
        cl::release(event);
    }
    contract().num = 0;
    if (cl_event* array = std::exchange(contract().events, nullptr)) {
        efree(array);
    }
}

void EventListObject::describe(zend::Fields& fields)
{
    std::vector<std::string> statuses;
    for (cl_event event : events()) {
        statuses.push_back(cl::thisThread().userEvents.isUnset(event) ? "unset user event"
                                                                      : statusName(cl::statusOf(event)));
    }
    fields.add("events", statuses);
}

RINDOW_METHOD(EventList, __construct)
{
    auto* context = call.next().objectOrNull<ContextObject>();
    auto& self = call.unconstructed<EventListObject>();
    if (context != nullptr) {
        array::HostPages::writeBackAll();
        self.reserveMore(1);
        self.append(context->context->queues.createUserEvent());
        self.contextObject = zend::Value(context->object());
    }
    self.contract().signature = PHP_RINDOW_OPENCL_EVENT_LIST_SIGNATURE;
    self.constructed = true;
}

RINDOW_METHOD(EventList, count)
{
    call.returns(call.self<EventListObject>().events().size);
}

RINDOW_METHOD(EventList, wait)
{
    const cl::EventSpan events = call.self<EventListObject>().events();
    const char* waitCall = cl::api.clWaitForEvents.name;
    if (events.size == 0) {
        cl::fail(waitCall, CL_INVALID_VALUE, {"the EventList is empty"});
    }
    cl::ThreadState& thread = cl::thisThread();
    for (cl_event event : events) {
        if (thread.userEvents.held.holds(event) && cl::statusOf(event) >= 0) {
            cl::UserEvents::failEndlessWait(waitCall);
        }
    }
    cl::waitFor(events);
    thread.faults.raiseFor(events);
    thread.inFlight.collect();
}

RINDOW_METHOD(EventList, move)
{
    auto& self = call.self<EventListObject>();
    auto& other = call.next().object<EventListObject>();
    if (&other == &self) {
        return;
    }
    self.reserveMore(other.events().size);
    for (cl_event event : other.events()) {
        self.contract().events[self.contract().num++] = event;
    }
    other.contract().num = 0;
    other.clear();
}

RINDOW_METHOD(EventList, copy)
{
    auto& self = call.self<EventListObject>();
    auto& other = call.next().object<EventListObject>();
    self.reserveMore(other.events().size);
    // All are retained before any is added, so that a failure leaves the list as it was.
    std::vector<cl::Event> copies;
    for (cl_event event : other.events()) {
        copies.push_back(cl::retain(event));
    }
    cl::UserEvents& userEvents = cl::thisThread().userEvents;
    for (cl::Event& event : copies) {
        userEvents.addHolder(event.get());
        self.contract().events[self.contract().num++] = event.detach();
    }
}

RINDOW_METHOD(EventList, clear)
{
    call.self<EventListObject>().clear();
}

RINDOW_METHOD(EventList, setStatus)
{
    const zend::Argument argument = call.next();
    const zend_long status = argument.integer();
    cl_event event = readEvent(call.next(), call.self<EventListObject>());
    if (status > CL_COMPLETE || status < INT32_MIN) {
        argument.refuse({"must be CL_COMPLETE or a negative 32-bit error code, but is ", status});
    }
    cl::UserEvents& userEvents = cl::thisThread().userEvents;
    if (!userEvents.isUnset(event)) {
        const bool isUserEvent =
            cl::queryValue<cl_uint>(cl::api.clGetEventInfo, event, CL_EVENT_COMMAND_TYPE) == CL_COMMAND_USER;
        cl::fail(
            cl::api.clSetUserEventStatus.name, isUserEvent ? CL_INVALID_OPERATION : CL_INVALID_EVENT,
            {isUserEvent ? "the user event has been set already" : "the event is that of a command, not a user event"});
    }
    userEvents.settle(event, static_cast<cl_int>(status));
}

RINDOW_METHOD(EventList, isComplete)
{
    bool complete = true;
    for (cl_event event : call.self<EventListObject>().events()) {
        complete = cl::thisThread().userEvents.flushedStatusOf(event) <= CL_COMPLETE && complete;
    }
    call.returns(complete);
}

RINDOW_METHOD(EventList, getInfo)
{
    const zend_long parameter = call.next().integer();
    cl_event event = readEvent(call.next(), call.self<EventListObject>());
    if (parameter == CL_EVENT_COMMAND_EXECUTION_STATUS) {
        return call.returns(cl::statusOf(event));
    }
    if (parameter != CL_EVENT_CONTEXT && parameter != CL_EVENT_COMMAND_QUEUE) {
        return returnInfo(call.result, cl::InfoSubject::Event, parameter, cl::api.clGetEventInfo, event);
    }
    cl::ContextServices* context = contextOf(event);
    if (context != nullptr && parameter == CL_EVENT_CONTEXT) {
        ContextObject::wrap(call.result, *context);
    } else if (context != nullptr) {
        QueueObject::find(call.result, *context, queueOf(event));
    }
}

RINDOW_METHOD(EventList, getProfilingInfo)
{
    const zend_long parameter = call.next().integer();
    cl_event event = readEvent(call.next(), call.self<EventListObject>());
    requireInfoType(cl::InfoSubject::Profiling, parameter);
    if (const cl::ContextServices* context = contextOf(event)) {
        cl::require(context->devices(), cl::Feature::Profiling, cl::api.clGetEventProfilingInfo.name);
    }
    // Not every driver refuses for a command that has not run.
    if (cl::statusOf(event) != CL_COMPLETE || isProfiledUnasked(event)) {
        cl::fail(cl::api.clGetEventProfilingInfo.name, CL_PROFILING_INFO_NOT_AVAILABLE);
    }
    returnInfo(call.result, cl::InfoSubject::Profiling, parameter, cl::api.clGetEventProfilingInfo, event);
}

RINDOW_METHOD(EventList, stream)
{
    auto& self = call.self<EventListObject>();
    const os::SocketPair sockets = os::openSocketPair();
    const auto completion = std::make_shared<cl::Completion>(sockets.writer);
    if (!zend::openSocketStream(call.result, sockets.reader)) {
        os::closeSocket(sockets.reader);
        zend::raise(spl_ce_RuntimeException, {"PHP could not open a stream on the socket"});
    }
    cancelWhenClosed(call.result, completion);
    for (cl_event event : self.events()) {
        cl::thisThread().userEvents.watch(completion, event);
    }
}

void registerEventList()
{
    completionResource = zend_register_list_destructors_ex(cancelCompletion, nullptr, "OpenCL events",
                                                           EG(current_module)->module_number);
    EventListObject::install(register_class_Rindow_OpenCL_EventList(zend_ce_countable));
}

} // namespace rindow::classes
