#pragma once

#include "array/graph/fused_expression.hpp"
#include "compiler/passes/interval.hpp"

namespace rindow::array {

// The ways in which the routines of one kernel can fail. In file 0, a line is an index into the origins of all its
// expressions.
struct FaultTable {
    Failure failureFor(const cl::FaultRecord& record, const std::vector<Origin>& origins) const
    {
        const compiler::Fault& fault = faults.at(record.failure - 1);
        const auto [file, line] = fault.location;
        return {fault, record, file == 0 ? origins.at(line) : Origin{files[file], line}};
    }

    std::vector<compiler::Fault> faults;
    std::vector<std::string> files{""};
    // Where the origins of the next expression to be lowered begin.
    uint32_t firstOrigin = 0;
};

struct Routine {
    compiler::Function function;
    // What holds for its inputs, whatever the launch.
    std::vector<compiler::Interval> inputs;
};

// Turns one root of an expression into the compiler's form, and adds its faults to `table`. The routine's arguments are
// the coordinates, the given values, and the earlier roots that are kept. Its other inputs are the expression's
// numbers, and its arrays the storages.
Routine lower(const FusedExpression& expression, size_t root, bool hasDouble, FaultTable& table);

} // namespace rindow::array
