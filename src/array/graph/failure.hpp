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
    // The dimensions of the range, if a ClosureKernel's work-item has failed.
    uint32_t dimensions = 0;
};

constexpr const char* negativeExponent = "An int has no negative power; use astype() for floats first";

// The launches that went into some values, and that may have failed. Whoever reads the values gets the error.
class PendingErrors {
public:
    bool isEmpty() const { return outcomes_.empty(); }
    void add(const cl::OutcomePtr& outcome);
    // For a step that has failed on the host.
    void add(const Failure& failure);
    // Keeps their number small, by waiting for the oldest if need be.
    void add(const PendingErrors& others, const cl::Queue& queue);
    // True if the next two would return without waiting.
    bool haveEnded() const;
    // These wait for the launches. raise() throws the first failure, at each call.
    bool haveFailed();
    void raise();

private:
    void dropSettled();

    // Oldest first.
    std::vector<cl::OutcomePtr> outcomes_;
};

} // namespace rindow::array
