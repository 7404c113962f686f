#pragma once

#include "array/graph/fused_expression.hpp"
#include "compiler/passes/interval.hpp"

namespace rindow::array {

// The ways in which the routines of one program can fail. In file 0, a line is a place among the origins of
// all its expressions.
struct FaultTable {
    std::vector<compiler::Fault> faults;
    std::vector<std::string> files{""};
    uint32_t origins = 0;
};

struct Routine {
    compiler::Function function;
    // What holds for its inputs, whatever the launch.
    std::vector<compiler::Interval> inputs;
};

// An expression as a routine of x, y and z, or of two values if it has Arguments. Its other inputs are the expression's numbers,
// and its arrays the storages. It adds to `table`.
Routine lower(const FusedExpression& expression, bool hasDouble, FaultTable& table);

} // namespace rindow::array
