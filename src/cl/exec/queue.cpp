#include "cl/exec/queue.hpp"

#include "cl/core/query.hpp"
#include "cl/drivers/features.hpp"
#include "cl/drivers/finish.hpp"
#include "os/threads.hpp"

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

Queue::Queue(ContextPtr context, ThreadWork& work, DevicePtr device, cl_command_queue_properties properties,
             cl_uint size)
    : context_(std::move(context)), work_(work), device_(std::move(device)), properties_(properties)
{
    const TraceSpan span(work_.tracer, "create", "CommandQueue", {device_->name});
    if (!isOnDevice()) {
        if (work_.tracer) {
            open();
        }
        return;
    }
    require(*device_, Feature::DeviceQueues, api.clCreateCommandQueueWithProperties.name);
    const os::SignalsBlocked signals;
    const cl_queue_properties sizeKey = size != 0 ? CL_QUEUE_SIZE : 0;
    const cl_queue_properties list[] = {CL_QUEUE_PROPERTIES, properties, sizeKey, size, 0};
    handle_ = adopt(api.clCreateCommandQueueWithProperties.create(context_->handle(), device_->id, list));
}

Queue::Queue(ThreadWork& work)
    : hostElements(SIZE_MAX), work_(work), device_(std::make_shared<Device>()), properties_(0)
{
}

Context& Queue::failWithoutDevice()
{
    fail("Using CommandQueue::host()", CL_INVALID_COMMAND_QUEUE,
         {"this needs a device, and that queue has none; use CommandQueue::shared(), and to() for an array"});
}

cl_command_queue Queue::open() const
{
    cl_context owner = context().handle();
    const os::SignalsBlocked signals;
    const cl_command_queue_properties forTrace = work_.tracer ? CL_QUEUE_PROFILING_ENABLE : 0;
    handle_ = adopt(api.clCreateCommandQueue.create(owner, device_->id, properties_ | forTrace));
    if (publishedHandle != nullptr) {
        *publishedHandle = handle_.get();
    }
    return handle_.get();
}

void Queue::requireOnHost(const char* call) const
{
    if (isOnDevice()) {
        fail(call, CL_INVALID_COMMAND_QUEUE, {"a CL_QUEUE_ON_DEVICE queue takes commands from kernels only"});
    }
}

void Queue::requireNotHeld(const char* call) const
{
    requireOnHost(call);
    if (isHeld()) {
        UserEvents::failEndlessWait(call);
    }
}

void Queue::flush() const
{
    requireOnHost(api.clFlush.name);
    if (handle_) {
        work_.userEvents.flush(handle());
    }
}

void Queue::finish() const
{
    requireNotHeld(api.clFinish.name);
    if (handle_) {
        finishQueue(*device_, handle());
    }
}

void Queue::endWindow() noexcept
{
    // Only this thread can set a user event, so it must not wait behind one. Between requests no command is pending.
    if (isHeld() || !mayHaveCommands() || work_.isBetweenRequests) {
        return;
    }
    Fence end;
    addEndTo(end);
    throttle_.awaitPrevious(std::move(end));
}

void Queue::checkWaits(const Submission& submission) const
{
    for (cl_uint index = 0; index < submission.waits.size; ++index) {
        cl_event event = submission.waits.data[index];
        if (queryValue<cl_context>(api.clGetEventInfo, event, CL_EVENT_CONTEXT) != context().handle()) {
            refuse("wait_events", {"must hold events of the queue's context, but event ", index, " is of another"},
                   CL_INVALID_CONTEXT);
        }
        // A command behind a failed event may stay queued for ever.
        if (const cl_int status = work_.userEvents.flushedStatusOf(event, handle()); status < 0) {
            fail(submission.call, CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST,
                 {"event ", index, " of $wait_events has failed with status ", status});
        }
    }
}

// Whether a command waits for every earlier one, as far as those are held back.
bool Queue::followsAll(const Submission& submission) const
{
    return isInOrder() || (submission.ordering != Ordering::None && submission.waits.size == 0) ||
           device_->needs(Workaround::QueuesKeepOrder) ||
           (submission.ordering == Ordering::Marker && device_->needs(Workaround::MarkersFollowAll));
}

void Queue::guardHeldCommand(EventSpan waits)
{
    UserEvents& userEvents = work_.userEvents;
    if (!isHeld()) {
        userEvents.guard.addWitness(handle());
    }
    for (cl_event event : waits) {
        if (!userEvents.held.holds(event)) {
            userEvents.guard.keepAwaited(retain(event));
        }
    }
}

