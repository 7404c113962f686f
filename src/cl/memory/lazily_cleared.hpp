#pragma once

#include "cl/core/range.hpp"
#include "cl/memory/context_memory.hpp"

namespace rindow::cl {

// Call it as each request starts. Drivers and the heap hand on memory between all requests of a process.
void countRequest();
// Whether memory that comes from the driver now may hold the bytes of another request.
bool mayHoldOtherRequests();

// While one lives, new memory is cleared even of this request's bytes, since later requests will see it.
class ForLaterRequests {
public:
    ForLaterRequests();
    ~ForLaterRequests();
    ForLaterRequests(const ForLaterRequests&) = delete;
    ForLaterRequests& operator=(const ForLaterRequests&) = delete;
};

// Memory that never shows the bytes of another request. Writes from its start on cost nothing, and any other use first
// clears what they have left.
class LazilyCleared {
public:
    virtual ~LazilyCleared() = default;
    LazilyCleared(const LazilyCleared&) = delete;
    LazilyCleared& operator=(const LazilyCleared&) = delete;

    bool isPartlyUnwritten() const { return unwritten_.size != 0; }
    void clearRest() const
    {
        if (isPartlyUnwritten()) {
            clearUpTo(SIZE_MAX);
        }
    }
    // The same for memory that later requests will see.
    void clearRestForLaterRequests();
    // Around a command that sets all of `span`.
    void beforeWrite(Span span, bool isBlocking) const;
    void afterWrite(Span span) const { markUpTo(span.offset + span.size); }

    // For a new allocation that its maker will not fill.
    void startUnwritten(size_t size, bool isStale);

protected:
    explicit LazilyCleared(ContextMemory& home) : home_(home) {}

    virtual void fillWithZeros(cl_command_queue inOrder, Span span) const = 0;

    ContextMemory& home_;
    // These two only record what the driver's memory holds, so a const use may change them.
    mutable Span unwritten_{0, 0};
    // Whether any of it may hold the bytes of another request.
    mutable bool isStale_ = false;

private:
    void clearUpTo(size_t end) const;
    void markUpTo(size_t end) const;
};

} // namespace rindow::cl
