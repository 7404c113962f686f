#pragma once

#include "compiler/emit/expressions.hpp"
#include "compiler/emit/lines.hpp"

namespace rindow::compiler {

// Emits instructions as statements of OpenCL C.
class Statements {
public:
    Statements(Expressions& values, Lines& output)
        : expressions(values), variables(values.variables), lines(output), function_(variables.function)
    {
        for (const BlockId block : variables.kernel.flow.order) {
            const ValueId reported = function_.blocks[block].operand;
            wordCount =
                std::max(wordCount, reported != none && function_[reported].isArray() ? function_[reported].length : 0);
        }
    }

    // `leave` is the statement that an item runs if it fails here.
    void add(ValueId value, std::string_view leave);
    // Notes a failure in the variables that report() is given.
    std::string failing(uint32_t fault, ValueId first, ValueId second);
    std::string report();
    void addBarrier();
    // Gives the phis of `to` their values. A failed item sets only those that steer.
    void addPhiCopies(BlockId from, BlockId to, bool onlySteering);

    Expressions& expressions;
    Variables& variables;
    Lines& lines;
    bool usesCollectives = false;
    // The length of the longest array that a `throw` reports.
    uint32_t wordCount = 0;
    // Counts the labels resume1, resume2 and so on, at which items that take turns go on after a barrier.
    uint32_t resumptions = 0;

private:
    void define(ValueId value, const std::string& text);
    void copy(std::string_view target, std::string_view source, uint32_t count);
    void addArray(ValueId value);
    void addStore(const Instruction& store);
    std::string atomic(const Instruction& change);
    // Emits a reduction over the group. Returns the expression of its result, which is valid until the next barrier.
    std::string addCombining(const Instruction& made, std::string_view type, const std::string& operand);
    void addCollective(ValueId value, std::string_view leave);

    const Function& function_;
};

// The C type of an element in global or local memory.
std::string_view elementType(const cl::DType& dtype);
// An item's place in its group, with X the fastest.
constexpr std::string_view itemInGroup =
    "(int)((get_local_id(2) * get_local_size(1) + get_local_id(1)) * get_local_size(0) + get_local_id(0))";
constexpr std::string_view barrierCall = "barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);";

} // namespace rindow::compiler
