#include "compiler/ir/verify.hpp"

#include "compiler/ir/flow.hpp"
#include "compiler/ir/math_functions.hpp"

#include <cstdlib>
#include <optional>

namespace rindow::compiler {
namespace {

// Each check may rely on those before it, so that no index is followed before it is known to be in range.
class Verifier {
public:
    Verifier(const Function& function, std::string_view stage)
        : function_(function), stage_(stage), positions_(function.values.size(), none)
    {
    }

    void run()
    {
        checkBlockIds();
        const Flow& flow = flow_.emplace(function_);
        for (const BlockId block : flow.order) {
            checkEdges(block);
            placeValues(block);
        }
        for (const BlockId id : flow.order) {
            const Block& block = function_.blocks[id];
            std::for_each(block.phis.begin(), block.phis.end(), [this](ValueId value) { checkValue(value); });
            std::for_each(block.values.begin(), block.values.end(), [this](ValueId value) { checkValue(value); });
            checkTerminator(id);
        }
        subject_ = "the range";
        for (const std::vector<ValueId>* list : {&function_.ends, &function_.offsets}) {
            for (const ValueId value : *list) {
                requireAvailable(value, 0, none);
                require(isScalar(value, Type::Int), "is not described by ints");
            }
        }
    }

private:
    void require(bool holds, std::string_view otherwise) const
    {
        if (!holds) {
            throw std::logic_error(
                join({"Internal error in the kernel compiler, after ", stage_, ": ", subject_, " ", otherwise}));
        }
    }

    void checkBlockIds()
    {
        const size_t count = function_.blocks.size();
        require(count != 0 && function_.blocks[0].predecessors.empty(), "has no entry block without predecessors");
        require(function_.exit == none || function_.exit < count, "has an exit that is no block");
        for (BlockId id = 0; id < count; ++id) {
            subject_ = join({"block ", id});
            for (const auto* list : {&function_.blocks[id].predecessors, &function_.blocks[id].successors}) {
                require(std::all_of(list->begin(), list->end(), [count](BlockId other) { return other < count; }),
                        "has an edge to a block that does not exist");
            }
        }
    }

    void checkEdges(BlockId id)
    {
        subject_ = join({"block ", id});
        const auto agree = [this](BlockId from, BlockId to) {
            const std::vector<BlockId>& targets = function_.blocks[from].successors;
            const std::vector<BlockId>& sources = function_.blocks[to].predecessors;
            return std::count(targets.begin(), targets.end(), to) == std::count(sources.begin(), sources.end(), from);
        };
        for (const BlockId next : function_.blocks[id].successors) {
            require(agree(id, next), "is not among the predecessors of its successor");
        }
        for (const BlockId source : function_.blocks[id].predecessors) {
            require(agree(source, id), "is not among the successors of its predecessor");
        }
    }

    void placeValues(BlockId id)
    {
        const Block& block = function_.blocks[id];
        uint32_t position = 0;
        for (const std::vector<ValueId>* list : {&block.phis, &block.values}) {
            for (const ValueId value : *list) {
                subject_ = join({"value ", value});
                require(value < positions_.size(), "does not exist");
                require(positions_[value] == none, "is defined twice");
                require(function_[value].block == id, "is not in the block that it names");
                require((function_[value].op == Op::Phi) == (list == &block.phis), "is in the wrong list of its block");
                positions_[value] = position++;
            }
        }
    }

    // For a use at that position of a block, or with `none` at its end.
    void requireAvailable(ValueId value, BlockId block, uint32_t position) const
    {
        require(value < positions_.size() && positions_[value] != none, "uses a value that is not defined");
        const BlockId home = function_[value].block;
        require(home == block ? positions_[value] < position : flow_->dominates(home, block),
                "uses a value whose definition does not dominate it");
        require(function_[value].type != Type::Void, "uses an instruction that has no result");
    }

    void checkTerminator(BlockId id)
    {
        subject_ = join({"block ", id});
        const Block& block = function_.blocks[id];
        if (block.operand != none) {
            requireAvailable(block.operand, id, none);
        }
        switch (block.terminator) {
        case Terminator::Jump:
            return require(block.successors.size() == 1, "jumps, but has not one successor");
        case Terminator::Branch:
            require(block.successors.size() == 2, "branches, but has not two successors");
            require(block.operand != none && isScalar(block.operand, Type::Bool), "branches on what is no bool");
            for (const BlockId side : block.successors) {
                require(function_.blocks[side].predecessors.size() == 1, "branches to a block with other predecessors");
            }
            return;
        case Terminator::Return:
            require(block.successors.empty(), "returns, but has a successor");
            // A new block ends in Return until it is given another terminator.
            return require(function_.exit == none ? block.operand == none : function_.exit == id,
                           "has no terminator, or returns a value outside the exit of a routine");
        case Terminator::Throw:
            require(block.successors.empty(), "throws, but has a successor");
            return require(block.fault < function_.faults.size(), "throws a fault that does not exist");
        }
    }

