#pragma once

#include "cl/runtime/context_services.hpp"

#include <list>

namespace rindow::cl {

// What the first work-item to fail writes to the device's memory. All 0 while none has.
struct FaultRecord {
    uint32_t failure;
    uint32_t ticket;
    int64_t first;
    int64_t second;
    int64_t item[3];
    // What a `throw` reports, if `first` cannot hold it.
    int64_t words[32];
};

// Knows what the records of one kernel mean.
class FaultReporter {
public:
    virtual ~FaultReporter() = default;
    // It throws.
    virtual void raise(const FaultRecord& record) const = 0;
    virtual void warn(const FaultRecord& record) const = 0;
};

struct ItemFailure {
    std::shared_ptr<const FaultReporter> reporter;
    FaultRecord record;
};

// Whether one launch has failed, for what it has written. The record holds once `read` has ended.
struct Outcome {
    bool isKnown() const { return isOfHost || knownStatusOf(read.get()) <= CL_COMPLETE; }
    void await() const
    {
        if (cl_event event = read.get(); !isOfHost && knownStatusOf(event) != CL_COMPLETE) {
            waitFor({&event, 1});
        }
    }

    Event read;
    std::shared_ptr<FaultRecord> record;
    // Set for a launch that has a record to itself.
    std::shared_ptr<const FaultReporter> reporter;
    // The work was done on the host, so there is no read to wait for.
    bool isOfHost = false;
};

using OutcomePtr = std::shared_ptr<const Outcome>;

// The launches whose items may have failed, and that nobody has looked at yet. Those in a row on one queue share a
// record, so a launch costs no transfer; the record is read just before someone waits.
class FaultLog {
public:
    struct Watch {
        cl_mem record;
        uint32_t ticket;
        OutcomePtr outcome = nullptr;
    };

    // While one lives, failures are kept for a later wait.
    class Silence {
    public:
        explicit Silence(FaultLog& log) : log_(log), wasSilent_(std::exchange(log.isSilent_, true)) {}
        ~Silence() { log_.isSilent_ = wasSilent_; }
        Silence(const Silence&) = delete;
        Silence& operator=(const Silence&) = delete;

    private:
        FaultLog& log_;
        bool wasSilent_;
    };

    bool isEmpty() const { return batches_.empty(); }
    // The arguments for a launch that is queued next.
    Watch watch(Queue& queue, const std::shared_ptr<const FaultReporter>& reporter);
    // The same with an outcome of its own; call close() after the launch. If `isQuiet`, only the outcome tells of it.
    Watch watchAlone(Queue& queue, const std::shared_ptr<const FaultReporter>& reporter, bool isQuiet);
    // Queues the read of the record. Call it before blocking on the queue.
    void close(Queue& queue);
    // For the event of the latest command: whoever waits for that hears of the launches up to it.
    void follow(Queue& queue, cl_event event);
    // Call these after waiting. They raise the first failure, and forget the later ones that it may have caused.
    void raiseFor(const Queue& queue);
    void raiseFor(EventSpan events);

    // At the end of a request: before the queues are finished, and after.
    void closeAll() noexcept;
    std::vector<ItemFailure> takeAll() noexcept;

private:
    struct Batch {
        ContextPtr context;
        std::weak_ptr<Queue> queue;
        bool isInOrder;
        Handle<cl_mem> buffer;
        // By ticket.
        std::vector<std::shared_ptr<const FaultReporter>> reporters = {};
        // Set while launches may join.
        QueuePtr openOn = nullptr;
        std::shared_ptr<Outcome> outcome = nullptr;
        bool isQuiet = false;
        std::vector<Event> followers = {};
    };
    using Place = std::list<Batch>::iterator;

    Place openBatchOf(const Queue& queue);
    void close(Batch& batch, EventSpan after);
    void dropCleanBatches();
    // Waits for its read, and removes it.
    void settle(Place batch, std::vector<ItemFailure>& failures);
    void raiseAmong(FunctionRef<bool(const Batch&)> isMeant);

    // Oldest first.
    std::list<Batch> batches_;
    std::vector<Place> open_;
    size_t nextCleaning_ = 0;
    bool isSilent_ = false;
};

} // namespace rindow::cl
