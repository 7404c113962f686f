#include "array/host/assembler.hpp"

#include "array/host/arithmetic_loops.hpp"
#include "compiler/ir/builder.hpp"
#include "compiler/ir/verify.hpp"
#include "compiler/passes/simplify.hpp"
#include "compiler/passes/storage.hpp"

#include <cstring>

namespace rindow::host {
namespace {

using compiler::BlockId;
using compiler::Instruction;
using compiler::none;
using compiler::Op;
using compiler::Type;
using compiler::ValueId;
using Slot = Program::Slot;

constexpr uint32_t valueBytes = 8;
constexpr uint32_t straightLanes = 512;
// A loop runs until its last lane is done, so fewer lanes waste fewer rounds.
constexpr uint32_t loopingLanes = 128;
constexpr uint32_t maxScratchBytes = 256U << 10U;

uint64_t bitsOf(const Instruction& constant)
{
    auto bits = static_cast<uint64_t>(constant.integer);
    if (isFloat(constant.type)) {
        const auto code = constant.type == Type::Float32 ? cl::DTypeCode::Float32 : cl::DTypeCode::Float64;
        cl::storeFloat(&bits, cl::dtypeOf(code), constant.real, cl::Conversion::Cast);
    }
    return bits;
}

class Assembler {
public:
    Assembler(const compiler::Kernel& kernel, Program& program)
        : function_(kernel.function), flow_(kernel.flow), owners_(shareStorage(kernel)), program_(program),
          slots_(function_.values.size(), Program::noSlot)
    {
        addData(nullptr);
        addLanes(valueBytes);
        for (size_t input = compiler::rangeInputCount; input < function_.inputs.size(); ++input) {
            program.inputs.push_back({Program::noSlot, function_.inputs[input].type});
        }
        for (const compiler::Array& array : function_.arrays) {
            program.arrays.push_back({Program::noSlot, array.dtype, array.isWritten});
        }
    }

    void run()
    {
        const bool isStraight = std::all_of(flow_.order.begin(), flow_.order.end(), [this](BlockId block) {
            return function_.blocks[block].successors.size() <= 1 && !flow_.isHeader(block);
        });
        const std::vector<uint32_t> places = placesOfBlocks();
        program_.blocks.resize(isStraight ? 1 : flow_.order.size());
        for (const BlockId id : flow_.order) {
            Program::Block& block = program_.blocks[isStraight ? 0 : places[id]];
            block_ = &block;
            addBlock(id);
            if (const compiler::Block& source = function_.blocks[id]; !isStraight) {
                block.waiting = addLanes(valueBytes);
                block.condition = source.successors.size() == 2 ? slotOf(source.operand) : Program::noSlot;
                for (const BlockId successor : source.successors) {
                    block.successors.push_back(places[successor]);
                }
            }
            program_.hasLoops = program_.hasLoops || flow_.isHeader(id);
        }
        placeLanes(isStraight);
        program_.maxLanes =
            std::clamp(maxScratchBytes / program_.bytesPerLane, 1U, program_.hasLoops ? loopingLanes : straightLanes);
    }

private:
    std::vector<uint32_t> placesOfBlocks() const
    {
        std::vector<uint32_t> depths(function_.blocks.size());
        for (const BlockId block : flow_.order) {
            for (BlockId loop = flow_.loopOf[block]; loop != none; loop = flow_.outerLoop[loop]) {
                ++depths[block];
            }
        }
        std::vector<BlockId> order = flow_.order;
        std::stable_sort(order.begin() + 1, order.end(), [&](BlockId a, BlockId b) { return depths[a] > depths[b]; });
        std::vector<uint32_t> places(function_.blocks.size());
        for (uint32_t place = 0; place < order.size(); ++place) {
            places[order[place]] = place;
        }
        return places;
    }

