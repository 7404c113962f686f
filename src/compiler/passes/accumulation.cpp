#include "compiler/passes/accumulation.hpp"

#include "compiler/ir/flow.hpp"

#include <map>

namespace rindow::compiler {
namespace {

// Paths double with each `if`, so a routine with very many is given up.
constexpr int maxVisitedBlocks = 4096;

bool isOrdering(const Instruction& made)
{
    return made.op == Op::Less || made.op == Op::LessEqual;
}

// The values that depend on the carry through their operands.
struct CarryUses {
    CarryUses(const Function& routine, uint32_t input) : function(routine), flow(routine), holds(routine.values.size())
    {
        for (bool grew = true; std::exchange(grew, false);) {
            for (const BlockId id : flow.order) {
                for (const std::vector<ValueId>* list : {&routine.blocks[id].phis, &routine.blocks[id].values}) {
                    for (const ValueId value : *list) {
                        const Instruction& made = routine[value];
                        if (!holds[value] && ((made.op == Op::Input && made.index == input) || countIn(made) != 0)) {
                            holds[value] = grew = true;
                            values.push_back(value);
                        }
                    }
                }
            }
        }
    }

    size_t countIn(const Instruction& made) const
    {
        return std::count_if(made.operands.begin(), made.operands.end(), [this](ValueId each) { return holds[each]; });
    }

    const Function& function;
    Flow flow;
    std::vector<bool> holds;
    // The carry itself comes first.
    std::vector<ValueId> values;
};

// Returns Min or Max if the select picks one of the two values that its condition compares.
std::optional<Accumulation> extremeOf(const Function& function, const Instruction& select)
{
    ValueId test = select.operands[0];
    ValueId then = select.operands[1];
    ValueId otherwise = select.operands[2];
    for (; function[test].op == Op::Not; test = function[test].operands[0]) {
        std::swap(then, otherwise);
    }
    const std::vector<ValueId>& compared = function[test].operands;
    if (!isOrdering(function[test]) ||
        (compared != std::vector{then, otherwise} && compared != std::vector{otherwise, then})) {
        return std::nullopt;
    }
    return compared[0] == then ? Accumulation::Min : Accumulation::Max;
}

// The accumulation that an instruction performs, given that exactly one of its operands depends on the carry.
std::optional<Accumulation> operationOf(const CarryUses& uses, const Instruction& made)
{
    switch (made.op) {
    case Op::Add:
        return Accumulation::Sum;
    case Op::Subtract:
        return uses.holds[made.operands[0]] ? std::optional(Accumulation::Sum) : std::nullopt;
    case Op::Multiply:
        return Accumulation::Product;
    case Op::Min:
        return Accumulation::Min;
    case Op::Max:
        return Accumulation::Max;
    case Op::And:
        return Accumulation::And;
    case Op::Or:
        return Accumulation::Or;
    case Op::Xor:
        return Accumulation::Xor;
    case Op::NotEqual:
        return uses.function[made.operands[0]].type == Type::Bool ? std::optional(Accumulation::Xor) : std::nullopt;
    default:
        return std::nullopt;
    }
}

// Recognises a carry that goes through the same kind of operation on every path, and that no branch tests.
std::optional<Accumulation> byDataFlow(const CarryUses& uses)
{
    const Function& function = uses.function;
    const auto branchesOnCarry = [&](BlockId id) {
        return function.blocks[id].terminator == Terminator::Branch && uses.holds[function.blocks[id].operand];
    };
    const Type type = function[function.result()].type;
    // A comparison is allowed here because its only valid user is a select, which extremeOf() checks.
    const auto isTest = [&](const Instruction& made) {
        return type != Type::Bool && made.type == Type::Bool && (isOrdering(made) || made.op == Op::Not);
    };
    if (std::any_of(uses.flow.order.begin(), uses.flow.order.end(), branchesOnCarry)) {
        return std::nullopt;
    }
    std::optional<Accumulation> common;
    for (auto value = uses.values.begin() + 1; value != uses.values.end(); ++value) {
        const Instruction& made = function[*value];
        const size_t count = uses.countIn(made);
        const bool isChoice = made.op == Op::Select && !uses.holds[made.operands[0]];
        if (isTest(made) || (made.type == type && (made.op == Op::Phi || isChoice) &&
                             count == made.operands.size() - (isChoice ? 1 : 0))) {
            continue;
        }
        std::optional<Accumulation> own;
        if (made.op == Op::Select && !isChoice && count == 2) {
            own = extremeOf(function, made);
        } else if (count == 1) {
            own = operationOf(uses, made);
        }
        if (!own || made.type != type || (common && common != own)) {
            return std::nullopt;
        }
        common = own;
    }
    return uses.holds[function.result()] ? common : std::nullopt;
}

// For a carry that is only tested and chosen, as in `$x > $carry ? $x : $carry` or `$carry && $x > 0`. It follows each
// path: where the carry wins its test it must be the result, and where it loses, its rival may be.
class PathCheck {
public:
    PathCheck(const CarryUses& uses, Accumulation claim)
        : uses_(uses), function_(uses.function), carry_(uses.values.front()), claim_(claim)
    {
    }

