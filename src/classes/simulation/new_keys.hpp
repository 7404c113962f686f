#pragma once

#include "classes/simulation/parameters.hpp"
#include "classes/simulation/source_line.hpp"
#include "classes/simulation/work_item.hpp"

namespace rindow::classes::simulation {

// PHP adds a key without a word, so the shared arrays are compared with what they were. Each check throws an
// OutOfRangeException for a new key. `item` is the one that ran last.
class NewKeyWatch {
public:
    NewKeyWatch(const zend_op_array& function, std::vector<Parameter>& parameters)
        : function_(function), parameters_(parameters)
    {
    }

    // Counts each array's keys, and those of its rows as often as the budget allows.
    void checkCheaply(const WorkItem& item);
    // Also finds a key that has taken another's place.
    void checkEveryKey(Parameter::WorkSplit sharing, const WorkItem& item);
    // When the running line is known to be the one at fault, if any is.
    void checkRunningLine(const WorkItem& item);

private:
    void check(Parameter& parameter, size_t levels, const WorkItem& item, std::optional<SourceLine> culprit = {});

    const zend_op_array& function_;
    std::vector<Parameter>& parameters_;
    // In keys visited. It starts high enough that a small launch has its rows checked after every item.
    int64_t budget_ = int64_t{1} << 22U;
    bool rowsWereSkipped_ = false;
};

} // namespace rindow::classes::simulation
