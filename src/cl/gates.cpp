#include "cl/gates.hpp"

#include <algorithm>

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

} // namespace

void Gates::add(cl_event userEvent)
{
    gates_.emplace(userEvent, Gate{retain(userEvent), 1, {}});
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
    const cl_int status = awaited ? CL_INVALID_EVENT : CL_COMPLETE;
    // Left unset it would hang its queues, which is worth a second try.
    if (api.clSetUserEventStatus.attempt(gate, status) != CL_SUCCESS) {
        api.clSetUserEventStatus.attempt(gate, status);
    }
    try {
        forget(gate, awaited);
    } catch (const std::exception&) {
        // Only a watcher can have failed, and its stream then turns readable early.
        return;
    }
}

void Gates::forget(cl_event gate, bool failed)
{
    const auto settled = gates_.extract(gate);
    std::vector<HeldCommand> freed;
    for (auto command = commands_.begin(); command != commands_.end();) {
        Set& gates = command->second.gates;
        remove(gates, gate);
        if (gates.empty()) {
            freed.push_back(std::move(command->second));
            command = commands_.erase(command);
        } else {
            ++command;
        }
    }
    for (auto queue = queues_.begin(); queue != queues_.end();) {
        remove(queue->second.ofAnyCommand, gate);
        remove(queue->second.ofLaterCommands, gate);
        if (!queue->second.ofAnyCommand.empty()) {
            ++queue;
            continue;
        }
        if (failed) {
            // A failed command ends at once, so it no longer keeps later ones behind earlier ones.
            api.clFinish.attempt(queue->first);
        }
        queue = queues_.erase(queue);
    }
    for (const HeldCommand& command : freed) {
        for (const auto& completion : command.watchers) {
            Completion::holdUntilEnded(completion, command.event.get());
        }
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

void Gates::holdBack(Event command, cl_command_queue queue, Set gates, bool blocksLater)
{
    HeldQueue& held = queues_[queue];
    merge(held.ofAnyCommand, gates);
    if (blocksLater) {
        merge(held.ofLaterCommands, gates);
    }
    cl_event key = command.get();
    commands_.emplace(key, HeldCommand{std::move(command), std::move(gates), {}});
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
    fail(call, CL_INVALID_OPERATION,
         {"it would wait forever for a user event that is not set; call EventList::setStatus() first"});
}

} // namespace rindow::cl
