#include "compiler/ir/inlining.hpp"

namespace rindow::compiler {
namespace {

// Returns the index of the first item that it appends.
template <class Item>
uint32_t appendAll(std::vector<Item>& all, const std::vector<Item>& more)
{
    all.insert(all.end(), more.begin(), more.end());
    return static_cast<uint32_t>(all.size() - more.size());
}

class Inliner {
public:
    Inliner(Builder& builder, const Function& routine)
        : builder_(builder), target_(builder.function), routine_(routine),
          firstBlock_(static_cast<BlockId>(target_.blocks.size()) - 1),
          firstFile_(appendAll(target_.files, routine.files)), firstName_(appendAll(target_.names, routine.names)),
          firstFault_(appendAll(target_.faults, routine.faults)),
          firstCallee_(appendAll(target_.callees, routine.callees))
    {
        for (size_t fault = firstFault_; fault < target_.faults.size(); ++fault) {
            target_.faults[fault].location.file += firstFile_;
        }
    }

    ValueId run(const std::vector<ValueId>& inputs, const std::vector<uint32_t>& arrays)
    {
        // A table in the entry block may be older than one of its constants, which must still come first.
        for (const Instruction& made : routine_.values) {
            made.op == Op::Constant ? void(placeFor(made)) : void();
        }
        for (const Instruction& made : routine_.values) {
            values_.push_back(made.op == Op::Input ? inputs[made.index - rangeInputCount] : placeFor(made));
        }
        for (ValueId value = 0; value < values_.size(); ++value) {
            if (isCopied(routine_[value])) {
                adapt(target_[values_[value]], arrays);
            }
        }
        std::for_each(routine_.blocks.begin() + 1, routine_.blocks.end(), [this](const Block& block) { copy(block); });
        const BlockId first = blockFor(routine_.blocks.front().successors.front());
        target_.blocks[first].predecessors.front() = builder_.block;
        target_.blocks[builder_.block].terminator = Terminator::Jump;
        target_.blocks[builder_.block].successors = {first};
        builder_.block = blockFor(routine_.exit);
        return std::exchange(target_.blocks[builder_.block].operand, none);
    }

private:
    static bool isCopied(const Instruction& made) { return made.op != Op::Input && made.op != Op::Constant; }
    static uint32_t moved(uint32_t index, uint32_t first) { return index != none ? index + first : none; }
    BlockId blockFor(BlockId block) const { return block != 0 ? firstBlock_ + block : 0; }

    ValueId placeFor(const Instruction& made)
    {
        if (made.op == Op::Constant) {
            return isFloat(made.type) ? builder_.real(made.type, made.real)
                                      : builder_.convert(builder_.integer(made.integer), made.type);
        }
        const auto value = static_cast<ValueId>(target_.values.size());
        target_.values.push_back(made);
        if (made.block == 0) {
            target_.blocks.front().values.push_back(value);
        }
        return value;
    }

    void adapt(Instruction& made, const std::vector<uint32_t>& arrays)
    {
        renumber(made.operands);
        made.block = blockFor(made.block);
        made.fault = moved(made.fault, firstFault_);
        made.name = moved(made.name, firstName_);
        made.location.file += firstFile_;
        made.index += made.op == Op::Call ? firstCallee_ : 0;
        if (made.array != none) {
            const bool isResult = routine_.arrays[made.array].isResult;
            made.array = arrays[made.array];
            Array& array = target_.arrays[made.array];
            (isResult ? array.isWritten : array.isRead) = true;
            array.isResult = isResult;
        }
    }

    void renumber(std::vector<ValueId>& list) const
    {
        std::transform(list.begin(), list.end(), list.begin(), [this](ValueId value) { return values_[value]; });
    }

    void copy(Block block)
    {
        renumber(block.phis);
        renumber(block.values);
        for (std::vector<BlockId>* list : {&block.predecessors, &block.successors}) {
            std::transform(list->begin(), list->end(), list->begin(), [this](BlockId each) { return blockFor(each); });
        }
        block.operand = block.operand != none ? values_[block.operand] : none;
        block.fault = moved(block.fault, firstFault_);
        target_.blocks.push_back(std::move(block));
    }

    Builder& builder_;
    Function& target_;
    const Function& routine_;
    BlockId firstBlock_;
    uint32_t firstFile_;
    uint32_t firstName_;
    uint32_t firstFault_;
    uint32_t firstCallee_;
    // Maps each value of the routine to its copy in the target.
    std::vector<ValueId> values_;
};

} // namespace

ValueId inlineRoutine(Builder& builder, const Function& routine, const std::vector<ValueId>& inputs,
                      const std::vector<uint32_t>& arrays)
{
    return Inliner(builder, routine).run(inputs, arrays);
}

} // namespace rindow::compiler
