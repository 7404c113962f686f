#include "compiler/emit/loop_rounds.hpp"

#include "compiler/ir/math_functions.hpp"

namespace rindow::compiler {
namespace {

// Each is an array on the stack, and a load in every round.
constexpr size_t maxCarried = 16;

// False for what would go lane by lane, and so be slower than in a plain loop.
bool suitsRounds(const Function& function, const Instruction& made)
{
    switch (made.op) {
    case Op::Divide:
    case Op::Remainder:
    case Op::Quotient: {
        const Instruction& divisor = function[made.operands[1]];
        return isFloat(made.type) ||
               (divisor.op == Op::Constant && divisor.integer > 0 && (divisor.integer & (divisor.integer - 1)) == 0);
    }
    case Op::Math:
        return Library::isVectorised(mathFunctions[made.index].name);
    case Op::Power:
    case Op::Ratio:
    case Op::Call:
        return false;
    default:
        return made.op < Op::CheckMagnitude;
    }
}

// Returns the header of the only loop, or none.
BlockId loopForRounds(const Function& function, const Flow& flow)
{
    BlockId header = none;
    for (const BlockId block : flow.order) {
        if (flow.isHeader(block) && std::exchange(header, block) != none) {
            return none;
        }
        for (const ValueId value : function.blocks[block].values) {
            const Instruction& made = function[value];
            if (!function.canRepeat(made) || made.isArray() ||
                (flow.loopOf[block] != none && !suitsRounds(function, made))) {
                return none;
            }
        }
    }
    return header;
}

} // namespace

LoopRounds::LoopRounds(Variables& variables, const Library& library, const std::vector<bool>& isUnrolled, Lines& lines)
    : variables_(variables), function_(variables.function), flow_(variables.kernel.flow), lines_(lines)
{
    const BlockId header = library.isForVectors() ? loopForRounds(function_, flow_) : none;
    if (header == none || (isUnrolled[header] && !variables.barriers.canFail)) {
        return;
    }
    // A core is quick at a chain of ints, and has few instructions for vectors of longs.
    carried_ = function_.blocks[header].phis;
    if (std::none_of(carried_.begin(), carried_.end(), [this](ValueId phi) { return isFloat(function_[phi].type); })) {
        return;
    }
    for (const BlockId id : flow_.order) {
        const Block& block = function_.blocks[id];
        if (flow_.loopOf[id] == none) {
            continue;
        }
        carry(block.operand);
        for (const ValueId value : block.values) {
            for (const ValueId operand : function_[value].operands) {
                carry(operand);
            }
        }
        for (const ValueId phi : block.phis) {
            for (size_t at = 0; at < block.predecessors.size(); ++at) {
                carry(flow_.loopOf[block.predecessors[at]] != none ? function_[phi].operands[at] : none);
            }
        }
    }
    const auto isArray = [this](ValueId value) { return function_[value].isArray(); };
    header_ = carried_.size() <= maxCarried && std::none_of(carried_.begin(), carried_.end(), isArray) ? header : none;
}

// Adds a variable that is set before the loop.
void LoopRounds::carry(ValueId value)
{
    if (value == none) {
        return;
    }
    value = variables_.resolve(value);
    const Instruction& made = function_[value];
    if (made.op != Op::Constant && made.op != Op::Input && flow_.loopOf[made.block] == none &&
        variables_.isHoisted(value) && std::find(carried_.begin(), carried_.end(), value) == carried_.end()) {
        carried_.push_back(value);
    }
}

std::vector<std::string_view> LoopRounds::types() const
{
    std::vector<std::string_view> all;
    if (exists()) {
        all.emplace_back("int");
        for (const ValueId value : carried_) {
            all.push_back(variables_.typeOf(value));
        }
    }
    return all;
}

std::string LoopRounds::parameters() const
{
    std::string text = exists() ? ",\n    int stage, int* goesOn" : "";
    for (size_t at = 0; exists() && at < carried_.size(); ++at) {
        text += join({", ", variables_.typeOf(carried_[at]), "* carried", at});
    }
    return text;
}

std::string LoopRounds::loads()
{
    std::string text;
    for (size_t at = 0; at < carried_.size(); ++at) {
        text += join({variables_.nameOf(carried_[at]), " = *carried", at, "; "});
    }
    return text;
}

std::string LoopRounds::storesAndReturn(size_t count)
{
    std::string text;
    for (size_t at = 0; at < count; ++at) {
        text += join({"*carried", at, " = ", variables_.nameOf(carried_[at]), "; "});
    }
    return text + "*goesOn = 1; return 0;";
}

void LoopRounds::atStart()
{
    if (exists()) {
        lines_.add({"if (stage == 1) { if (!*goesOn) return 0; *goesOn = 0; ", lines_.jumpTo("resume"), " }"});
    }
}

void LoopRounds::beforeLoop()
{
    if (exists()) {
        lines_.add({"if (stage == 0) { ", storesAndReturn(carried_.size()), " }"});
        lines_.addLabel("resume");
        lines_.add({"if (stage > 0) { ", loads(), "}"});
    }
}

void LoopRounds::beforeEdge(BlockId from, BlockId to)
{
    if (exists() && flow_.loopOf[from] != none && flow_.loopOf[to] == none) {
        lines_.add({"if (stage == 1) return 0;"});
    }
}

void LoopRounds::afterEdge(BlockId from, BlockId to)
{
    if (exists() && flow_.isBackEdge(from, to)) {
        lines_.add({"if (stage == 1) { ", storesAndReturn(function_.blocks[header_].phis.size()), " }"});
    }
}

} // namespace rindow::compiler
