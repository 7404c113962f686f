#include "cl/runtime/fault_log.hpp"

#include "cl/memory/pinned_memory.hpp"

#include <algorithm>
#include <set>

namespace rindow::cl {
namespace {

// An open batch keeps its queue alive.
constexpr size_t maxOpenBatches = 8;
constexpr size_t maxKernelsInBatch = 64;
constexpr size_t maxSpareRecords = 64;
constexpr size_t maxUncollected = 64;
constexpr size_t maxFollowers = 4096;

Handle<cl_mem> emptyRecord(Context& context)
{
    std::vector<Handle<cl_mem>>& spares = servicesOf(context).spareRecords;
    if (spares.empty()) {
        FaultRecord zeros{};
        const cl_mem_flags flags = CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR;
        return adopt(api.clCreateBuffer.create(context.handle(), flags, sizeof(zeros), &zeros));
    }
    Handle<cl_mem> spare = std::move(spares.back());
    spares.pop_back();
    return spare;
}

// A GPU's driver reads into pinned memory in a fifth of the time, if nobody waits for that read.
std::shared_ptr<FaultRecord> placeToRead(const Queue& queue)
{
    ContextServices& services = servicesOf(queue.context());
    std::vector<std::shared_ptr<FaultRecord>>& places = services.pinnedRecords;
    if (places.empty() && !queue.device()->unifiedMemory && queue.device()->type == CL_DEVICE_TYPE_GPU) {
        const HostMemoryPtr pinned = allocatePinned(services.queues, maxSpareRecords * sizeof(FaultRecord));
        for (size_t at = 0; at < maxSpareRecords; ++at) {
            places.emplace_back(reinterpret_cast<FaultRecord*>(pinned->data()) + at, [pinned](FaultRecord*) {});
        }
    }
    const auto unused =
        std::find_if(places.begin(), places.end(), [](const auto& place) { return place.use_count() == 1; });
    std::shared_ptr<FaultRecord> place = unused != places.end() ? *unused : std::make_shared<FaultRecord>();
    *place = {};
    return place;
}

bool areSame(const std::weak_ptr<Queue>& one, const std::weak_ptr<const Queue>& other)
{
    return !one.owner_before(other) && !other.owner_before(one);
}

} // namespace

FaultLog::Place FaultLog::openBatchOf(const Queue& queue)
{
    const auto found =
        std::find_if(open_.begin(), open_.end(), [&queue](Place batch) { return batch->openOn.get() == &queue; });
    return found != open_.end() ? *found : batches_.end();
}

FaultLog::Watch FaultLog::watch(Queue& queue, const std::shared_ptr<const FaultReporter>& reporter)
{
    auto batch = openBatchOf(queue);
    if (batch != batches_.end() && (batch->reporters.size() == maxKernelsInBatch || batch->outcome->reporter)) {
        close(*std::exchange(batch, batches_.end()), {});
    }
    if (batch == batches_.end()) {
        if (open_.size() == maxOpenBatches) {
            close(*open_.front(), {});
        }
        dropCleanBatches();
        Context& context = queue.context();
        auto outcome = std::make_shared<Outcome>(Outcome{{}, placeToRead(queue), nullptr});
        batch = batches_.insert(batches_.end(), {context.shared_from_this(), queue.weak_from_this(), queue.isInOrder(),
                                                 emptyRecord(context)});
        batch->outcome = std::move(outcome);
        batch->openOn = queue.shared_from_this();
        open_.push_back(batch);
    }
    auto& reporters = batch->reporters;
    const auto ticket =
        static_cast<uint32_t>(std::find(reporters.begin(), reporters.end(), reporter) - reporters.begin());
    if (ticket == reporters.size()) {
        reporters.push_back(reporter);
    }
    return {batch->buffer.get(), ticket};
}

FaultLog::Watch FaultLog::watchAlone(Queue& queue, const std::shared_ptr<const FaultReporter>& reporter, bool isQuiet)
{
    close(queue);
    Watch alone = watch(queue, reporter);
    Batch& batch = *open_.back();
    batch.isQuiet = isQuiet;
    batch.outcome->reporter = reporter;
    alone.outcome = batch.outcome;
    return alone;
}

void FaultLog::close(Batch& batch, EventSpan after)
{
    Queue& queue = *batch.openOn;
    const auto& read = api.clEnqueueReadBuffer;
    const Submission submission{read.name, after, false, true, Ordering::None, "read the errors of closures"};
    batch.outcome->read = queue.submit(submission, [&](cl_uint waitCount, const cl_event* waits, cl_event* event) {
        read(queue.handle(), batch.buffer.get(), cl_bool{CL_FALSE}, size_t{0}, sizeof(FaultRecord),
             batch.outcome->record.get(), waitCount, waits, event);
    });
    open_.erase(std::find(open_.begin(), open_.end(), openBatchOf(queue)));
    batch.openOn.reset();
}

void FaultLog::close(Queue& queue)
{
    if (const auto batch = openBatchOf(queue); batch != batches_.end()) {
        close(*batch, {});
    }
}

void FaultLog::follow(Queue& queue, cl_event event)
{
    const auto open = openBatchOf(queue);
    if (open != batches_.end()) {
        open->followers.push_back(retain(event));
        return close(*open, queue.isInOrder() ? EventSpan() : EventSpan{&event, 1});
    }
    const auto latest = std::find_if(batches_.rbegin(), batches_.rend(), [&queue](const Batch& batch) {
        return areSame(batch.queue, queue.weak_from_this());
    });
    if (latest != batches_.rend() && latest->isInOrder) {
        latest->followers.push_back(retain(event));
        if (latest->followers.size() % maxFollowers == 0) {
            nextCleaning_ = 0;
            dropCleanBatches();
        }
    }
}

void FaultLog::settle(Place batch, std::vector<ItemFailure>& failures)
{
    cl_event read = batch->outcome->read.get();
    if (knownStatusOf(read) > CL_COMPLETE) {
        waitFor({&read, 1});
    }
    if (batch->outcome->record->failure != 0) {
        if (const FaultRecord& record = *batch->outcome->record; !batch->isQuiet) {
            failures.push_back({batch->reporters.at(record.ticket), record});
        }
    } else if (auto& spares = servicesOf(*batch->context).spareRecords;
               spares.size() < maxSpareRecords && knownStatusOf(read) == CL_COMPLETE) {
        spares.push_back(std::move(batch->buffer));
    }
    batches_.erase(batch);
}

// It costs constant time on average, however many are pending.
void FaultLog::dropCleanBatches()
{
    if (batches_.size() < nextCleaning_) {
        return;
    }
    std::vector<ItemFailure> surplus;
    size_t failed = 0;
    // Whoever waits for a batch that is dropped must still hear of the earlier ones of its queue.
    std::map<std::weak_ptr<Queue>, Place, std::owner_less<>> lastKept;
    for (auto next = batches_.begin(); next != batches_.end();) {
        const auto batch = next++;
        if (!batch->outcome->read || knownStatusOf(batch->outcome->read.get()) > CL_COMPLETE ||
            (batch->outcome->record->failure != 0 && !batch->isQuiet && ++failed <= maxUncollected)) {
            lastKept[batch->queue] = batch;
            continue;
        }
        if (const auto earlier = lastKept.find(batch->queue); batch->isInOrder && earlier != lastKept.end()) {
            std::move(batch->followers.begin(), batch->followers.end(), std::back_inserter(earlier->second->followers));
        }
        settle(batch, surplus);
    }
    nextCleaning_ = 2 * batches_.size() + maxOpenBatches;
}

void FaultLog::raiseAmong(FunctionRef<bool(const Batch&)> isMeant)
{
    std::vector<ItemFailure> failures;
    for (auto next = batches_.begin(); next != batches_.end();) {
        if (const auto batch = next++; batch->outcome->read && !isSilent_ && isMeant(*batch)) {
            settle(batch, failures);
        }
    }
    if (!failures.empty()) {
        failures.front().reporter->raise(failures.front().record);
    }
}

void FaultLog::raiseFor(const Queue& queue)
{
    raiseAmong([&queue](const Batch& batch) {
        const bool hasEnded =
            batch.isInOrder || batch.followers.empty() || knownStatusOf(batch.followers.front().get()) == CL_COMPLETE;
        return areSame(batch.queue, queue.weak_from_this()) && hasEnded;
    });
}

void FaultLog::raiseFor(EventSpan events)
{
    if (batches_.empty() || events.size == 0) {
        return;
    }
    const std::set<cl_event> awaited(events.begin(), events.end());
    std::set<const Batch*> meant;
    std::set<std::weak_ptr<Queue>, std::owner_less<>> passed;
    for (auto batch = batches_.rbegin(); batch != batches_.rend(); ++batch) {
        const auto isAwaited = [&awaited](const Event& event) { return awaited.count(event.get()) != 0; };
        if (passed.count(batch->queue) != 0 ||
            std::any_of(batch->followers.begin(), batch->followers.end(), isAwaited)) {
            meant.insert(&*batch);
            if (batch->isInOrder) {
                passed.insert(batch->queue);
            }
        }
    }
    raiseAmong([&meant](const Batch& batch) { return meant.count(&batch) != 0; });
}

void FaultLog::closeAll() noexcept
{
    for (const Place batch : std::vector<Place>(open_)) {
        try {
            close(*batch, {});
        } catch (const std::exception&) {
            // The queue has failed, and its user has been told so.
            batch->openOn.reset();
        }
    }
    open_.clear();
}

std::vector<ItemFailure> FaultLog::takeAll() noexcept
{
    std::vector<ItemFailure> failures;
    for (auto next = batches_.begin(); next != batches_.end();) {
        if (const auto batch = next++;
            batch->outcome->read && knownStatusOf(batch->outcome->read.get()) == CL_COMPLETE) {
            settle(batch, failures);
        }
    }
    batches_.clear();
    return failures;
}

} // namespace rindow::cl
