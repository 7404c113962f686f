#include "classes/simulation/launch.hpp"

#include "classes/simulation/callbacks.hpp"

namespace rindow::classes::simulation {
namespace {

thread_local Launch* runningLaunch = nullptr;

zend_fcall_info_cache resolveClosure(zval* closure)
{
    zend_fcall_info_cache target{};
    Z_OBJ_HT_P(closure)->get_closure(Z_OBJ_P(closure), &target.called_scope, &target.function_handler, &target.object,
                                     false);
    const zend_function* function = target.function_handler;
    if (function->type != ZEND_USER_FUNCTION) {
        zend::raise(spl_ce_LogicException, {"A kernel must be written in PHP: call the built-in from a closure"});
    }
    if ((function->common.fn_flags & ZEND_ACC_GENERATOR) != 0) {
        SourceLine{function->op_array.filename, function->op_array.line_start}.raise(spl_ce_LogicException,
                                                                                     {"A kernel must not yield"});
    }
    return target;
}

// A barrier in a helper is another barrier for each place that calls the helper.
size_t hashCallPath()
{
    size_t hash = 0;
    for (const zend_execute_data* frame = EG(current_execute_data); frame != EG(active_fiber)->stack_bottom;
         frame = frame->prev_execute_data) {
        if (frame->func != nullptr && ZEND_USER_CODE(frame->func->type)) {
            hash = hash * 1000003 + reinterpret_cast<uintptr_t>(frame->opline);
        }
    }
    return hash;
}

} // namespace

// All that a launch changes outside itself, for as long as an item runs.
class Launch::Turn {
public:
    Turn(Launch& launch, Lane& lane) : launch_(launch)
    {
        launch.lane_ = &lane;
        launch.outer_ = std::exchange(runningLaunch, &launch);
        launch.idleHandler_.swapWithEngine();
    }
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn()
    {
        launch_.idleHandler_.swapWithEngine();
        runningLaunch = launch_.outer_;
    }

private:
    Launch& launch_;
};

Launch::Launch(zval* closure, const cl::Grid& grid, const zend::Argument& args)
    : grid_(grid), closure_(resolveClosure(closure)),
      parameters_(bindParameters(closure_.function_handler->op_array, args, grid.hasLocal)),
      arguments_(parameters_.size()),
      newKeys_(closure_.function_handler->op_array, parameters_), idleHandler_{gridCallback("handleerror")},
      fiberBody_(gridCallback("runitems"))
{
}

Launch* Launch::running()
{
    return runningLaunch;
}

Launch& Launch::required()
{
    if (runningLaunch == nullptr) {
        zend::raiseForArgument(spl_ce_LogicException, 0, {"works only inside a ClosureKernel's run() or simulate()"});
    }
    return *runningLaunch;
}

Launch& Launch::requiredWithGroups()
{
    Launch& launch = required();
    if (!launch.grid_.hasLocal) {
        zend::raiseForArgument(spl_ce_InvalidArgumentException, 0,
                               {"needs groups, so simulate() must be given $local"});
    }
    return launch;
}

void Launch::run(zval* result)
{
    try {
        // The launch's own errors become PHP exceptions here, or they would fly past unwindItems().
        zend::guarded([this] { zend::boundary([this] { runGroups(); }); });
    } catch (const zend::Pending&) { // NOLINT(bugprone-empty-catch): it stays pending, and unwindItems() throws it
    }
    unwindItems();
    returnSharedArrays(parameters_, result);
}

void Launch::runGroups()
{
    if (grid_.isEmpty()) {
        return;
    }
    const cl::Triple groupCounts{grid_.global[0] / grid_.local[0], grid_.global[1] / grid_.local[1],
                                 grid_.global[2] / grid_.local[2]};
    cl::Triple group{0, 0, 0};
    do {
        runGroup(group);
    } while (stepThrough(group, groupCounts));
    newKeys_.checkEveryKey(Parameter::WorkSplit::Launch, item());
}

void Launch::runGroup(const cl::Triple& group)
{
    const WorkItem first{&grid_, group};
    Stop stop = startItem(0, first).stop;
    size_t waiting = stop.collective ? 1 : 0;
    for (WorkItem next = first; stepThrough(next.inGroup, grid_.local); waiting += stop.collective ? 1 : 0) {
        requireSameStop(first, stop, startItem(waiting, next));
    }
    while (stop.collective) {
        releaseBarrier(*stop.collective, waiting);
        for (size_t index = 0; index < waiting; ++index) {
            giveTurn(lanes_[index], Lane::State::Running);
            requireSameStop(first, lanes_.front().stop, lanes_[index]);
        }
        stop = lanes_.front().stop;
    }
    newKeys_.checkEveryKey(Parameter::WorkSplit::Group, item());
    for (Parameter& parameter : parameters_) {
        if (parameter.sharing == Parameter::WorkSplit::Group) {
            parameter.renew();
        }
    }
}

Launch::Lane& Launch::startItem(size_t lane, const WorkItem& item)
{
    if (lane == lanes_.size()) {
        if (lane == 1) {
            requireRoomForGroup();
        }
        lanes_.emplace_back(item);
    }
    for (Parameter& parameter : parameters_) {
        if (parameter.byReference && parameter.sharing == Parameter::WorkSplit::None) {
            parameter.renew();
        }
        arguments_[parameter.position] = *parameter.passed.get();
    }
    lanes_[lane].item = item;
    giveTurn(lanes_[lane], Lane::State::Ready);
    return lanes_[lane];
}

void Launch::requireRoomForGroup() const
{
    const size_t items = cl::product(grid_.local);
    const size_t bytes = cl::saturatingMultiply(items, ItemFiber::bytes);
    if (PG(memory_limit) > 0 &&
        cl::saturatingAdd(bytes, zend_memory_usage(false)) > static_cast<size_t>(PG(memory_limit))) {
        lanes_.front().stop.line.raise(spl_ce_RuntimeException,
                                       {"The ", items, " work-items of $local need ", bytes,
                                        " bytes to wait at a barrier, which the memory_limit does not leave"});
    }
}

void Launch::giveTurn(Lane& lane, Lane::State state)
{
    lane.state = state;
    {
        const Turn turn(*this, lane);
        if (canSwitchFibers_) {
            lane.fiber.enter(fiberBody_.get());
        } else {
            zend::guarded([this] { callClosure(); });
        }
    }
    if (lane.state != Lane::State::Stopped) {
        SourceLine::running().raise(spl_ce_LogicException,
                                    {"A kernel must not suspend its Fiber, but ", lane.item.name(), " did"});
    }
    newKeys_.checkCheaply(lane.item);
}

void Launch::callClosure()
{
    Lane& lane = *lane_;
    lane.state = Lane::State::Running;
    zend_call_known_function(closure_.function_handler, closure_.object, closure_.called_scope, nullptr,
                             static_cast<uint32_t>(arguments_.size()), arguments_.data(), nullptr);
    lane.state = Lane::State::Stopped;
    lane.stop = {};
}

void Launch::runItemsInFiber()
{
    // A Fiber that anyone else has resumed fails this test, and ends.
    while (EG(exception) == nullptr && lane_->state == Lane::State::Ready && lane_->fiber.isActive()) {
        callClosure();
        if (EG(exception) == nullptr) {
            ItemFiber::suspend();
        }
    }
}

Number Launch::meet(Collective collective, Number value)
{
    if (!canSwitchFibers_) {
        zend::raiseForArgument(spl_ce_LogicException, 0,
                               {"needs Fibers, which PHP cannot switch where simulate() was called"});
    }
    Lane& lane = *lane_;
    if (!lane.fiber.isActive()) {
        zend::raiseForArgument(spl_ce_LogicException, 0, {"must not be called in another Fiber than the work-item's"});
    }
    lane.stop = {collective, SourceLine::running(), hashCallPath()};
    lane.value = value;
    lane.state = Lane::State::Stopped;
    ItemFiber::suspend();
    if (EG(exception) == nullptr && lane.state != Lane::State::Running) {
        zend::raiseForArgument(spl_ce_LogicException, 0, {"was resumed before the whole group had reached it"});
    }
    lane.state = Lane::State::Running;
    return lane.value;
}

void Launch::requireSameStop(const WorkItem& first, const Stop& expected, const Lane& lane) const
{
    if (lane.stop.collective == expected.collective && lane.stop.callPath == expected.callPath) {
        return;
    }
    const auto describe = [](const WorkItem& item, const Stop& stop) {
        return stop.collective
                   ? join({item.name(), " waits at ", nameOf(*stop.collective), " on line ", stop.line.line})
                   : join({item.name(), " has returned"});
    };
    (expected.collective ? expected : lane.stop)
        .line.raise(spl_ce_LogicException, {"Every item of a group must reach the same barrier by the same calls, but ",
                                            describe(first, expected), " and ", describe(lane.item, lane.stop)});
}

void Launch::releaseBarrier(Collective collective, size_t waiting)
{
    std::vector<Number> values;
    for (size_t index = 0; index < waiting; ++index) {
        values.push_back(lanes_[index].value);
    }
    if (!combine(collective, values)) {
        const Lane& first = lanes_.front();
        first.stop.line.raise(zend_ce_arithmetic_error, {"The result of ", nameOf(collective),
                                                         " does not fit an int, in the group of ", first.item.name()});
    }
    for (size_t index = 0; index < waiting; ++index) {
        lanes_[index].value = values[index];
    }
}

void Launch::unwindItems()
{
    // The first failure, or exit(), wins over whatever a `finally` block throws.
    zend_object* failure = std::exchange(EG(exception), nullptr);
    for (Lane& lane : lanes_) {
        const Turn turn(*this, lane);
        zend::guarded([&lane] {
            lane.fiber.unwind();
            zend_clear_exception();
        });
    }
    if (failure != nullptr) {
        EG(exception) = failure;
        throw zend::Pending();
    }
}

ErrorHandler* Launch::usersErrorHandler()
{
    if (!isGridCallback(idleHandler_.callable.get())) {
        return &idleHandler_;
    }
    return outer_ != nullptr ? outer_->usersErrorHandler() : nullptr;
}

} // namespace rindow::classes::simulation
