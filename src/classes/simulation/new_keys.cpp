#include "classes/simulation/new_keys.hpp"

namespace rindow::classes::simulation {

void NewKeyWatch::checkCheaply(const WorkItem& item)
{
    constexpr int64_t keysForEachItem = 16;
    budget_ += keysForEachItem;
    const bool checksRows = budget_ > 0;
    for (Parameter& parameter : parameters_) {
        check(parameter, checksRows ? parameter.initial.rank : 1, item);
    }
    rowsWereSkipped_ = !checksRows;
}

void NewKeyWatch::checkEveryKey(Parameter::WorkSplit sharing, const WorkItem& item)
{
    // Each array gets this once, so it is not charged.
    const int64_t budget = budget_;
    const bool skipped = std::exchange(rowsWereSkipped_, true);
    for (Parameter& parameter : parameters_) {
        if (parameter.sharing == sharing) {
            check(parameter, parameter.initial.rank + 1, item);
        }
    }
    budget_ = budget;
    rowsWereSkipped_ = skipped;
}

void NewKeyWatch::checkRunningLine(const WorkItem& item)
{
    for (Parameter& parameter : parameters_) {
        check(parameter, parameter.initial.rank, item, SourceLine::running());
    }
}

void NewKeyWatch::check(Parameter& parameter, size_t levels, const WorkItem& item, std::optional<SourceLine> culprit)
{
    HashTable* array = parameter.sharedArray();
    if (array == nullptr) {
        return;
    }
    NewKeySearch search;
    if (search.finds(array, Z_ARRVAL_P(parameter.initial.value.get()), levels)) {
        const bool mayBeOlder = rowsWereSkipped_ && (search.depth > 1 || levels > parameter.initial.rank);
        culprit.value_or(SourceLine::writing(function_, parameter.position))
            .raise(spl_ce_OutOfRangeException, {"$", parameter.name, search.path, " does not exist, but ", item.name(),
                                                mayBeOlder ? " or an earlier one" : "", " wrote to it"});
    }
    budget_ -= static_cast<int64_t>(search.keysVisited);
}

} // namespace rindow::classes::simulation
