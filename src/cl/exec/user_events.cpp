#include "cl/exec/user_events.hpp"

#include "cl/core/query.hpp"
#include "cl/drivers/quirks.hpp"
#include "cl/runtime/thread_state.hpp"

#include <algorithm>
#include <unordered_set>

namespace rindow::cl {
namespace {

bool has(const Gates::Set& set, cl_event gate)
{
    return std::find(set.begin(), set.end(), gate) != set.end();
}

void merge(Gates::Set& into, const Gates::Set& more)
{
    for (cl_event gate : more) {
        if (!has(into, gate)) {
            into.push_back(gate);
        }
    }
}

void remove(Gates::Set& set, cl_event gate)
{
    set.erase(std::remove(set.begin(), set.end(), gate), set.end());
}

cl_int knownStatusOf(cl_event event) noexcept
{
    return queryOr<cl_int>(CL_QUEUED, api.clGetEventInfo, event, CL_EVENT_COMMAND_EXECUTION_STATUS);
}

// Left unset it would hang its queues, which is worth a second try.
void insistOnStatus(cl_event userEvent, cl_int status) noexcept
{
    if (api.clSetUserEventStatus.attempt(userEvent, status) != CL_SUCCESS) {
        api.clSetUserEventStatus.attempt(userEvent, status);
    }
}

template <class Commands>
bool canFail(const Commands& commands, cl_event gate)
{
    return std::all_of(commands.begin(), commands.end(), [gate](const auto& entry) {
        const auto& command = entry.second;
        return command.inOrder || !has(command.gates, gate) || survivesAnyFailure(command.queue);
    });
}

} // namespace

Event Gates::create(cl_context context, Driver driver)
{
    Event gate = adopt(api.clCreateUserEvent.create(context));
    Event held = retain(gate.get());
    if (driver == Driver::Pocl) {
        guard.addLatch(gate.get(), adopt(api.clCreateUserEvent.create(context)));
    }
    gates_.emplace(gate.get(), Gate{std::move(held), driver, 1, {}});
    return gate;
}

void Gates::addHolder(cl_event event) noexcept
{
    if (const auto gate = gates_.find(event); gate != gates_.end()) {
        ++gate->second.holders;
    }
}

void Gates::removeHolder(cl_event event) noexcept
{
    if (const auto gate = gates_.find(event); gate != gates_.end() && --gate->second.holders == 0) {
        abandon(event);
    }
}

void Gates::settle(cl_event gate, cl_int status)
{
    if (status < 0 && !canFail(commands_, gate)) {
        fail(api.clSetUserEventStatus.name, CL_INVALID_OPERATION,
             {"this driver cannot fail commands that wait in an out-of-order queue or for several events; "
              "set the event to CL_COMPLETE"});
    }
    if (status < 0) {
        prepareFailure(gate);
    }
    api.clSetUserEventStatus(gate, status);
    forget(gate, status < 0);
}

void Gates::failAll() noexcept
{
    while (!gates_.empty()) {
        abandon(gates_.begin()->first);
    }
}

void Gates::abandon(cl_event gate) noexcept
{
    // A failure may cost the whole context, so a gate that nothing waits for is just opened.
    const bool awaited = std::any_of(commands_.begin(), commands_.end(),
                                     [gate](const auto& command) { return has(command.second.gates, gate); });
    const bool fails = awaited && canFail(commands_, gate);
    if (fails) {
        prepareFailure(gate);
    }
    insistOnStatus(gate, fails ? CL_INVALID_EVENT : CL_COMPLETE);
    try {
        forget(gate, fails);
    } catch (const std::exception&) {
        // Only a watcher can have failed, and its stream then turns readable early.
        return;
    }
}

void Gates::prepareFailure(cl_event gate) noexcept
{
    for (const auto& [queue, held] : queues_) {
        if (has(held.ofAnyCommand, gate)) {
            guard.awaitWitnesses(queue);
        }
    }
}

void Gates::forget(cl_event gate, bool failed)
{
    const auto settled = gates_.extract(gate);
    const Driver driver = settled.mapped().driver;
    if (const Event latch = guard.takeLatch(gate)) {
        insistOnStatus(latch.get(), CL_COMPLETE);
    }
    // This wait returns at once. It is for NVIDIA, which frees released user events only in a wait or a launch.
    if (driver == Driver::Nvidia && knownStatusOf(gate) == CL_COMPLETE) {
        api.clWaitForEvents.attempt(1U, &gate);
    }
    std::vector<HeldCommand> freed;
    std::unordered_set<cl_command_queue> affected;
    queues_.clear();
    for (auto entry = commands_.begin(); entry != commands_.end();) {
        HeldCommand& command = entry->second;
        const bool waited = has(command.gates, gate);
        if (waited && (failed || command.doomed)) {
            affected.insert(command.queue);
            command.doomed = driver == Driver::Nvidia;
        }
        remove(command.gates, gate);
        if (command.gates.empty() || (waited && failed && knownStatusOf(entry->first) < 0)) {
            freed.push_back(std::move(command));
            entry = commands_.erase(entry);
        } else {
            noteInQueue(command);
            ++entry;
        }
    }
    for (cl_command_queue queue : affected) {
        restoreOrder(queue);
    }
    if (empty() && (failedOutOfTurn_ || (!affected.empty() && guard.keepsFailed()))) {
        thisThread().drainContexts();
        failedOutOfTurn_ = false;
        guard.releaseAll();
    }
    guard.prune(!empty());
    std::vector<std::pair<cl_event, Watchers>> watched;
    for (HeldCommand& command : freed) {
        watched.emplace_back(command.event.get(), std::move(command.watchers));
        if (failed) {
            guard.keepFailed(std::move(command.event));
        } else if (driver == Driver::Pocl && !empty()) {
            guard.keepAwaited(std::move(command.event));
        }
    }
    for (const auto& [event, watchers] : watched) {
        for (const auto& completion : watchers) {
            Completion::holdUntilEnded(completion, event);
        }
    }
}

// A failed command ends at once, so it no longer keeps later ones behind earlier ones.
void Gates::restoreOrder(cl_command_queue queue)
{
    if (!holdsBack(queue)) {
        api.clFinish.attempt(queue);
        return;
    }
    failedOutOfTurn_ = true;
    // Nothing will be queued that could overtake.
    if (queues_[queue].doomed) {
        return;
    }
    Set earlier;
    for (const auto& [event, command] : commands_) {
        if (command.queue == queue && command.inOrder) {
            earlier.push_back(event);
        }
    }
    const auto count = static_cast<cl_uint>(earlier.size());
    cl_event barrier = nullptr;
    if (count != 0 && api.clEnqueueBarrierWithWaitList.attempt(queue, count, earlier.data(), &barrier) == CL_SUCCESS) {
        holdBack(adopt(barrier), queue, queues_[queue].ofAnyCommand, Ordering::Barrier, true);
    }
}

void Gates::requireNotDoomed(const char* call, cl_command_queue queue, EventSpan waits) const
{
    const auto held = queues_.find(queue);
    const auto isDoomed = [this](cl_event event) {
        const auto command = commands_.find(event);
        return command != commands_.end() && command->second.doomed;
    };
    if ((held != queues_.end() && held->second.doomed) || std::any_of(waits.begin(), waits.end(), isDoomed)) {
        fail(call, CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST,
             {"it would follow a command that a user event has failed, and that still waits for another; "
              "set that user event first"});
    }
}

Gates::Set Gates::gatesOfNext(cl_command_queue queue, EventSpan waits, Ordering ordering, bool inOrder) const
{
    Set gates;
    if (const auto held = queues_.find(queue); held != queues_.end()) {
        const bool afterAll = inOrder || (ordering != Ordering::None && waits.size == 0);
        gates = afterAll ? held->second.ofAnyCommand : held->second.ofLaterCommands;
    }
    for (cl_event event : waits) {
        if (isGate(event)) {
            merge(gates, {event});
        } else if (const auto command = commands_.find(event); command != commands_.end()) {
            merge(gates, command->second.gates);
        }
    }
    return gates;
}

void Gates::holdBack(Event command, cl_command_queue queue, Set gates, Ordering ordering, bool inOrder)
{
    cl_event key = command.get();
    HeldCommand held{std::move(command), std::move(gates), queue, ordering, inOrder, false, {}};
    noteInQueue(held);
    commands_.emplace(key, std::move(held));
}

void Gates::noteInQueue(const HeldCommand& command)
{
    HeldQueue& held = queues_[command.queue];
    merge(held.ofAnyCommand, command.gates);
    held.doomed = held.doomed || command.doomed;
    if (command.ordering == Ordering::Barrier) {
        merge(held.ofLaterCommands, command.gates);
    }
}

void Gates::watch(const std::shared_ptr<Completion>& completion, cl_event event)
{
    if (const auto gate = gates_.find(event); gate != gates_.end()) {
        gate->second.watchers.push_back(completion);
    } else if (const auto command = commands_.find(event); command != commands_.end() && statusOf(event) >= 0) {
        command->second.watchers.push_back(completion);
    } else {
        Completion::holdUntilEnded(completion, event);
    }
}

void Gates::failEndlessWait(const char* call)
{
    if (isForkedChild()) {
        failUnavailable(call);
    }
    fail(call, CL_INVALID_OPERATION,
         {"it would wait forever for a user event that is not set; call EventList::setStatus() first"});
}

} // namespace rindow::cl
