#include "compiler/emit/variables.hpp"

#include "compiler/passes/storage.hpp"

#include <set>

namespace rindow::compiler {
namespace {

constexpr uint32_t maxExpressionDepth = 6;
constexpr size_t maxNameLength = 40;

// True if the instruction reads no memory, and so can be sunk to its use.
bool isMovable(const Instruction& instruction)
{
    return !instruction.isArray() && ((instruction.op >= Op::GlobalIndex && instruction.op <= Op::Select) ||
                                      instruction.op == Op::CheckedWhole || instruction.op >= Op::RandomUniform);
}

// Whether its code spells an operand more than once, or in a loop.
bool repeatsOperands(const Instruction& instruction)
{
    return instruction.isArray() || instruction.op == Op::Within || instruction.op == Op::Collective ||
           (instruction.op == Op::Abs && instruction.type == Type::Int);
}

} // namespace

Variables::Variables(const Kernel& source, const Plan& chosen, std::string_view prefix)
    : kernel(source), function(source.function), plan(chosen), barriers(source, chosen), prefix_(prefix),
      uses_(function.values.size()), endsTurn_(function.blocks.size()), storage_(shareStorage(source)),
      isWide_(uses_.size()), nameHints_(uses_.size(), none), names_(uses_.size())
{
    for (const Array& array : function.arrays) {
        arrayNames_.push_back(newName(array.name));
    }
    for (const BlockId block : kernel.flow.order) {
        const std::vector<ValueId>& values = function.blocks[block].values;
        const auto isBarrier = [this](ValueId value) { return function[value].isBarrier(); };
        endsTurn_[block] = barriers.takesTurns() &&
                           (barriers.waitsAtTopOf(block) || std::any_of(values.begin(), values.end(), isBarrier));
    }
    for (const BlockId block : kernel.flow.order) {
        for (const ValueId phi : function.blocks[block].phis) {
            uses_[phi].isUsedInOtherBlock = true;
            for (size_t at = 0; at < function[phi].operands.size(); ++at) {
                noteUse(function[phi].operands[at], function.blocks[block].predecessors[at], 2, 0);
            }
        }
        for (const std::vector<ValueId>* list : {&function.blocks[block].phis, &function.blocks[block].values}) {
            for (const ValueId value : *list) {
                const ValueId owner = storage_[value];
                isWide_[owner] = isWide_[owner] || !plan.has(value, Narrow);
                nameHints_[owner] = std::min(nameHints_[owner], function[value].name);
            }
        }
    }
    std::for_each(kernel.flow.order.rbegin(), kernel.flow.order.rend(), [this](BlockId block) { countUses(block); });
}

bool Variables::outlastsTurn(ValueId value, BlockId user) const
{
    const Instruction& made = function[value];
    if (!barriers.takesTurns() || made.block == 0) {
        return false;
    }
    std::set<BlockId> seen;
    for (std::vector<BlockId> pending{user}; !pending.empty();) {
        const BlockId block = pending.back();
        pending.pop_back();
        if (endsTurn_[block]) {
            return true;
        }
        if (block != made.block && seen.insert(block).second) {
            pending.insert(pending.end(), kernel.flow.predecessors[block].begin(),
                           kernel.flow.predecessors[block].end());
        }
    }
    return false;
}

bool Variables::hidesQuotient(const Instruction& made) const
{
    return function.workarounds.hideQuotients && made.type == Type::Int &&
           (made.op == Op::Divide || made.op == Op::Remainder || made.op == Op::Quotient) &&
           function[resolve(made.operands[1])].op != Op::Constant;
}

void Variables::noteUse(ValueId value, BlockId block, uint32_t times, uint32_t depth)
{
    value = resolve(value);
    Uses& uses = uses_[value];
    uses.count += times;
    uses.depth = depth;
    uses.isUsedInOtherBlock = uses.isUsedInOtherBlock || function[value].block != block;
    bool& isKept = uses_[storage_[value]].isKept;
    isKept = isKept || outlastsTurn(value, block);
}

void Variables::countUses(BlockId id)
{
    const Block& block = function.blocks[id];
    if (block.operand != none) {
        noteUse(block.operand, id, 1, 0);
    }
    for (auto value = block.values.rbegin(); value != block.values.rend(); ++value) {
        const Instruction& made = function[*value];
        Uses& uses = uses_[*value];
        if (uses.count == 0 && !made.hasEffect() && !canFail(*value)) {
            continue;
        }
        uses.isInlined = uses.count == 1 && !uses.isUsedInOtherBlock && made.name == none && isMovable(made) &&
                         !canFail(*value) && uses.depth < maxExpressionDepth;
        if (made.op == Op::Multiply && made.operands[0] == made.operands[1]) {
            ++uses_[resolve(made.operands[0])].squares;
        }
        const bool repeats = canFail(*value) || repeatsOperands(made) || hidesQuotient(made);
        for (const ValueId operand : made.operands) {
            noteUse(operand, id, repeats ? 2 : 1, uses.isInlined ? uses.depth + 1 : 0);
        }
    }
}

ValueId Variables::resolve(ValueId value) const
{
    while (function[value].givesFirstOperand()) {
        value = function[value].operands.front();
    }
    return value;
}

std::string_view Variables::typeOf(ValueId value) const
{
    switch (function[value].type) {
    case Type::Float32:
        return "float";
    case Type::Float64:
        return "double";
    case Type::Int:
        return isWide_[storage_[resolve(value)]] ? "long" : "int";
    case Type::Void:
    case Type::Bool:
        break;
    }
    return "int";
}

std::string Variables::newName(std::string_view hint)
{
    const auto isLower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    const auto isLetter = [&](char letter) { return isLower(letter) || (letter >= 'A' && letter <= 'Z'); };
    std::string base;
    for (const char letter : hint.substr(0, maxNameLength)) {
        if (isLetter(letter) || (!base.empty() && letter >= '0' && letter <= '9')) {
            base += letter;
        } else if (!base.empty() && base.back() != '_') {
            base += '_';
        }
    }
    if (std::none_of(base.begin(), base.end(), isLower)) {
        base = base.empty() ? "t" : lowerCase(base);
    }
    return join({prefix_, base, "_", ++nameCounts_[base]});
}

const std::string& Variables::nameOf(ValueId value)
{
    value = storage_[resolve(value)];
    if (names_[value].empty()) {
        const uint32_t hint = nameHints_[value];
        names_[value] = newName(function[value].op == Op::Input ? function.inputs[function[value].index].name
                                                                : (hint != none ? function.names[hint] : ""));
        names_[value].insert(0, isTable(function, value) ? tablesName() + "."
                                                         : std::string(isKept(value) ? keptPrefix : ""));
    }
    return names_[value];
}

} // namespace rindow::compiler
