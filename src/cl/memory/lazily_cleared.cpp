#include "cl/memory/lazily_cleared.hpp"

#include <algorithm>
#include <atomic>

namespace rindow::cl {
namespace {

std::atomic<uint64_t> requestsStarted{0};
thread_local size_t makersForLaterRequests = 0;

} // namespace

void countRequest()
{
    ++requestsStarted;
}

bool mayHoldOtherRequests()
{
    return requestsStarted.load(std::memory_order_relaxed) > 1;
}

ForLaterRequests::ForLaterRequests()
{
    ++makersForLaterRequests;
}

ForLaterRequests::~ForLaterRequests()
{
    --makersForLaterRequests;
}

void LazilyCleared::startUnwritten(size_t size, bool isStale)
{
    unwritten_ = {0, size};
    isStale_ = isStale || makersForLaterRequests != 0;
}

void LazilyCleared::clearRestForLaterRequests()
{
    isStale_ = isStale_ || isPartlyUnwritten();
    clearRest();
}

void LazilyCleared::beforeWrite(Span span, bool isBlocking) const
{
    if (isPartlyUnwritten()) {
        // Otherwise a user event may cancel the write, or a read in another queue overtake it.
        const bool comesFirst = isBlocking || !isStale_ || home_.relyOnOneOrder() != nullptr;
        clearUpTo(comesFirst ? span.offset : SIZE_MAX);
    }
}

void LazilyCleared::clearUpTo(size_t end) const
{
    if (isStale_ && end > unwritten_.offset) {
        const Span span{unwritten_.offset, std::min(unwritten_.size, end - unwritten_.offset)};
        const TraceSpan traced(home_.queues.work.tracer, "create", "clear", {span.size, " bytes"});
        home_.runAheadOfAll([&](cl_command_queue queue) { fillWithZeros(queue, span); });
    }
    markUpTo(end);
}

void LazilyCleared::markUpTo(size_t end) const
{
    if (isPartlyUnwritten() && end > unwritten_.offset) {
        const size_t size = std::min(unwritten_.size, end - unwritten_.offset);
        unwritten_ = {unwritten_.offset + size, unwritten_.size - size};
        isStale_ = isStale_ && isPartlyUnwritten();
    }
}

} // namespace rindow::cl
