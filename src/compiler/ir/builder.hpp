#pragma once

#include "compiler/ir/ir.hpp"

#include <map>

namespace rindow::compiler {

// How a FaultRecord holds a number of that type.
const cl::DType& dtypeReportedFor(Type type);
// The two numbers that a check reports when it fails. The second may be none.
std::array<ValueId, 2> reportedBy(const Instruction& check);

// Adds instructions to the end of the current block of a function.
class Builder {
public:
    explicit Builder(Function& target);

    const Instruction& operator[](ValueId value) const { return function[value]; }
    bool isConstant(ValueId value) const { return function[value].op == Op::Constant; }

    ValueId integer(int64_t number) { return constant(Type::Int, number, 0); }
    ValueId boolean(bool truth) { return constant(Type::Bool, truth ? 1 : 0, 0); }
    ValueId real(Type type, double number) { return constant(type, 0, number); }
    ValueId input(uint32_t index);

    ValueId add(Op op, Type type, std::vector<ValueId> operands, uint32_t index = 0);
    // Adds an instruction that can fail. With `checks` off, it is assumed not to.
    ValueId addChecked(Op op, Type type, std::vector<ValueId> operands, Fault fault, uint32_t index = 0);
    ValueId addArray(Op op, Type type, uint32_t length, std::vector<ValueId> operands);
    ValueId addAccess(Op op, Type type, uint32_t array, std::vector<ValueId> operands, uint32_t index = 0);
    // `name` must be a string literal, since the function keeps a view of it.
    ValueId addCall(std::string_view name, Type type, std::vector<ValueId> operands);
    // Adds a phi to the current block. The caller gives it its operands.
    ValueId addPhi(Type type, uint32_t length);

    // These fold constants, so they may add no instruction.
    ValueId convert(ValueId value, Type type);
    ValueId select(ValueId condition, ValueId then, ValueId otherwise);
    ValueId both(ValueId left, ValueId right);
    ValueId negation(ValueId condition);
    ValueId within(ValueId index, ValueId length);
    // Unchecked arithmetic, for positions in an array, which cannot overflow.
    ValueId sum(ValueId left, ValueId right);
    ValueId product(ValueId left, ValueId right);

    BlockId addBlock();
    void jump(BlockId from, BlockId to);
    // Ends the current block, and returns the new ones for true and for false.
    std::array<BlockId, 2> branch(ValueId condition);
    void fail(Fault fault, ValueId reported);
    // Ends a routine. The result may be none.
    void giveBack(ValueId result);

    Function& function;
    BlockId block = 0;
    Location location;
    bool checks = true;

private:
    ValueId constant(Type type, int64_t whole, double number);
    ValueId append(BlockId to, Op op, Type type);
    uint32_t addFault(Fault fault, ValueId reported);
    bool isInteger(ValueId value, int64_t number) const
    {
        return isConstant(value) && function[value].integer == number;
    }

    std::map<std::pair<Type, int64_t>, ValueId> constants_;
    std::map<uint32_t, ValueId> inputs_;
};

} // namespace rindow::compiler
