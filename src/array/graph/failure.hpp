#pragma once

#include "cl/runtime/fault_log.hpp"
#include "compiler/ir/fault.hpp"

namespace rindow::array {

// The line of PHP that has made a step.
struct Origin {
    std::string file;
    uint32_t line = 0;
};

// What a step throws if its values do not allow it. Without a file, it is that of the running code.
struct Failure {
    compiler::Fault fault;
    cl::FaultRecord record = {};
    Origin origin = {};
    // Of the range, if a ClosureKernel's work-item has failed.
    uint32_t dimensions = 0;
};

constexpr const char* negativeExponent = "An int has no negative power; use astype() for floats first";

// The launches that have gone into some values, and that may have failed.
class PendingErrors {
public:
    bool isEmpty() const { return outcomes_.empty(); }
    void add(const cl::OutcomePtr& outcome);
    // It keeps their number small, if need be by waiting.
    void add(const PendingErrors& others, const cl::Queue& queue);
    // Whether the next two would return at once.
    bool haveEnded() const;
    // These wait. The second throws the first failure, at each call.
    bool haveFailed();
    void raise();

private:
    void dropSettled();

    // Oldest first.
    std::vector<cl::OutcomePtr> outcomes_;
};

} // namespace rindow::array
