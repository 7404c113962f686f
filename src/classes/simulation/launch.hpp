#pragma once

#include "classes/simulation/collective.hpp"
#include "classes/simulation/error_handler.hpp"
#include "classes/simulation/item_fiber.hpp"
#include "classes/simulation/new_keys.hpp"

#include <deque>

namespace rindow::classes::simulation {

// One call of simulate(). It runs a group at a time, and each item of it in turn up to the next barrier.
// Even without barriers the items get a Fiber, so that none can suspend the caller's Fiber with a launch half done.
class Launch {
public:
    Launch(zval* closure, const cl::Grid& grid, const zend::Argument& args);

    void run(zval* result);

    // That of the item whose turn it is; null if there is none.
    static Launch* running();
    // These throw for the running method if there is none, or if it has no $local.
    static Launch& required();
    static Launch& requiredWithGroups();

    // The rest is for the item whose turn it is.
    const WorkItem& item() const { return lane_->item; }
    void runItemsInFiber();
    // Waits for the group. If the launch fails meanwhile, it returns with an exception pending.
    Number meet(Collective collective, Number value);
    void checkForNewKey() { newKeys_.checkRunningLine(item()); }
    // The one from before the outermost launch; it may be null.
    ErrorHandler* usersErrorHandler();

private:
    // Where an item ended its turn.
    struct Stop {
        // Empty at the end of the closure.
        std::optional<Collective> collective;
        SourceLine line;
        // A hash of the calls that led there.
        size_t callPath = 0;
    };
    // Runs one item after another. A group needs one for each item that waits.
    struct Lane {
        enum class State : uint8_t { Ready, Running, Stopped };

        explicit Lane(const WorkItem& first) : item(first) {}

        WorkItem item;
        State state = State::Ready;
        Stop stop;
        Number value;
        ItemFiber fiber;
    };
    class Turn;

    void runGroups();
    void runGroup(const cl::Triple& group);
    Lane& startItem(size_t lane, const WorkItem& item);
    void requireRoomForGroup() const;
    void giveTurn(Lane& lane, Lane::State state);
    void callClosure();
    void requireSameStop(const WorkItem& first, const Stop& expected, const Lane& lane) const;
    void releaseBarrier(Collective collective, size_t waiting);
    void unwindItems();

    const cl::Grid& grid_;
    zend_fcall_info_cache closure_;
    std::vector<Parameter> parameters_;
    // Borrowed from the parameters.
    std::vector<zval> arguments_;
    NewKeyWatch newKeys_;
    // Ours between the turns, and the caller's during them.
    ErrorHandler idleHandler_;
    zend::Value fiberBody_;
    // PHP forbids it in a signal handler, and before 8.4 in a destructor.
    const bool canSwitchFibers_ = !zend_fiber_switch_blocked();
    std::deque<Lane> lanes_;
    Lane* lane_ = nullptr;
    // Whose item has called simulate().
    Launch* outer_ = nullptr;
};

} // namespace rindow::classes::simulation
