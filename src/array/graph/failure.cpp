#include "array/graph/failure.hpp"

#include "cl/runtime/thread_state.hpp"

#include <algorithm>

namespace rindow::array {
namespace {

constexpr size_t maxPendingErrors = 32;

bool hasFailed(const cl::OutcomePtr& outcome)
{
    return outcome->isKnown() && outcome->record->failure != 0;
}

class KnownFailure final : public cl::FaultReporter {
public:
    explicit KnownFailure(Failure failure) : failure_(std::move(failure)) {}

    void raise(const cl::FaultRecord& /*record*/) const override { throw Failure(failure_); }
    void warn(const cl::FaultRecord& /*record*/) const override {}

private:
    Failure failure_;
};

} // namespace

void PendingErrors::add(const Failure& failure)
{
    outcomes_.push_back(std::make_shared<cl::Outcome>(cl::Outcome{
        {}, std::make_shared<cl::FaultRecord>(failure.record), std::make_shared<KnownFailure>(failure), true}));
}

void PendingErrors::add(const cl::OutcomePtr& outcome)
{
    if (outcome && std::find(outcomes_.begin(), outcomes_.end(), outcome) == outcomes_.end()) {
        outcomes_.push_back(outcome);
    }
}

void PendingErrors::add(const PendingErrors& others, const cl::Queue& queue)
{
    std::for_each(others.outcomes_.begin(), others.outcomes_.end(), [this](const auto& outcome) { add(outcome); });
    if (outcomes_.size() > maxPendingErrors) {
        if (!queue.isHeld()) {
            outcomes_[maxPendingErrors / 2]->await();
        }
        dropSettled();
    }
}

void PendingErrors::dropSettled()
{
    if (const auto failed = std::find_if(outcomes_.begin(), outcomes_.end(), hasFailed); failed != outcomes_.end()) {
        outcomes_.erase(failed + 1, outcomes_.end());
    }
    const auto isClean = [](const cl::OutcomePtr& outcome) {
        return !outcome->isOfHost && cl::knownStatusOf(outcome->read.get()) == CL_COMPLETE &&
               outcome->record->failure == 0;
    };
    outcomes_.erase(std::remove_if(outcomes_.begin(), outcomes_.end(), isClean), outcomes_.end());
}

bool PendingErrors::haveEnded() const
{
    return std::all_of(outcomes_.rbegin(), outcomes_.rend(), [](const auto& outcome) { return outcome->isKnown(); });
}

bool PendingErrors::haveFailed()
{
    for (const cl::OutcomePtr& outcome : outcomes_) {
        if (!outcome->isOfHost && cl::thisThread().userEvents.held.holds(outcome->read.get())) {
            cl::UserEvents::failEndlessWait(cl::api.clWaitForEvents.name);
        }
        outcome->await();
    }
    // The driver is not asked again, since a query that fails looks like a launch that still runs.
    const auto failed = std::find_if(outcomes_.begin(), outcomes_.end(),
                                     [](const auto& outcome) { return outcome->record->failure != 0; });
    outcomes_ = failed != outcomes_.end() ? std::vector{*failed} : std::vector<cl::OutcomePtr>();
    return !outcomes_.empty();
}

void PendingErrors::raise()
{
    if (haveFailed()) {
        const cl::OutcomePtr first = outcomes_.front();
        first->reporter->raise(*first->record);
    }
}

} // namespace rindow::array
