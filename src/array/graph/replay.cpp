#include "array/graph/replay.hpp"

#include "array/graph/walk.hpp"

namespace rindow::array {
namespace {

using Replays = std::vector<std::shared_ptr<Replay>>;

// What replays may keep alive, in bytes or as one part in so many of the device's memory. The first two limits are
// kept by waiting, which leaves the newest launch running unless it alone keeps too much.
constexpr size_t maxRunning = 32;
constexpr size_t maxBytesWhileRunning = size_t{32} << 20U;
constexpr size_t partsForNewest = 32;
constexpr size_t maxFailed = 256;
constexpr size_t partsAfterFailure = 4;

thread_local std::vector<std::weak_ptr<Replay>> keptReplays;

// Whether those from `first` on are more than `maxCount`, or keep more than `maxBytes` alive.
bool exceed(const Replays& replays, size_t first, size_t maxCount, size_t maxBytes)
{
    const auto total = [&](const auto& bytesOf) {
        size_t bytes = 0;
        for (size_t at = first; at < replays.size(); ++at) {
            const NodePtr& expression = replays[at]->expression();
            bytes = cl::saturatingAdd(bytes, expression ? bytesOf(*expression) : 0);
        }
        return bytes;
    };
    NodeSet seen;
    // The bytes below are a bound that costs no walk of the graph.
    return replays.size() - first > maxCount ||
           (total([](const Node& node) { return node.bytesBelow; }) > maxBytes &&
            total([&seen](const Node& node) { return bytesKeptBy(node, seen); }) > maxBytes);
}

size_t partOfDevice(const Replay& replay, size_t parts)
{
    return replay.expression()->queue->device()->globalBytes / parts;
}

} // namespace

void Replay::keepFor(Node& node, const PendingErrors& errors)
{
    if (!errors.isEmpty() && !node.isPendingCollective()) {
        const auto replay =
            std::make_shared<Replay>(std::make_shared<Node>(node.queue, node.dtype, node.shape, node.step), errors);
        keptReplays.push_back(replay);
        node.replay = replay;
    }
}

std::shared_ptr<Replay> Replay::of(const Node& expression)
{
    const Replays replays = all();
    const auto found = std::find_if(replays.begin(), replays.end(),
                                    [&](const auto& replay) { return replay->expression_.get() == &expression; });
    return found != replays.end() ? *found : nullptr;
}

bool Replay::areAny()
{
    return !keptReplays.empty();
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
    if (!areAny()) {
        return;
    }
    Replays replays = all();
    for (size_t at = 0; at < replays.size(); ++at) {
        Replay& replay = *replays[at];
        const size_t maxBytes = at + 1 == replays.size() ? partOfDevice(replay, partsForNewest) : maxBytesWhileRunning;
        if (!replay.hasFailed_ && !replay.errors_.haveEnded() && !exceed(replays, at, maxRunning, maxBytes)) {
            break;
        }
        replay.settle();
    }
    replays.clear();
    replays = all();
    for (size_t at = 0;
         at + 1 < replays.size() && exceed(replays, at, maxFailed, partOfDevice(*replays[at], partsAfterFailure));
         ++at) {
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
    if (expression_ && !hasFailed_ && !expression_->queue->isHeld()) {
        try {
            hasFailed_ = errors_.haveFailed();
        } catch (const cl::Error&) {
            // The launch was cancelled, which is reported to whoever reads its result.
            hasFailed_ = false;
        }
        if (!hasFailed_) {
            expression_.reset();
        }
    }
    return expression_ != nullptr;
}

} // namespace rindow::array