    Slot addSlot(const void* data, uint32_t bytes)
    {
        program_.slots.push_back({0, data});
        bytes_.push_back(bytes);
        return static_cast<Slot>(bytes_.size() - 1);
    }
    Slot addData(const void* data) { return addSlot(data, 0); }
    Slot addLanes(size_t bytes)
    {
        return addSlot(nullptr,
                       static_cast<uint32_t>(std::max<size_t>((bytes + valueBytes - 1) / valueBytes, 1) * valueBytes));
    }
    Slot addLanesLike(const Instruction& made)
    {
        return addLanes(made.isArray() ? made.length * laneBytes(made.type) : valueBytes);
    }

    Slot addConstant(Type type, uint64_t bits)
    {
        return program_.constants.emplace_back(Program::Constant{addLanes(valueBytes), type, bits}).slot;
    }

    Slot addTable(const Instruction& pack)
    {
        std::vector<uint64_t>& table = program_.tables.emplace_back(pack.length);
        const size_t size = laneBytes(pack.type);
        for (size_t at = 0; at < pack.length; ++at) {
            const uint64_t bits = bitsOf(function_[pack.operands[at]]);
            std::memcpy(reinterpret_cast<char*>(table.data()) + at * size, &bits, size);
        }
        return addData(table.data());
    }

    Slot slotOf(ValueId value)
    {
        value = owners_[value];
        const Instruction& made = function_[value];
        Slot& slot = slots_[value];
        if (slot != Program::noSlot) {
            return slot;
        }
        if (made.op == Op::Constant) {
            return slot = addConstant(made.type, bitsOf(made));
        }
        slot = isTable(function_, value) ? addTable(made) : addLanesLike(made);
        if (made.op == Op::Input) {
            program_.inputs[made.index - compiler::rangeInputCount].slot = slot;
        }
        return slot;
    }

    Slot add(Loop loop, Slot result, std::array<Slot, 4> operands, uint32_t length = 1)
    {
        block_->steps.push_back({loop, result, operands, length});
        program_.usesFlags |= std::count(operands.begin(), operands.end(), Program::activeSlot) != 0;
        block_->cost += length;
        return result;
    }

    std::array<Slot, 4> operandsOf(const Instruction& made)
    {
        std::array<Slot, 4> operands{};
        std::transform(made.operands.begin(), made.operands.end(), operands.begin(),
                       [this](ValueId operand) { return slotOf(operand); });
        return operands;
    }

    Slot converted(Slot source, Type from, Type to)
    {
        return from == to ? source : add(conversionLoop(from, to), addLanes(valueBytes), {source});
    }

    void addCheck(Slot failing, uint32_t fault, ValueId first, ValueId second)
    {
        const auto reported = [this](ValueId value) { return value != none ? slotOf(value) : Program::noSlot; };
        const auto sizeOf = [this](ValueId value) {
            return static_cast<uint32_t>(value != none ? laneBytes(function_[value].type) * lengthOf(function_[value])
                                                       : 0);
        };
        block_->steps.push_back({nullptr,
                                 Program::noSlot,
                                 {failing, reported(first), reported(second)},
                                 sizeOf(first),
                                 fault,
                                 sizeOf(second)});
        program_.usesFlags = true;
    }

    void addCheck(const Instruction& made)
    {
        std::array<Slot, 4> operands = operandsOf(made);
        if (made.op == Op::CheckThat) {
            operands[0] = operands[1];
        } else if (made.op == Op::CheckedWhole) {
            operands[1] = addConstant(Type::Int, made.index);
        }
        const auto [first, second] = compiler::reportedBy(made);
        addCheck(add(failureLoopFor(function_, made), addLanes(valueBytes), operands), made.fault, first, second);
    }

    static uint32_t lengthOf(const Instruction& made) { return made.isArray() ? made.length : 1; }

    void addMove(Type type, Slot target, Slot source, Slot positions, Move move)
    {
        move.isFromTable = bytes_[source] == 0;
        block_->cost += 2 + move.count / 4;
        add(moveLoop(type), target,
            {source, positions, Program::activeSlot, addData(&program_.moves.emplace_back(move))});
    }

