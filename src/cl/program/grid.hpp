#pragma once

#include "cl/exec/queue.hpp"

namespace rindow::cl {

// The work-items of a launch. Unused dimensions are 1, and 0 in the offset.
struct Grid {
    // What the calling method names its parameters.
    struct Names {
        const char* global;
        const char* local;
        const char* offset;
    };

    const Names& names;
    cl_uint dimensions = 0;
    Triple global{1, 1, 1};
    Triple local{1, 1, 1};
    Triple offset{0, 0, 0};
    bool hasLocal = false;
    bool hasOffset = false;

    bool isEmpty() const { return global[0] == 0 || global[1] == 0 || global[2] == 0; }
    void check(const Device& device) const;
    // The two halves of that.
    void checkLimits(const Device& device) const;
    void requireDivisible() const;
    // What PoCL compiles a kernel for: the group size, which it derives from the range if none is given.
    uint64_t shape() const;
    cl_int enqueue(const Queue& queue, cl_kernel kernel, EventSpan waits, cl_event* event) const;
    // The same, but it throws.
    void launch(const Queue& queue, cl_kernel kernel, const std::string& kernelName, EventSpan waits,
                cl_event* event) const;

private:
    // After the driver has refused the group size: throws the reason, if one can be found.
    // The kernel's limit is not checked beforehand, as NVIDIA launches larger groups than it reports.
    void explainRefusal(const Device& device, cl_kernel kernel, const std::string& kernelName) const;
};

} // namespace rindow::cl
