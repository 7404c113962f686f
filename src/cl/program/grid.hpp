#pragma once

#include "cl/core/device.hpp"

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
    // After the driver has refused the group size: throws the reason, if one can be found.
    // The kernel's limit is not checked beforehand, as NVIDIA launches larger groups than it reports.
    void explainRefusal(const Device& device, cl_kernel kernel, const std::string& kernelName) const;
    void requireDivisible() const;
};

} // namespace rindow::cl