// Makes the next command wait for a latch, if it needs one.
Latch Queue::addLatch(std::vector<cl_event>& waits, const HeldCommands::Blockers& blockers, Ordering ordering)
{
    if (blockers.empty() || !device_->needs(Workaround::GuardFailures)) {
        return {};
    }
    Latch latch(context_->handle());
    cl_event latchEvent = latch.event();
    if (isInOrder() || ordering == Ordering::None || !waits.empty()) {
        waits.push_back(latchEvent);
        return latch;
    }
    // A wait list would stop it from following all earlier commands, so the latch goes into one more of those.
    cl_event marker = nullptr;
    api.clEnqueueMarkerWithWaitList(handle(), 1U, &latchEvent, &marker);
    work_.userEvents.held.add({adopt(marker), std::move(latch), handle(), device_, Ordering::Marker}, blockers);
    return {};
}

Event Queue::submitTracked(const Submission& submission, Enqueue enqueue)
{
    UserEvents& userEvents = work_.userEvents;
    requireOnHost(submission.call);
    checkWaits(submission);
    userEvents.requireNotDoomed(submission.call, handle(), submission.waits);
    const auto blockers = userEvents.held.blockersOfNext(handle(), submission.waits, followsAll(submission));
    const bool willBeHeld = !blockers.empty();
    if (submission.blocking && willBeHeld) {
        UserEvents::failEndlessWait(submission.call);
    }

    const bool isGuarded = device_->needs(Workaround::GuardFailures);
    if (isGuarded && willBeHeld) {
        guardHeldCommand(submission.waits);
    }
    // A held marker may come to wait for a command that overtakes, so the guard needs its event.
    const bool overtakes = isGuarded && !willBeHeld && isHeld();

    const int64_t queuedAt = work_.tracer ? Tracer::now() : 0;
    cl_event marker = nullptr;
    if (work_.tracer && submission.hasLeadIn && !isHeld()) {
        api.clEnqueueMarkerWithWaitList.attempt(handle(), 0U, nullptr, &marker);
    }
    Event leadIn = adopt(marker);
    cl_event raw = nullptr;
    const bool needsEvent = submission.wantsEvent || willBeHeld || overtakes || work_.tracer;
    std::vector<cl_event> waits = withoutEnded(submission.waits);
    Latch latch = addLatch(waits, blockers, submission.ordering);
    const EventSpan waitList = EventSpan::of(waits);
    if (submission.isHint && willBeHeld && device_->needs(Workaround::NoHeldMigration)) {
        api.clEnqueueMarkerWithWaitList(handle(), waitList.size, waitList.data, &raw);
    } else {
        enqueue(waitList.size, waitList.data, needsEvent ? &raw : nullptr);
    }
    Event event = adopt(raw);

    if (work_.tracer && event) {
        work_.tracer->addCommand(submission.label != nullptr ? submission.label : submission.call, handle(), *device_,
                                 raw, queuedAt, std::move(leadIn));
    }
    if (overtakes && event) {
        userEvents.guard.keepAwaited(retainQueued(raw));
        userEvents.guard.pruneAwaited();
    }
    if (willBeHeld) {
        Event kept = submission.wantsEvent ? retainQueued(raw) : std::exchange(event, {});
        const size_t awaited = submission.waits.size + (isHeld() ? 1 : 0);
        const bool isInChain = isInOrder() && (awaited <= 1 || !device_->needs(Workaround::FailOnlyChains));
        userEvents.held.add({std::move(kept), std::move(latch), handle(), device_, submission.ordering, isInChain},
                            blockers);
    }
    if (work_.isBetweenRequests) {
        finishQueue(*device_, handle());
    }
    return submission.wantsEvent ? std::move(event) : Event();
}

void Queue::addEndTo(Fence& fence) noexcept
{
    try {
        HeldCommands& held = work_.userEvents.held;
        const auto blockers = held.blockersOfNext(handle(), {}, true);
        std::vector<cl_event> waits;
        Latch latch = addLatch(waits, blockers, Ordering::Marker);
        const EventSpan waitList = EventSpan::of(waits);
        cl_event raw = nullptr;
        api.clEnqueueMarkerWithWaitList(handle(), waitList.size, waitList.data, &raw);
        fence.add(std::make_shared<const Event>(adopt(raw)));
        if (!blockers.empty()) {
            held.add({retainQueued(raw), std::move(latch), handle(), device_, Ordering::Marker, isInOrder()}, blockers);
        }
        work_.userEvents.flush(handle());
    } catch (const std::exception&) {
        // Waiting here does as well as a marker, unless it could never end.
        if (isHeld() || tryToFinish(*device_, handle()) != CL_SUCCESS) {
            fence.makeEndless();
        }
    }
}

} // namespace rindow::cl