    void checkValue(ValueId value)
    {
        subject_ = join({"value ", value});
        const Instruction& made = function_[value];
        const std::vector<BlockId>& sources = function_.blocks[made.block].predecessors;
        const bool isPhi = made.op == Op::Phi;
        require(!isPhi || made.operands.size() == sources.size(), "is a phi without one operand for each predecessor");
        for (size_t at = 0; at < made.operands.size(); ++at) {
            if (!isPhi) {
                requireAvailable(made.operands[at], made.block, positions_[value]);
            } else if (flow_->isReached(sources[at])) {
                requireAvailable(made.operands[at], sources[at], none);
            } else {
                require(made.operands[at] < positions_.size(), "uses a value that is not defined");
            }
        }
        require(made.fault == none || made.fault < function_.faults.size(), "has a fault that does not exist");
        require(made.name == none || made.name < function_.names.size(), "has a name that does not exist");
        require((made.type == Type::Void) == (made.op == Op::Store || made.op == Op::Barrier), "has the wrong type");
        subject_ += join({" (operation ", static_cast<int>(made.op), ")"});
        require(fitsOperation(made), "has operands, a type or an index that its operation does not take");
    }

    bool isScalar(ValueId value, Type type) const
    {
        return function_[value].type == type && !function_[value].isArray();
    }

    bool takes(const Instruction& made, std::initializer_list<Type> types) const
    {
        return std::equal(made.operands.begin(), made.operands.end(), types.begin(), types.end(),
                          [this](ValueId operand, Type type) { return isScalar(operand, type); });
    }

    bool takesOnly(const Instruction& made, size_t count, Type type) const
    {
        return made.operands.size() == count && std::all_of(made.operands.begin(), made.operands.end(),
                                                            [&](ValueId operand) { return isScalar(operand, type); });
    }

    // The instructions that may take or give a private array.
    bool fitsArrayOperation(const Instruction& made) const
    {
        const auto operand = [&](size_t at) -> const Instruction& { return function_[made.operands[at]]; };
        const size_t count = made.operands.size();
        if (made.op == Op::Phi) {
            return std::all_of(made.operands.begin(), made.operands.end(), [&](ValueId source) {
                return function_[source].type == made.type && function_[source].length == made.length;
            });
        }
        if (made.op == Op::Convert) {
            return count == 1 && operand(0).length == made.length;
        }
        if (made.op == Op::Fill || made.op == Op::Pack) {
            return made.isArray() && takesOnly(made, made.op == Op::Fill ? 1 : made.length, made.type);
        }
        if (count != (made.op == Op::Extract ? 2 : 3) || !operand(0).isArray() ||
            !isScalar(made.operands[1], Type::Int)) {
            return false;
        }
        if (made.op == Op::Extract) {
            return operand(0).type == made.type || (isFloat(operand(0).type) && isFloat(made.type));
        }
        return operand(0).length == made.length && operand(0).type == made.type && operand(2).type == made.type;
    }

    // Floats of either width are converted as they are loaded or stored.
    bool isElement(const Instruction& access, Type type) const
    {
        if (access.array >= function_.arrays.size()) {
            return false;
        }
        const cl::DType& dtype = *function_.arrays[access.array].dtype;
        return dtype.isFloating() ? isFloat(type) : type == Type::Int || (type == Type::Bool && dtype.size == 1);
    }

