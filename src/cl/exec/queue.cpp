#include "cl/exec/queue.hpp"

#include "cl/core/query.hpp"
#include "cl/drivers/quirks.hpp"
#include "cl/exec/trace.hpp"
#include "os/system.hpp"

namespace rindow::cl {
namespace {

// The command is queued and must be tracked, which is worth a second try.
Event retainQueued(cl_event event)
{
    return api.clRetainEvent.attempt(event) == CL_SUCCESS ? adopt(event) : retain(event);
}

// Intel's runtime may crash on a long list of events that have ended. One is left, since no list means all commands.
std::vector<cl_event> withoutEnded(EventSpan waits)
{
    if (waits.size <= 1) {
        return {waits.begin(), waits.end()};
    }
    std::vector<cl_event> pending;
    for (cl_event event : waits) {
        if (statusOf(event) != CL_COMPLETE) {
            pending.push_back(event);
        }
    }
    if (pending.empty()) {
        pending.push_back(waits.data[waits.size - 1]);
    }
    return pending;
}

} // namespace

Queue::Queue(ContextPtr context, DevicePtr device, cl_command_queue_properties properties, cl_uint size)
    : context_(std::move(context)), device_(std::move(device)), properties_(properties)
{
    const TraceSpan span(context_->thread, "create", "CommandQueue", {device_->name});
    const system::SignalsBlocked signals;
    if (isOnDevice()) {
        device_->require(Feature::DeviceQueues, api.clCreateCommandQueueWithProperties.name);
        const cl_queue_properties sizeKey = size != 0 ? CL_QUEUE_SIZE : 0;
        const cl_queue_properties list[] = {CL_QUEUE_PROPERTIES, properties, sizeKey, size, 0};
        handle_ = adopt(api.clCreateCommandQueueWithProperties.create(context_->handle(), device_->id, list));
    } else {
        const cl_command_queue_properties forTrace = context_->thread.tracer ? CL_QUEUE_PROFILING_ENABLE : 0;
        handle_ = adopt(api.clCreateCommandQueue.create(context_->handle(), device_->id, properties | forTrace));
    }
    context_->addQueue(*this);
}

Queue::~Queue()
{
    context_->retireQueue(*this, std::move(handle_));
}

void Queue::requireOnHost(const char* call) const
{
    if (isOnDevice()) {
        fail(call, CL_INVALID_COMMAND_QUEUE, {"a CL_QUEUE_ON_DEVICE queue takes commands from kernels only"});
    }
}

void Queue::requireUngated(const char* call) const
{
    requireOnHost(call);
    if (context_->thread.gates.holdsBack(handle())) {
        Gates::failEndlessWait(call);
    }
}

void Queue::flush() const
{
    requireOnHost(api.clFlush.name);
    flushUnlessEndless(handle());
}

void Queue::finish() const
{
    requireUngated(api.clFinish.name);
    api.clFinish(handle());
}

void Queue::checkWaits(const Submission& submission) const
{
    for (cl_uint index = 0; index < submission.waits.size; ++index) {
        cl_event event = submission.waits.data[index];
        if (queryValue<cl_context>(api.clGetEventInfo, event, CL_EVENT_CONTEXT) != context_->handle()) {
            refuse("wait_events", {"must hold events of the queue's context, but event ", index, " is of another"},
                   CL_INVALID_CONTEXT);
        }
        // A command behind a failed event may stay queued for ever.
        if (const cl_int status = flushedStatusOf(event, handle()); status < 0) {
            fail(submission.call, CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST,
                 {"event ", index, " of $wait_events has failed with status ", status});
        }
    }
}

void Queue::guardHeldCommand(EventSpan waits)
{
    Gates& gates = context_->thread.gates;
    if (!gates.holdsBack(handle())) {
        gates.guard.addWitness(handle());
    }
    for (cl_event event : waits) {
        if (!gates.holdsBack(event)) {
            gates.guard.keepAwaited(retain(event));
        }
    }
}

// The events to add to the wait list of a command that these gates hold back.
std::vector<cl_event> Queue::latchesFor(cl_command_queue handle, const Gates::Set& gates, bool followsAll)
{
    std::vector<cl_event> latches = context_->thread.gates.guard.latchesOf(gates);
    if (latches.empty() || !followsAll || isInOrder()) {
        return latches;
    }
    // A wait list would stop it from following all earlier commands, so the latches go into one more of those.
    cl_event marker = nullptr;
    api.clEnqueueMarkerWithWaitList(handle, static_cast<cl_uint>(latches.size()), latches.data(), &marker);
    context_->thread.gates.holdBack(adopt(marker), handle, gates, Ordering::Marker, false);
    return {};
}

Event Queue::submitTracked(const Submission& submission, Enqueue enqueue)
{
    ThreadState& thread = context_->thread;
    requireOnHost(submission.call);
    checkWaits(submission);
    thread.gates.requireNotDoomed(submission.call, handle(), submission.waits);
    const bool inOrder =
        isInOrder() || (thread.gates.holdsBack(handle()) && !canOvertake(device_->driver, submission.ordering));
    Gates::Set gates = thread.gates.gatesOfNext(handle(), submission.waits, submission.ordering, inOrder);
    if (submission.blocking && !gates.empty()) {
        Gates::failEndlessWait(submission.call);
    }

    const bool isPocl = device_->driver == Driver::Pocl;
    if (isPocl && !gates.empty()) {
        guardHeldCommand(submission.waits);
    }
    // A held marker may come to wait for a command that overtakes, so the guard needs its event.
    const bool needsGuard = isPocl && gates.empty() && thread.gates.holdsBack(handle());

    const int64_t queuedAt = thread.tracer ? Tracer::now() : 0;
    cl_event marker = nullptr;
    if (thread.tracer && submission.hasLeadIn && !thread.gates.holdsBack(handle())) {
        api.clEnqueueMarkerWithWaitList.attempt(handle(), 0U, nullptr, &marker);
    }
    Event leadIn = adopt(marker);
    cl_event raw = nullptr;
    const bool needsEvent = submission.wantsEvent || !gates.empty() || needsGuard || thread.tracer;
    std::vector<cl_event> waits = withoutEnded(submission.waits);
    for (cl_event latch : latchesFor(handle(), gates, submission.ordering != Ordering::None && waits.empty())) {
        waits.push_back(latch);
    }
    const auto waitCount = static_cast<cl_uint>(waits.size());
    const cl_event* waitList = waits.empty() ? nullptr : waits.data();
    // NVIDIA crashes when it fails a migration.
    if (submission.isHint && !gates.empty() && device_->driver == Driver::Nvidia) {
        api.clEnqueueMarkerWithWaitList(handle(), waitCount, waitList, &raw);
    } else {
        enqueue(waitCount, waitList, needsEvent ? &raw : nullptr);
    }
    Event event = adopt(raw);

    if (thread.tracer && event) {
        thread.tracer->addCommand(submission.label != nullptr ? submission.label : submission.call, *this, raw,
                                  queuedAt, std::move(leadIn));
    }
    if (needsGuard && event) {
        thread.gates.guard.keepAwaited(retainQueued(raw));
        thread.gates.guard.pruneAwaited();
    }
    if (!gates.empty()) {
        Event held = submission.wantsEvent ? retainQueued(raw) : std::exchange(event, {});
        // One that is no link of a plain chain counts as out of order, where the driver could not fail it.
        const size_t awaited = submission.waits.size + (thread.gates.holdsBack(handle()) ? 1 : 0);
        const bool chained = isInOrder() && (awaited <= 1 || survivesAnyFailure(handle()));
        thread.gates.holdBack(std::move(held), handle(), std::move(gates), submission.ordering, chained);
    }
    if (thread.isBetweenRequests()) {
        api.clFinish(handle());
    }
    return submission.wantsEvent ? std::move(event) : Event();
}

void Queue::addEndTo(Fence& fence, cl_command_queue handle) noexcept
{
    try {
        Gates& gates = context_->thread.gates;
        Gates::Set holding = gates.gatesOfNext(handle, {}, Ordering::Marker, isInOrder());
        const std::vector<cl_event> latches = latchesFor(handle, holding, true);
        cl_event raw = nullptr;
        api.clEnqueueMarkerWithWaitList(handle, static_cast<cl_uint>(latches.size()),
                                        latches.empty() ? nullptr : latches.data(), &raw);
        fence.add(std::make_shared<const Event>(adopt(raw)));
        if (!holding.empty()) {
            gates.holdBack(retainQueued(raw), handle, std::move(holding), Ordering::Marker, isInOrder());
        }
        flushUnlessEndless(handle);
    } catch (const std::exception&) {
        // Waiting here does as well as a marker, unless it could never end.
        if (context_->thread.gates.holdsBack(handle) || api.clFinish.attempt(handle) != CL_SUCCESS) {
            fence.makeEndless();
        }
    }
}

} // namespace rindow::cl
