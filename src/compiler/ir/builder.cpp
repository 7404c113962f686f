#include "compiler/ir/builder.hpp"

#include <cstring>

namespace rindow::compiler {

Builder::Builder(Function& target) : function(target)
{
    for (const char* what : {"offset", "size", "groups", "group_size"}) {
        for (const char* dimension : {"_x", "_y", "_z"}) {
            function.inputs.push_back({join({what, dimension}), Type::Int});
        }
    }
    const BlockId entry = addBlock();
    block = addBlock();
    jump(entry, block);
}

ValueId Builder::append(BlockId to, Op op, Type type)
{
    const auto value = static_cast<ValueId>(function.values.size());
    Instruction& added = function.values.emplace_back();
    added.op = op;
    added.type = type;
    added.block = to;
    added.location = location;
    (op == Op::Phi ? function.blocks[to].phis : function.blocks[to].values).push_back(value);
    return value;
}

ValueId Builder::constant(Type type, int64_t whole, double number)
{
    int64_t bits = whole;
    if (isFloat(type)) {
        std::memcpy(&bits, &number, sizeof(bits));
    }
    const auto [entry, isNew] = constants_.try_emplace({type, bits});
    if (isNew) {
        entry->second = append(0, Op::Constant, type);
        function[entry->second].integer = bits;
        function[entry->second].real = number;
    }
    return entry->second;
}

ValueId Builder::input(uint32_t index)
{
    const auto [entry, isNew] = inputs_.try_emplace(index);
    if (isNew) {
        entry->second = append(0, Op::Input, function.inputs[index].type);
        function[entry->second].index = index;
    }
    return entry->second;
}

ValueId Builder::add(Op op, Type type, std::vector<ValueId> operands, uint32_t index)
{
    const ValueId value = append(block, op, type);
    function[value].operands = std::move(operands);
    function[value].index = index;
    return value;
}

const cl::DType& dtypeReportedFor(Type type)
{
    using cl::DTypeCode;
    constexpr DTypeCode codes[] = {DTypeCode::Int64, DTypeCode::Bool, DTypeCode::Int64, DTypeCode::Float32,
                                   DTypeCode::Float64};
    return cl::dtypeOf(codes[static_cast<size_t>(type)]);
}

std::array<ValueId, 2> reportedBy(const Instruction& check)
{
    const std::vector<ValueId>& operands = check.operands;
    if (check.op == Op::CheckIndex) {
        return {operands[2], operands[1]};
    }
    return {operands[0], none};
}

uint32_t Builder::addFault(Fault fault, ValueId reported)
{
    fault.reported = reported != none ? &dtypeReportedFor(function[reported].type) : nullptr;
    fault.location = location;
    function.faults.push_back(std::move(fault));
    return static_cast<uint32_t>(function.faults.size() - 1);
}

ValueId Builder::addChecked(Op op, Type type, std::vector<ValueId> operands, Fault fault, uint32_t index)
{
    const ValueId value = add(op, type, std::move(operands), index);
    if (checks) {
        function[value].fault = addFault(std::move(fault), function[value].operands.front());
    }
    return value;
}

ValueId Builder::addArray(Op op, Type type, uint32_t length, std::vector<ValueId> operands)
{
    const ValueId value = add(op, type, std::move(operands));
    function[value].length = length;
    return value;
}

ValueId Builder::addAccess(Op op, Type type, uint32_t array, std::vector<ValueId> operands, uint32_t index)
{
    const ValueId value = add(op, type, std::move(operands), index);
    function[value].array = array;
    function.arrays[array].isRead = function.arrays[array].isRead || op != Op::Store;
    function.arrays[array].isWritten = function.arrays[array].isWritten || op != Op::Load;
    return value;
}

ValueId Builder::addCall(std::string_view name, Type type, std::vector<ValueId> operands)
{
    std::vector<std::string_view>& callees = function.callees;
    const auto index = static_cast<uint32_t>(std::find(callees.begin(), callees.end(), name) - callees.begin());
    if (index == callees.size()) {
        callees.push_back(name);
    }
    return add(Op::Call, type, std::move(operands), index);
}

ValueId Builder::addPhi(Type type, uint32_t length)
{
    return addArray(Op::Phi, type, length, {});
}

ValueId Builder::convert(ValueId value, Type type)
{
    const Instruction& from = function[value];
    if (from.type == type) {
        return value;
    }
    if (from.op == Op::Constant && type == Type::Bool) {
        return boolean(isFloat(from.type) ? from.real != 0 : from.integer != 0);
    }
    if (from.op == Op::Constant && isFloat(type)) {
        return real(type, isFloat(from.type) ? from.real : static_cast<double>(from.integer));
    }
    if (from.op == Op::Constant && from.type == Type::Bool) {
        return integer(from.integer);
    }
    if (from.op == Op::Fill || from.op == Op::Pack) {
        const Instruction whole = from;
        std::vector<ValueId> elements;
        for (const ValueId element : whole.operands) {
            elements.push_back(convert(element, type));
        }
        return addArray(whole.op, type, whole.length, std::move(elements));
    }
    return addArray(Op::Convert, type, from.length, {value});
}

ValueId Builder::select(ValueId condition, ValueId then, ValueId otherwise)
{
    if (isConstant(condition) || then == otherwise) {
        return isInteger(condition, 0) ? otherwise : then;
    }
    return add(Op::Select, function[then].type, {condition, then, otherwise});
}

ValueId Builder::both(ValueId left, ValueId right)
{
    if (isInteger(left, 1) || isInteger(right, 0)) {
        return right;
    }
    return isInteger(right, 1) || isInteger(left, 0) ? left : add(Op::And, Type::Bool, {left, right});
}

ValueId Builder::negation(ValueId condition)
{
    return isConstant(condition) ? boolean(isInteger(condition, 0)) : add(Op::Not, Type::Bool, {condition});
}

ValueId Builder::within(ValueId index, ValueId length)
{
    if (isConstant(index) && isConstant(length)) {
        return boolean(function[index].integer >= 0 && function[index].integer < function[length].integer);
    }
    return add(Op::Within, Type::Bool, {index, length});
}

ValueId Builder::sum(ValueId left, ValueId right)
{
    if (isConstant(left) && isConstant(right)) {
        return integer(function[left].integer + function[right].integer);
    }
    if (isInteger(left, 0) || isInteger(right, 0)) {
        return isInteger(left, 0) ? right : left;
    }
    return add(Op::Add, Type::Int, {left, right});
}

ValueId Builder::product(ValueId left, ValueId right)
{
    if (isConstant(left) && isConstant(right)) {
        return integer(function[left].integer * function[right].integer);
    }
    return isInteger(left, 0) || isInteger(right, 1) ? left : add(Op::Multiply, Type::Int, {left, right});
}

BlockId Builder::addBlock()
{
    function.blocks.emplace_back();
    return static_cast<BlockId>(function.blocks.size() - 1);
}

void Builder::jump(BlockId from, BlockId to)
{
    function.blocks[from].terminator = Terminator::Jump;
    function.blocks[from].successors.push_back(to);
    function.blocks[to].predecessors.push_back(from);
}

std::array<BlockId, 2> Builder::branch(ValueId condition)
{
    const std::array<BlockId, 2> sides{addBlock(), addBlock()};
    jump(block, sides[0]);
    jump(block, sides[1]);
    function.blocks[block].terminator = Terminator::Branch;
    function.blocks[block].operand = condition;
    return sides;
}

void Builder::fail(Fault fault, ValueId reported)
{
    Block& ended = function.blocks[block];
    ended.terminator = Terminator::Throw;
    ended.operand = reported;
    ended.fault = addFault(std::move(fault), reported);
}

void Builder::giveBack(ValueId result)
{
    function.exit = block;
    function.blocks[block].operand = result;
}

} // namespace rindow::compiler