    // Only in the active lanes.
    Slot addCopy(const Instruction& like, Slot target, Slot source)
    {
        if (target != source && like.isArray()) {
            addMove(like.type, target, source, Program::noSlot, {like.length, like.length, like.length});
        } else if (target != source) {
            add(selectionLoop(like.type), target, {Program::activeSlot, source, target});
        }
        return target;
    }

    void addArrayOperation(ValueId value)
    {
        const Instruction& made = function_[value];
        const uint32_t length = lengthOf(made);
        if (made.op == Op::Pack) {
            for (uint32_t at = 0; !isTable(function_, value) && at < length; ++at) {
                addMove(made.type, slotOf(value), slotOf(made.operands[at]), Program::noSlot,
                        {1, 1, length, false, false, true, at});
            }
            return;
        }
        const Instruction& source = function_[made.operands[0]];
        const std::array<Slot, 4> operands = operandsOf(made);
        if (made.op == Op::Fill) {
            return addMove(made.type, slotOf(value), operands[0], Program::noSlot, {length, 1, length, false, true});
        }
        if (made.op == Op::Insert) {
            const uint32_t count = lengthOf(function_[made.operands[2]]);
            return addMove(made.type, addCopy(made, slotOf(value), operands[0]), operands[2], operands[1],
                           {count, count, length});
        }
        // An Extract or a Convert. The source may since have changed in the lanes that are not active.
        const bool converts = source.type != made.type;
        const Slot part = converts ? addLanes(length * laneBytes(source.type)) : slotOf(value);
        addMove(source.type, part, operands[0], operands[1], {length, source.length, length, false, false, false});
        if (converts) {
            addCopy(made, slotOf(value),
                    add(conversionLoop(source.type, made.type), addLanesLike(made), {part}, length));
        }
    }

    void addAccess(ValueId value)
    {
        const Instruction& made = function_[value];
        const cl::DType& dtype = *function_.arrays[made.array].dtype;
        Slot& array = program_.arrays[made.array].slot;
        array = array != Program::noSlot ? array : addData(nullptr);
        const std::array<Slot, 4> operands = operandsOf(made);
        if (made.op == Op::Load) {
            const Slot loaded = add(gatherLoop(dtype), addLanes(valueBytes), {operands[0], array});
            slots_[value] = converted(loaded, array::typeFor(dtype), made.type);
            return;
        }
        // Callbacks write nothing, so an Atomic is the AtomicMax of arrays, whose result is not used.
        add(made.op == Op::Store ? scatterLoop(dtype) : maximumLoop(dtype), array,
            {operands[0], converted(operands[1], function_[made.operands[1]].type, array::typeFor(dtype)),
             Program::activeSlot});
    }

    void addValue(ValueId value)
    {
        const Instruction& made = function_[value];
        if (made.fault != none) {
            addCheck(made);
        }
        if (made.isArray() || made.op == Op::Extract) {
            addArrayOperation(value);
        } else if (made.array != none) {
            addAccess(value);
        } else if (made.op != Op::Constant && made.op != Op::Input) {
            const Loop loop = loopFor(function_, made);
            block_->cost += array::costOf(made) - 1;
            slots_[value] = loop != nullptr ? add(loop, slotOf(value), operandsOf(made)) : slotOf(made.operands[0]);
        }
    }

    void addPhiCopies(BlockId from, const compiler::Block& to)
    {
        const auto edge = std::find(to.predecessors.begin(), to.predecessors.end(), from) - to.predecessors.begin();
        std::vector<Slot> sources;
        for (const ValueId phi : to.phis) {
            // The copies are parallel, so a source that is also another's target is saved first.
            const Slot source = slotOf(function_[phi].operands[edge]);
            const bool isTarget =
                source != slotOf(phi) &&
                std::any_of(to.phis.begin(), to.phis.end(), [&](ValueId other) { return slotOf(other) == source; });
            sources.push_back(isTarget ? addCopy(function_[phi], addLanesLike(function_[phi]), source) : source);
        }
        for (size_t at = 0; at < sources.size(); ++at) {
            addCopy(function_[to.phis[at]], slotOf(to.phis[at]), sources[at]);
        }
    }

