#include "compiler/passes/simplify.hpp"

#include "compiler/ir/flow.hpp"
#include "compiler/ir/verify.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace rindow::compiler {
namespace {

class Simplifier {
public:
    explicit Simplifier(Function& function) : function_(function), flow_(function), leader_(function.values.size())
    {
        std::iota(leader_.begin(), leader_.end(), 0);
    }

    void run()
    {
        while (removeTrivialPhis()) {
        }
        for (const BlockId block : flow_.order) {
            for (const ValueId value : function_.blocks[block].values) {
                mergeCommonSubexpression(value);
            }
        }
        removeDeadCode();
    }

private:
    ValueId find(ValueId value)
    {
        while (leader_[value] != value) {
            value = leader_[value] = leader_[leader_[value]];
        }
        return value;
    }

    bool removeTrivialPhis()
    {
        bool merged = false;
        for (const BlockId block : flow_.order) {
            for (const ValueId phi : function_.blocks[block].phis) {
                const std::vector<ValueId>& sources = function_[phi].operands;
                const ValueId first = find(sources.front());
                const auto addsNothing = [&](ValueId source) { return find(source) == first || find(source) == phi; };
                if (leader_[phi] == phi && std::all_of(sources.begin(), sources.end(), addsNothing)) {
                    leader_[phi] = first;
                    merged = true;
                }
            }
        }
        return merged;
    }

    void mergeCommonSubexpression(ValueId value)
    {
        Instruction& instruction = function_[value];
        // Private arrays are not merged, since sharing one would only force a copy of it later.
        if (instruction.op == Op::Constant || instruction.hasEffect() || instruction.isArray() ||
            (instruction.op == Op::Load && function_.arrays[instruction.array].isWritten)) {
            return;
        }
        std::u32string key{static_cast<char32_t>(instruction.op), static_cast<char32_t>(instruction.type),
                           instruction.index, instruction.array, instruction.fault != none ? U'1' : U'0'};
        for (const ValueId operand : instruction.operands) {
            key += static_cast<char32_t>(find(operand));
        }
        const auto [earlier, isNew] = latest_.try_emplace(std::move(key), value);
        if (!isNew && flow_.dominates(function_[earlier->second].block, instruction.block)) {
            leader_[value] = earlier->second;
            uint32_t& name = function_[earlier->second].name;
            name = name != none ? name : instruction.name;
        } else {
            earlier->second = value;
        }
    }

    void removeDeadCode()
    {
        std::vector<bool> used(leader_.size());
        std::vector<ValueId> pending;
        const auto use = [&](ValueId& value) {
            value = find(value);
            if (!used[value]) {
                used[value] = true;
                pending.push_back(value);
            }
        };
        std::for_each(function_.ends.begin(), function_.ends.end(), use);
        std::for_each(function_.offsets.begin(), function_.offsets.end(), use);
        for (const BlockId id : flow_.order) {
            Block& block = function_.blocks[id];
            for (ValueId value : block.values) {
                if (function_[value].hasEffect() || function_[value].fault != none) {
                    use(value);
                }
            }
            if (block.operand != none) {
                use(block.operand);
            }
        }
        while (!pending.empty()) {
            std::vector<ValueId>& operands = function_[pending.back()].operands;
            pending.pop_back();
            std::for_each(operands.begin(), operands.end(), use);
        }
        const auto isUnused = [&used](ValueId value) { return !used[value]; };
        for (Block& block : function_.blocks) {
            block.phis.erase(std::remove_if(block.phis.begin(), block.phis.end(), isUnused), block.phis.end());
            block.values.erase(std::remove_if(block.values.begin(), block.values.end(), isUnused), block.values.end());
        }
    }

    Function& function_;
    Flow flow_;
    std::vector<ValueId> leader_;
    std::unordered_map<std::u32string, ValueId> latest_;
};

} // namespace

void simplify(Function& function)
{
    Simplifier(function).run();
    verifyIfEnabled(function, "simplify");
}

} // namespace rindow::compiler
