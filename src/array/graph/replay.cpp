#include "array/graph/replay.hpp"

namespace rindow::array {
namespace {

using Replays = std::vector<std::shared_ptr<Replay>>;

constexpr size_t maxReplays = 32;
// They may keep one part in so many of the device's memory: while their launches run, and after those have failed.
constexpr size_t partsWhileRunning = 32;
constexpr size_t partsAfterFailure = 4;

thread_local std::vector<std::weak_ptr<Replay>> keptReplays;

bool exceedLimits(const Replays& replays, size_t parts)
{
    size_t count = 0;
    size_t bytesBelow = 0;
    size_t maxBytes = SIZE_MAX;
    for (const auto& replay : replays) {
        if (const NodePtr& expression = replay->expression()) {
            ++count;
            bytesBelow = cl::saturatingAdd(bytesBelow, expression->bytesBelow);
            maxBytes = std::min<size_t>(maxBytes, expression->queue->device()->globalBytes / parts);
        }
    }
    if (count > maxReplays || bytesBelow <= maxBytes) {
        return count > maxReplays;
    }
    std::set<const Node*> seen;
    size_t bytes = 0;
    for (const auto& replay : replays) {
        bytes += replay->expression() ? bytesKeptBy(*replay->expression(), seen) : 0;
    }
    return bytes > maxBytes;
}

} // namespace

std::shared_ptr<Replay> Replay::keep(NodePtr expression, Doubts doubts)
{
    auto replay = std::make_shared<Replay>(std::move(expression), std::move(doubts));
    keptReplays.push_back(replay);
    return replay;
}

std::shared_ptr<Replay> Replay::of(const Node& expression)
{
    const Replays replays = all();
    const auto found = std::find_if(replays.begin(), replays.end(),
                                    [&](const auto& replay) { return replay->expression_.get() == &expression; });
    return found != replays.end() ? *found : nullptr;
}

Replays Replay::all()
{
    Replays replays;
    for (const std::weak_ptr<Replay>& kept : keptReplays) {
        if (std::shared_ptr<Replay> replay = kept.lock(); replay && replay->expression_) {
            replays.push_back(std::move(replay));
        }
    }
    if (replays.size() != keptReplays.size()) {
        keptReplays.assign(replays.begin(), replays.end());
    }
    return replays;
}

void Replay::trim()
{
    const Replays replays = all();
    for (const auto& replay : replays) {
        if (!replay->doubts_.haveEnded() && !exceedLimits(replays, partsWhileRunning)) {
            break;
        }
        replay->settle();
    }
    for (size_t at = 0; at + 1 < replays.size() && exceedLimits(replays, partsAfterFailure); ++at) {
        replays[at]->expression_.reset();
    }
}

// An expression may read a stored node with a replay of its own. A loop frees such a chain, to spare a Fiber's stack.
Replay::~Replay()
{
    static thread_local std::vector<NodePtr>* toFree = nullptr;
    if (toFree != nullptr) {
        toFree->push_back(std::move(expression_));
        return;
    }
    std::vector<NodePtr> waiting;
    toFree = &waiting;
    expression_.reset();
    while (!waiting.empty()) {
        const NodePtr next = std::move(waiting.back());
        waiting.pop_back();
    }
    toFree = nullptr;
}

bool Replay::settle()
{
    try {
        if (expression_ && !expression_->queue->isHeld() && !doubts_.haveFailed()) {
            expression_.reset();
        }
    } catch (const cl::Error&) {
        // The launch was cancelled, which is reported to whoever reads its result.
        expression_.reset();
    }
    return expression_ != nullptr;
}

} // namespace rindow::array
