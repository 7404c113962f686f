#include "compiler/passes/storage.hpp"

#include <numeric>
#include <set>

namespace rindow::compiler {
namespace {

class StorageSharing {
public:
    explicit StorageSharing(const Kernel& kernel)
        : kernel_(kernel), function_(kernel.function), owner_(function_.values.size()), interferences_(owner_.size()),
          liveAtEnd_(function_.blocks.size())
    {
        std::iota(owner_.begin(), owner_.end(), 0);
    }

    std::vector<ValueId> run()
    {
        const std::vector<BlockId>& order = kernel_.flow.order;
        std::for_each(order.begin(), order.end(), [this](BlockId block) { findUses(block); });
        std::for_each(order.begin(), order.end(), [this](BlockId block) { findInterferences(block); });
        for (const BlockId block : order) {
            for (const ValueId value : function_.blocks[block].values) {
                if (function_[value].op == Op::Insert) {
                    coalesce(function_[value].operands.front(), value);
                }
            }
        }
        for (auto block = order.rbegin(); block != order.rend(); ++block) {
            for (const ValueId phi : function_.blocks[*block].phis) {
                const std::vector<ValueId>& sources = function_[phi].operands;
                std::for_each(sources.rbegin(), sources.rend(), [&](ValueId source) { coalesce(source, phi); });
            }
        }
        for (ValueId value = 0; value < owner_.size(); ++value) {
            owner_[value] = find(value);
        }
        return std::move(owner_);
    }

private:
    ValueId find(ValueId value)
    {
        while (owner_[value] != value) {
            value = owner_[value] = owner_[owner_[value]];
        }
        return value;
    }

    void markLive(ValueId array, std::vector<BlockId> atEndOf)
    {
        while (!atEndOf.empty()) {
            const BlockId block = atEndOf.back();
            atEndOf.pop_back();
            if (liveAtEnd_[block].insert(array).second && block != function_[array].block) {
                const std::vector<BlockId>& sources = function_.blocks[block].predecessors;
                atEndOf.insert(atEndOf.end(), sources.begin(), sources.end());
            }
        }
    }

    void findUses(BlockId id)
    {
        const Block& block = function_.blocks[id];
        for (const ValueId phi : block.phis) {
            for (size_t at = 0; function_[phi].isArray() && at < block.predecessors.size(); ++at) {
                markLive(function_[phi].operands[at], {block.predecessors[at]});
            }
        }
        for (const ValueId value : block.values) {
            for (const ValueId operand : function_[value].operands) {
                if (function_[operand].isArray() && function_[operand].block != id) {
                    markLive(operand, block.predecessors);
                }
            }
        }
    }

    void findInterferences(BlockId id)
    {
        const Block& block = function_.blocks[id];
        std::set<ValueId> live = std::move(liveAtEnd_[id]);
        const auto define = [&](ValueId array) {
            live.erase(array);
            for (const ValueId other : live) {
                interferences_[array].push_back(other);
                interferences_[other].push_back(array);
            }
        };
        for (auto value = block.values.rbegin(); value != block.values.rend(); ++value) {
            if (function_[*value].isArray()) {
                define(*value);
            }
            for (const ValueId operand : function_[*value].operands) {
                if (function_[operand].isArray()) {
                    live.insert(operand);
                }
            }
        }
        for (const ValueId phi : block.phis) {
            if (function_[phi].isArray()) {
                define(phi);
            }
        }
    }

    void coalesce(ValueId older, ValueId newer)
    {
        if (!function_[older].isArray() || isTable(function_, older)) {
            return;
        }
        ValueId kept = find(older);
        ValueId joined = find(newer);
        if (interferences_[kept].size() < interferences_[joined].size()) {
            std::swap(kept, joined);
        }
        std::vector<ValueId>& interferences = interferences_[joined];
        if (kept != joined && std::none_of(interferences.begin(), interferences.end(),
                                           [&](ValueId other) { return find(other) == kept; })) {
            owner_[joined] = kept;
            interferences_[kept].insert(interferences_[kept].end(), interferences.begin(), interferences.end());
        }
    }

    const Kernel& kernel_;
    const Function& function_;
    std::vector<ValueId> owner_;
    // The interference graph: for each array, the arrays that are live at the same time.
    std::vector<std::vector<ValueId>> interferences_;
    std::vector<std::set<ValueId>> liveAtEnd_;
};

} // namespace

bool isTable(const Function& function, ValueId value)
{
    const std::vector<ValueId>& elements = function[value].operands;
    return function[value].op == Op::Pack && !elements.empty() &&
           std::all_of(elements.begin(), elements.end(),
                       [&function](ValueId element) { return function[element].op == Op::Constant; });
}

size_t tableBytesIn(const Function& function)
{
    size_t bytes = 0;
    for (const ValueId value : function.blocks.front().values) {
        bytes += isTable(function, value) ? function[value].length * sizeof(int64_t) : 0;
    }
    return bytes;
}

std::vector<ValueId> shareStorage(const Kernel& kernel)
{
    return StorageSharing(kernel).run();
}

} // namespace rindow::compiler