    bool holds() { return follow(0, {}); }

private:
    enum class Side : uint8_t { Untested, CarryWins, CarryLoses };
    struct Path {
        Side side = Side::Untested;
        ValueId rival = none;
        // The operand that each phi has taken.
        std::map<ValueId, ValueId> taken = {};
    };

    bool isOfBools() const { return claim_ == Accumulation::And || claim_ == Accumulation::Or; }

    static ValueId resolved(const Path& path, ValueId value)
    {
        const auto found = path.taken.find(value);
        return found != path.taken.end() ? found->second : value;
    }

    bool suitsAsResult(const Path& path, ValueId result) const
    {
        if (result == carry_ || uses_.holds[result]) {
            return result == carry_;
        }
        if (!isOfBools()) {
            return path.side == Side::CarryLoses && result == path.rival;
        }
        const Instruction& made = function_[result];
        return path.side == Side::CarryLoses ||
               (made.op == Op::Constant && (made.integer != 0) == (claim_ == Accumulation::Or));
    }

    // Records the outcome of a test of the carry. Returns false if the claimed accumulation allows no such test.
    bool noteTest(Path& path, ValueId test, bool outcome) const
    {
        if (path.side != Side::Untested || (isOfBools() ? test != carry_ : !isOrdering(function_[test]))) {
            return false;
        }
        bool wins = outcome == (claim_ == Accumulation::Or);
        if (!isOfBools()) {
            const ValueId left = resolved(path, function_[test].operands[0]);
            const ValueId right = resolved(path, function_[test].operands[1]);
            path.rival = left == carry_ ? right : left;
            if ((left != carry_ && right != carry_) || uses_.holds[path.rival]) {
                return false;
            }
            wins = (outcome == (left == carry_)) == (claim_ == Accumulation::Min);
        }
        path.side = wins ? Side::CarryWins : Side::CarryLoses;
        return true;
    }

    bool followBranch(BlockId id, const Path& path)
    {
        const Block& block = function_.blocks[id];
        ValueId test = resolved(path, block.operand);
        bool isNegated = false;
        for (; function_[test].op == Op::Not; test = resolved(path, function_[test].operands[0])) {
            isNegated = !isNegated;
        }
        for (const bool outcome : {true, false}) {
            if (function_[test].op == Op::Constant && (function_[test].integer != 0) != outcome) {
                continue;
            }
            Path next = path;
            if ((uses_.holds[test] && (uses_.flow.loopOf[id] != none || !noteTest(next, test, outcome))) ||
                !follow(block.successors[outcome != isNegated ? 0 : 1], std::move(next))) {
                return false;
            }
        }
        return true;
    }

    // One iteration of a loop stands for all, since the phis of its header are left unresolved.
    bool followJump(BlockId from, Path path)
    {
        const BlockId to = function_.blocks[from].successors.front();
        const Block& next = function_.blocks[to];
        const size_t edge =
            std::find(next.predecessors.begin(), next.predecessors.end(), from) - next.predecessors.begin();
        for (size_t at = 0; !uses_.flow.isHeader(to) && at < next.phis.size(); ++at) {
            path.taken[next.phis[at]] = resolved(path, function_[next.phis[at]].operands[edge]);
        }
        return uses_.flow.isBackEdge(from, to) || follow(to, std::move(path));
    }

    bool follow(BlockId id, Path path)
    {
        const Block& block = function_.blocks[id];
        // The identity loses every test, so an error on the other side would never show.
        const auto mayFail = [this](ValueId value) { return function_[value].fault != none; };
        if (++visited_ > maxVisitedBlocks ||
            (path.side == Side::CarryWins && (block.terminator == Terminator::Throw ||
                                              std::any_of(block.values.begin(), block.values.end(), mayFail)))) {
            return false;
        }
        switch (block.terminator) {
        case Terminator::Jump:
            return followJump(id, std::move(path));
        case Terminator::Branch:
            return followBranch(id, path);
        case Terminator::Return:
            return suitsAsResult(path, resolved(path, block.operand));
        case Terminator::Throw:
            break;
        }
        return true;
    }

    const CarryUses& uses_;
    const Function& function_;
    ValueId carry_;
    Accumulation claim_;
    int visited_ = 0;
};

std::optional<Accumulation> byPaths(const CarryUses& uses)
{
    const auto isTestOrChoice = [&uses](ValueId value) {
        const Instruction& made = uses.function[value];
        return made.op == Op::Input || made.op == Op::Phi || isOrdering(made) ||
               (made.op == Op::Not && made.type == Type::Bool);
    };
    if (!std::all_of(uses.values.begin(), uses.values.end(), isTestOrChoice)) {
        return std::nullopt;
    }
    const bool isOfBools = uses.function[uses.values.front()].type == Type::Bool;
    for (const Accumulation claim :
         {isOfBools ? Accumulation::And : Accumulation::Min, isOfBools ? Accumulation::Or : Accumulation::Max}) {
        if (PathCheck(uses, claim).holds()) {
            return claim;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Accumulation> accumulationOf(const Function& routine, uint32_t carry)
{
    const CarryUses uses(routine, carry);
    if (uses.values.empty()) {
        return std::nullopt;
    }
    const std::optional<Accumulation> found = byDataFlow(uses);
    return found ? found : byPaths(uses);
}

} // namespace rindow::compiler
