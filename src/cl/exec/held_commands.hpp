#pragma once

#include "cl/core/device.hpp"
#include "cl/drivers/failure_guard.hpp"
#include "cl/exec/events.hpp"

#include <list>
#include <unordered_map>
#include <unordered_set>

namespace rindow::cl {

// How a command is ordered in an out-of-order queue.
enum class Ordering { None, Marker, Barrier };

struct HeldCommand {
    // PoCL aborts when it fails a command whose event nobody holds.
    Event event;
    Latch latch;
    cl_command_queue queue = nullptr;
    DevicePtr device;
    Ordering ordering = Ordering::None;
    // Whether it is of an in-order queue, and the driver can fail it there.
    bool isInChain = false;
    // A user event has failed it, but the driver acts on that only once its other ones are set too.
    bool isDoomed = false;
};

// Which commands wait for which unset user events, directly or through other commands. Each command knows only its
// direct predecessors, so that setting an event costs no more than the commands that it lets go.
class HeldCommands {
    struct Node;

public:
    // What a command directly waits for. It is valid until a user event is released.
    using Blockers = std::vector<Node*>;

    void addUserEvent(cl_event event);
    // `followsAll` says whether the command waits for every earlier one of its queue, or only for the barriers.
    Blockers blockersOfNext(cl_command_queue queue, EventSpan waits, bool followsAll) const;
    void add(HeldCommand command, const Blockers& blockers);

    // Whether no command, not even a failed one, waits for an unset user event.
    bool isEmpty() const { return queues_.empty() && nodes_.size() == byEvent_.size(); }
    // True of an unset user event, and of a command that waits for one.
    bool holds(cl_event event) const { return byEvent_.count(event) != 0; }
    bool holds(cl_command_queue queue) const { return !queues_.empty() && queues_.count(queue) != 0; }
    bool isDoomed(cl_event event) const;
    bool hasDoomed(cl_command_queue queue) const;
    // Null unless the queue is held.
    const HeldCommand* anyIn(cl_command_queue queue) const;
    std::vector<const HeldCommand*> allIn(cl_command_queue queue) const;
    std::vector<const HeldCommand*> behind(cl_event userEvent) const;

    // For after a user event has failed: returns the commands that the driver has failed with it.
    std::vector<HeldCommand> takeFailed(cl_event userEvent);
    // Forgets a user event, and returns the commands that now wait for none.
    std::vector<HeldCommand> release(cl_event userEvent);

private:
    // Without an event in its command it is a user event, or a failed command that still links others.
    struct Node {
        HeldCommand command;
        size_t blockers = 0;
        std::vector<Node*> followers;
        std::list<Node>::iterator place;
    };
    struct HeldQueue {
        std::unordered_set<Node*> all;
        // Every other one comes before one of these.
        std::unordered_set<Node*> latest;
        std::unordered_set<Node*> latestBarriers;
        size_t doomed = 0;
    };

    Node& addNode(cl_event event, HeldCommand command);
    std::vector<Node*> commandsBehind(cl_event userEvent) const;
    HeldCommand take(Node& node);

    std::list<Node> nodes_;
    std::unordered_map<cl_event, Node*> byEvent_;
    std::unordered_map<cl_command_queue, HeldQueue> queues_;
};

} // namespace rindow::cl