    void addResult(ValueId value)
    {
        const Type type = function_[value].type;
        const Slot slot = slotOf(value);
        const bool isLast = !block_->steps.empty() && block_->steps.back().result == slot;
        program_.result = isLast ? slot : add(conversionLoop(type, type), addLanes(valueBytes), {slot});
    }

    void addBlock(BlockId id)
    {
        const compiler::Block& block = function_.blocks[id];
        std::for_each(block.values.begin(), block.values.end(), [this](ValueId value) { addValue(value); });
        if (block.terminator == compiler::Terminator::Jump) {
            addPhiCopies(id, function_.blocks[block.successors.front()]);
        } else if (block.terminator == compiler::Terminator::Throw) {
            addCheck(Program::activeSlot, block.fault, block.operand, none);
        } else if (block.terminator == compiler::Terminator::Return && block.operand != none) {
            addResult(block.operand);
        }
    }

    // In straight code a value hands its lanes on after its last use, so that few of them fill the cache.
    void placeLanes(bool reuses)
    {
        if (function_.result() != none) {
            program_.resultType = function_[function_.result()].type;
            program_.result = program_.result != Program::noSlot ? program_.result : addLanes(valueBytes);
        }
        std::vector<uint32_t> spare;
        std::vector<size_t> lastUses(bytes_.size(), SIZE_MAX);
        std::vector<bool> isPlaced(bytes_.size());
        const auto place = [&](Slot slot, bool takesSpare) {
            if (!isPlaced[slot] && takesSpare && !spare.empty()) {
                program_.slots[slot].offset = spare.back();
                spare.pop_back();
            } else if (!isPlaced[slot]) {
                program_.slots[slot].offset = program_.bytesPerLane;
                program_.bytesPerLane += bytes_[slot];
            }
            isPlaced[slot] = true;
        };
        const std::vector<Program::Step>& steps = program_.blocks.front().steps;
        std::vector<bool> isTemporary(bytes_.size());
        for (size_t at = 0; reuses && at < steps.size(); ++at) {
            isTemporary[steps[at].result] =
                bytes_[steps[at].result] == valueBytes && steps[at].result != program_.result;
            lastUses[steps[at].result] = at;
            std::for_each(steps[at].operands.begin(), steps[at].operands.end(),
                          [&](Slot slot) { lastUses[slot] = at; });
        }
        for (size_t at = 0; reuses && at < steps.size(); ++at) {
            place(steps[at].result, isTemporary[steps[at].result]);
            for (const Slot slot : steps[at].operands) {
                if (isTemporary[slot] && lastUses[slot] == at) {
                    isTemporary[slot] = false;
                    spare.push_back(program_.slots[slot].offset);
                }
            }
        }
        for (Slot slot = 0; slot < bytes_.size(); ++slot) {
            place(slot, false);
        }
    }

    const compiler::Function& function_;
    const compiler::Flow& flow_;
    // For each private array, the one whose lanes it uses.
    std::vector<ValueId> owners_;
    Program& program_;
    std::vector<Slot> slots_;
    // For each slot, its bytes in each lane; 0 for the program's own data.
    std::vector<uint32_t> bytes_;
    Program::Block* block_ = nullptr;
};

} // namespace

void assemble(compiler::Function routine, Program& program)
{
    verifyIfEnabled(routine, "lowering an array expression");
    simplify(routine);
    const compiler::Kernel kernel(std::move(routine));
    Assembler(kernel, program).run();
}

} // namespace rindow::host
