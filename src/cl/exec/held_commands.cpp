#include "cl/exec/held_commands.hpp"

#include "cl/drivers/workarounds.hpp"

namespace rindow::cl {

HeldCommands::Node& HeldCommands::addNode(cl_event event, HeldCommand command)
{
    const auto place = nodes_.insert(nodes_.end(), Node{std::move(command), 0, {}, {}});
    place->place = place;
    return *(byEvent_[event] = &*place);
}

void HeldCommands::addUserEvent(cl_event event)
{
    addNode(event, {});
}

HeldCommands::Blockers HeldCommands::blockersOfNext(cl_command_queue queue, EventSpan waits, bool followsAll) const
{
    Blockers blockers;
    if (const auto held = queues_.find(queue); held != queues_.end()) {
        const auto& earlier = followsAll ? held->second.latest : held->second.latestBarriers;
        blockers.assign(earlier.begin(), earlier.end());
    }
    for (cl_event event : waits) {
        if (const auto node = byEvent_.find(event); node != byEvent_.end()) {
            blockers.push_back(node->second);
        }
    }
    return blockers;
}

void HeldCommands::add(HeldCommand command, const Blockers& blockers)
{
    cl_event event = command.event.get();
    Node& node = addNode(event, std::move(command));
    HeldQueue& queue = queues_[node.command.queue];
    node.blockers = blockers.size();
    for (Node* blocker : blockers) {
        blocker->followers.push_back(&node);
        queue.latest.erase(blocker);
    }
    queue.all.insert(&node);
    queue.latest.insert(&node);
    if (node.command.ordering == Ordering::Barrier) {
        queue.latestBarriers = {&node};
    }
}

bool HeldCommands::isDoomed(cl_event event) const
{
    const auto node = byEvent_.find(event);
    return node != byEvent_.end() && node->second->command.isDoomed;
}

bool HeldCommands::hasDoomed(cl_command_queue queue) const
{
    const auto held = queues_.find(queue);
    return held != queues_.end() && held->second.doomed != 0;
}

const HeldCommand* HeldCommands::anyIn(cl_command_queue queue) const
{
    return holds(queue) ? &(*queues_.at(queue).all.begin())->command : nullptr;
}

std::vector<const HeldCommand*> HeldCommands::allIn(cl_command_queue queue) const
{
    std::vector<const HeldCommand*> commands;
    for (const Node* node : queues_.at(queue).all) {
        commands.push_back(&node->command);
    }
    return commands;
}

std::vector<HeldCommands::Node*> HeldCommands::commandsBehind(cl_event userEvent) const
{
    std::vector<Node*> reached{byEvent_.at(userEvent)};
    std::unordered_set<Node*> seen;
    std::vector<Node*> commands;
    for (size_t next = 0; next < reached.size(); ++next) {
        for (Node* follower : reached[next]->followers) {
            if (seen.insert(follower).second) {
                reached.push_back(follower);
            }
        }
        if (reached[next]->command.event) {
            commands.push_back(reached[next]);
        }
    }
    return commands;
}

std::vector<const HeldCommand*> HeldCommands::behind(cl_event userEvent) const
{
    std::vector<const HeldCommand*> commands;
    for (const Node* node : commandsBehind(userEvent)) {
        commands.push_back(&node->command);
    }
    return commands;
}

HeldCommand HeldCommands::take(Node& node)
{
    byEvent_.erase(node.command.event.get());
    HeldQueue& queue = queues_.at(node.command.queue);
    queue.doomed -= node.command.isDoomed ? 1 : 0;
    for (auto* nodes : {&queue.all, &queue.latest, &queue.latestBarriers}) {
        nodes->erase(&node);
    }
    if (queue.all.empty()) {
        queues_.erase(node.command.queue);
    }
    return std::move(node.command);
}

std::vector<HeldCommand> HeldCommands::takeFailed(cl_event userEvent)
{
    std::vector<HeldCommand> failed;
    std::unordered_set<cl_command_queue> thinned;
    for (Node* node : commandsBehind(userEvent)) {
        HeldCommand& command = node->command;
        if (knownStatusOf(command.event.get()) < 0) {
            thinned.insert(command.queue);
            failed.push_back(take(*node));
        } else if (command.device->needs(Workaround::RefuseBehindFailure) && !std::exchange(command.isDoomed, true)) {
            ++queues_.at(command.queue).doomed;
        }
    }
    // The commands that stood for the earlier ones may be gone.
    for (cl_command_queue queue : thinned) {
        if (const auto held = queues_.find(queue); held != queues_.end()) {
            held->second.latest = held->second.all;
            for (Node* node : held->second.all) {
                if (node->command.ordering == Ordering::Barrier) {
                    held->second.latestBarriers.insert(node);
                }
            }
        }
    }
    return failed;
}

std::vector<HeldCommand> HeldCommands::release(cl_event userEvent)
{
    std::vector<HeldCommand> released;
    std::vector<Node*> unblocked{byEvent_.extract(userEvent).mapped()};
    for (size_t next = 0; next < unblocked.size(); ++next) {
        Node& node = *unblocked[next];
        for (Node* follower : node.followers) {
            if (--follower->blockers == 0) {
                unblocked.push_back(follower);
            }
        }
        if (node.command.event) {
            released.push_back(take(node));
        }
        nodes_.erase(node.place);
    }
    return released;
}

} // namespace rindow::cl
