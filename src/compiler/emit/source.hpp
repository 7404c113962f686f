#pragma once

#include "compiler/emit/library.hpp"
#include "compiler/passes/plan.hpp"

namespace rindow::compiler {

struct Parameter {
    enum class Kind : uint8_t { Array, Int32, Int64, Float32, Float64, FaultRecord, Ticket, HostLoops };

    Kind kind;
    // An index into the function's arrays or inputs, as `kind` says.
    uint32_t index;
    // Its type in OpenCL C.
    std::string type;
};

// A kernel or a routine in OpenCL C 1.2.
struct Source {
    static constexpr const char* kernelName = "closure";

    std::string text;
    std::vector<Parameter> parameters;
    bool canFail = false;
    // True if one work-item of the driver runs all items of a group in turn.
    bool takesTurns = false;
    bool needsLongAtomics = false;
    // Unrolled loops do not count.
    bool hasLoops = false;
    // A loop around it can be vectorised: it has no loop, check or atomic, and calls nothing of the driver's but in
    // stages.
    bool isStraight = true;
    // A routine with these runs once for each, over many lanes, and then once more for its results. A stage only leaves
    // the arguments of its function in arrays. The routine's last parameters are the stage, or -1 to do all at once,
    // the lane, and two arrays for each function.
    std::vector<VectorFunction> stages;
    // A routine with a loop may have the stages of LoopRounds instead. It then takes the stage, and a pointer to each.
    std::vector<std::string_view> carriedTypes;
    size_t privateBytes = 0;
    size_t localBytes = 0;
};

// Emits a whole kernel. `isUnrolled` is indexed by loop header.
Source emit(const Kernel& kernel, const Plan& plan, const std::vector<bool>& isUnrolled);
// A routine as a C function, for any `inputs` within those bounds. It takes its arguments, and then the parameters.
// Its text belongs after the pragmas and that of the library.
Source emitRoutine(Function function, const std::vector<Interval>& inputs, std::string_view name, Library& library);
// Returns a number that is unique in this process, to identify a source in caches.
uint64_t newSerial();
std::string pragmasFor(bool hasDouble, bool needsLongAtomics, bool roundsEachStep);

} // namespace rindow::compiler
