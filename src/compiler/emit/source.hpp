#pragma once

#include "compiler/passes/plan.hpp"

namespace rindow::compiler {

struct Parameter {
    enum class Kind : uint8_t { Array, Int32, Int64, Float32, Float64, FaultRecord, Ticket };

    Kind kind;
    // In the function's arrays or inputs.
    uint32_t index;
};

// A kernel in OpenCL C 1.2.
struct Source {
    static constexpr const char* kernelName = "closure";

    std::string text;
    std::vector<Parameter> parameters;
    bool canFail = false;
    // One item of the driver's runs a whole group.
    bool takesTurns = false;
    bool needsLongAtomics = false;
    // Those that are unrolled aside.
    bool hasLoops = false;
    size_t privateBytes = 0;
    size_t localBytes = 0;
};

// `isUnrolled` is for each loop.
Source emit(const Kernel& kernel, const Plan& plan, const std::vector<bool>& isUnrolled);

} // namespace rindow::compiler
