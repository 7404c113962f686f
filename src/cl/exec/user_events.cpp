#include "cl/exec/user_events.hpp"

#include "cl/core/query.hpp"
#include "cl/drivers/finish.hpp"
#include "os/threads.hpp"

#include <algorithm>

namespace rindow::cl {
namespace {

bool canFail(const std::vector<const HeldCommand*>& commands)
{
    return std::all_of(commands.begin(), commands.end(), [](const HeldCommand* command) {
        return command->isInChain || !command->device->needs(Workaround::FailOnlyChains);
    });
}

// PoCL fails each command from within the failing of the one before, and a Fiber has little stack.
void withStackFor(size_t failingCommands, FunctionRef<void()> setStatus)
{
    constexpr size_t fewCommands = 32;
    constexpr size_t bytesPerCommand = 2048;
    if (failingCommands <= fewCommands || !os::runWithStack((failingCommands + 4096) * bytesPerCommand, setStatus)) {
        setStatus();
    }
}

} // namespace

Event UserEvents::create(const Context& context)
{
    Event event = adopt(api.clCreateUserEvent.create(context.handle()));
    unset_.emplace(event.get(), Unset{retain(event.get()), context.devices().front(), 1});
    held.addUserEvent(event.get());
    return event;
}

void UserEvents::addHolder(cl_event event) noexcept
{
    if (const auto found = unset_.find(event); found != unset_.end()) {
        ++found->second.holders;
    }
}

void UserEvents::removeHolder(cl_event event) noexcept
{
    if (const auto found = unset_.find(event); found != unset_.end() && --found->second.holders == 0) {
        abandon(event);
    }
}

void UserEvents::settle(cl_event event, cl_int status)
{
    const auto failing = status < 0 ? held.behind(event) : std::vector<const HeldCommand*>();
    if (!canFail(failing)) {
        fail(api.clSetUserEventStatus.name, CL_INVALID_OPERATION,
             {"this driver cannot fail commands that wait in an out-of-order queue or for several events; "
              "set the event to CL_COMPLETE"});
    }
    Queues affected = prepareFailure(failing);
    cl_int result = CL_SUCCESS;
    withStackFor(failing.size(), [&] { result = api.clSetUserEventStatus.attempt(event, status); });
    isForkedChild() ? failUnavailable(api.clSetUserEventStatus.name) : api.clSetUserEventStatus.check(result);
    forget(event, status < 0, std::move(affected));
}

void UserEvents::failAll() noexcept
{
    while (!unset_.empty()) {
        abandon(unset_.begin()->first);
    }
}

void UserEvents::abandon(cl_event event) noexcept
{
    // A failure may cost the whole context, so an event that nothing waits for just completes.
    const auto waiting = held.behind(event);
    const bool fails = !waiting.empty() && canFail(waiting);
    Queues affected = fails ? prepareFailure(waiting) : Queues();
    withStackFor(waiting.size(), [=] { insistOnStatus(event, fails ? CL_INVALID_EVENT : CL_COMPLETE); });
    try {
        forget(event, fails, std::move(affected));
    } catch (const std::exception&) {
        // Only a watcher can have failed, and its stream then turns readable early.
        return;
    }
}

UserEvents::Queues UserEvents::prepareFailure(const std::vector<const HeldCommand*>& commands) noexcept
{
    Queues queues;
    for (const HeldCommand* command : commands) {
        if (queues.try_emplace(command->queue, command->device).second) {
            guard.awaitWitnesses(command->queue);
        }
    }
    return queues;
}

void UserEvents::forget(cl_event event, bool failed, Queues affected)
{
    const Unset settled = std::move(unset_.extract(event).mapped());
    if (settled.device->needs(Workaround::WaitForUserEvents) && knownStatusOf(event) == CL_COMPLETE) {
        api.clWaitForEvents.attempt(1U, &event);
    }
    if (failed && settled.device->needs(Workaround::StatusFromWait)) {
        doubtCompletedEvents();
    }
    std::vector<HeldCommand> freed = failed ? held.takeFailed(event) : std::vector<HeldCommand>();
    for (HeldCommand& command : held.release(event)) {
        if (command.isDoomed) {
            affected.try_emplace(command.queue, command.device);
        }
        freed.push_back(std::move(command));
    }
    for (HeldCommand& command : freed) {
        command.latch.open();
    }
    for (const auto& [queue, device] : affected) {
        restoreOrder(queue, device);
    }
    if (empty() && (failedOutOfTurn_ || (!affected.empty() && guard.failedCount() != 0))) {
        releaseFailed();
    }
    guard.prune(!empty());
    std::vector<cl_event> letGo{event};
    for (HeldCommand& command : freed) {
        letGo.push_back(command.event.get());
        if (failed) {
            guard.keepFailed(std::move(command.event));
        } else if (command.device->needs(Workaround::GuardFailures) && !empty()) {
            guard.keepAwaited(std::move(command.event));
        }
    }
    // All are taken out first, so that none stays behind if the driver refuses one.
    std::vector<decltype(watchers_)::node_type> watched;
    for (cl_event each : letGo) {
        if (auto entry = watchers_.extract(each)) {
            watched.push_back(std::move(entry));
        }
    }
    for (const auto& entry : watched) {
        for (const auto& completion : entry.mapped()) {
            watch(completion, entry.key());
        }
    }
    // A few may stay until the next failure, which spares a wait for every queue.
    constexpr size_t manyFailed = 256;
    if (guard.failedCount() >= manyFailed && held.isEmpty()) {
        releaseFailed();
    }
}

void UserEvents::releaseFailed() noexcept
{
    allQueues_.finishAllQueues();
    failedOutOfTurn_ = false;
    guard.releaseAll();
}

// A failed command ends at once, so it no longer keeps later ones behind earlier ones.
void UserEvents::restoreOrder(cl_command_queue queue, const DevicePtr& device)
{
    if (!held.holds(queue)) {
        tryToFinish(*device, queue);
        if (device->needs(Workaround::RenewFailedQueues)) {
            allQueues_.renewQueue(queue);
        }
        return;
    }
    failedOutOfTurn_ = true;
    // Nothing will be queued that could overtake.
    if (held.hasDoomed(queue)) {
        return;
    }
    std::vector<cl_event> earlier;
    for (const HeldCommand* command : held.allIn(queue)) {
        if (command->isInChain) {
            earlier.push_back(command->event.get());
        }
    }
    const auto count = static_cast<cl_uint>(earlier.size());
    cl_event barrier = nullptr;
    if (count != 0 && api.clEnqueueBarrierWithWaitList.attempt(queue, count, earlier.data(), &barrier) == CL_SUCCESS) {
        held.add({adopt(barrier), {}, queue, device, Ordering::Barrier, true}, held.blockersOfNext(queue, {}, true));
    }
}

void UserEvents::requireNotDoomed(const char* call, cl_command_queue queue, EventSpan waits) const
{
    const auto isDoomed = [this](cl_event event) { return held.isDoomed(event); };
    if (held.hasDoomed(queue) || std::any_of(waits.begin(), waits.end(), isDoomed)) {
        fail(call, CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST,
             {"it would follow a command that a user event has failed, and that still waits for another; "
              "set that user event first"});
    }
}

void UserEvents::flush(cl_command_queue queue) const
{
    const HeldCommand* command = held.anyIn(queue);
    if (command == nullptr || !command->device->needs(Workaround::NoFlushWhileHeld)) {
        api.clFlush(queue);
    }
}

cl_int UserEvents::flushedStatusOf(cl_event event, cl_command_queue except) const
{
    const cl_int status = statusOf(event);
    if (status == CL_QUEUED) {
        // A queue is kept until its commands end, so this handle is alive.
        auto* queue = queryValue<cl_command_queue>(api.clGetEventInfo, event, CL_EVENT_COMMAND_QUEUE);
        if (queue != nullptr && queue != except) {
            flush(queue);
            // Oclgrind runs the command within the flush, and never calls back for one that has ended.
            return statusOf(event);
        }
    }
    return status;
}

void UserEvents::watch(const std::shared_ptr<Completion>& completion, cl_event event)
{
    if (held.holds(event) && statusOf(event) >= 0) {
        addWatcher(watchers_[event], completion);
    } else if (flushedStatusOf(event) > CL_COMPLETE) {
        Completion::holdUntilEnded(completion, event);
    }
}

void UserEvents::failEndlessWait(const char* call)
{
    if (isForkedChild()) {
        failUnavailable(call);
    }
    fail(call, CL_INVALID_OPERATION,
         {"it would wait forever for a user event that is not set; call EventList::setStatus() first"});
}

} // namespace rindow::cl