    bool fitsOperation(const Instruction& made) const
    {
        constexpr Type integer = Type::Int;
        const Type type = made.type;
        const auto typeAt = [&](size_t at) {
            return at < made.operands.size() ? function_[made.operands[at]].type : Type::Void;
        };
        const auto gives = [&made](bool isRightType) { return isRightType && !made.isArray(); };
        const auto isAtMost = [&made](auto last) { return made.index <= static_cast<uint32_t>(last); };
        const bool isNumber = type == integer || isFloat(type);
        switch (made.op) {
        case Op::Constant:
            return gives(made.block == 0) && takes(made, {});
        case Op::Input:
            return made.index < function_.inputs.size() && gives(type == function_.inputs[made.index].type) &&
                   made.block == 0 && takes(made, {});
        case Op::GlobalIndex:
        case Op::LocalIndex:
        case Op::GroupIndex:
            return gives(type == integer) && takes(made, {}) && made.index < 3;
        case Op::Add:
        case Op::Subtract:
        case Op::Multiply:
        case Op::Divide:
        case Op::Power:
            return gives(isNumber) && takes(made, {type, type});
        case Op::Abs:
            return gives(isNumber) && takes(made, {type});
        case Op::Remainder:
        case Op::Min:
        case Op::Max:
        case Op::ShiftLeft:
        case Op::ShiftRight:
            return gives(type == integer) && takes(made, {integer, integer});
        case Op::And:
        case Op::Or:
        case Op::Xor:
            return gives(!isFloat(type)) && takes(made, {type, type});
        case Op::Not:
            return gives(!isFloat(type)) && takes(made, {type});
        case Op::Ratio:
            return gives(isFloat(type)) && takes(made, {integer, integer});
        case Op::Quotient:
            return gives(type == integer) && takes(made, {integer, integer}) && isAtMost(Rounding::PreRounded);
        case Op::Math:
            return made.index < std::size(mathFunctions) && isFloat(typeAt(0)) &&
                   takesOnly(made, mathFunctions[made.index].arity, typeAt(0)) &&
                   gives(type == (mathFunctions[made.index].result == MathResult::Bool ? Type::Bool : typeAt(0)));
        case Op::Round:
            return gives(isFloat(type)) && takes(made, {type, integer}) && isAtMost(Rounding::PreRounded);
        case Op::Wrap:
            return gives(type == integer) && takes(made, {integer}) && cl::findDType(made.index) != nullptr;
        case Op::Call:
            return gives(made.index < function_.callees.size());
        case Op::Equal:
        case Op::NotEqual:
        case Op::Less:
        case Op::LessEqual:
            return gives(type == Type::Bool) && takesOnly(made, 2, typeAt(0));
        case Op::Within:
            return gives(type == Type::Bool) && takes(made, {integer, integer});
        case Op::Select:
            return gives(true) && takes(made, {Type::Bool, type, type});
        case Op::CheckIndex:
        case Op::CheckBetween:
            return gives(type == integer) && takesOnly(made, 3, integer);
        case Op::CheckNonZero:
            return gives(isNumber) && takes(made, {type});
        case Op::CheckThat:
            return gives(true) && takes(made, {type, Type::Bool});
        case Op::CheckMagnitude:
            return gives(isFloat(type)) && takes(made, {type}) && cl::findDType(made.index) != nullptr;
        case Op::CheckedWhole:
            return gives(type == integer) && isFloat(typeAt(0)) && takesOnly(made, 1, typeAt(0)) &&
                   cl::findDType(made.index) != nullptr;
        case Op::Load:
            return gives(isElement(made, type)) &&
                   (made.index == 0 ? takes(made, {integer}) : takes(made, {integer, integer}));
        case Op::Store:
            return gives(isElement(made, typeAt(1))) && takes(made, {integer, typeAt(1)});
        case Op::Atomic:
            return gives(isElement(made, type)) && isAtMost(AtomicOp::CompareExchange) &&
                   (static_cast<AtomicOp>(made.index) == AtomicOp::CompareExchange ? takes(made, {integer, type, type})
                                                                                   : takes(made, {integer, type}));
        case Op::Phi:
        case Op::Convert:
        case Op::Fill:
        case Op::Pack:
        case Op::Extract:
        case Op::Insert:
            return fitsArrayOperation(made);
        case Op::Barrier:
            return gives(true) && takes(made, {});
        case Op::Collective:
            return gives(isNumber) && takes(made, {type}) && isAtMost(CollectiveOp::PrefixSum);
        case Op::RandomUniform:
        case Op::RandomNormal:
            return gives(isFloat(type)) && takes(made, {integer, integer});
        case Op::RandomInteger:
            return gives(type == integer) && takesOnly(made, 4, integer);
        }
        return false;
    }

    const Function& function_;
    std::string_view stage_;
    // What is being checked, for the message.
    std::string subject_ = "the function";
    std::optional<Flow> flow_;
    // Where each value is in its block, phis first; none if no reachable block has it.
    std::vector<uint32_t> positions_;
};

} // namespace

void verify(const Function& function, std::string_view stage)
{
    Verifier(function, stage).run();
}

void verifyIfEnabled(const Function& function, std::string_view stage)
{
    static const bool isEnabled = [] {
        const char* setting = std::getenv("RINDOW_OPENCL_VERIFY");
        return setting != nullptr && std::string_view(setting) == "1";
    }();
    if (isEnabled) {
        verify(function, stage);
    }
}

} // namespace rindow::compiler
