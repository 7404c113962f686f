#include "compiler/passes/precision.hpp"

#include "compiler/ir/builder.hpp"
#include "compiler/ir/flow.hpp"
#include "compiler/ir/verify.hpp"
#include "compiler/passes/simplify.hpp"

#include <map>

namespace rindow::compiler {
namespace {

// True if the instruction passes numbers on unchanged, so that rounding them before it or after it is the same.
bool onlyMoves(const Function& function, const Instruction& made)
{
    switch (made.op) {
    case Op::Constant:
    case Op::Input:
    case Op::Phi:
    case Op::Select:
    case Op::CheckNonZero:
    case Op::Load:
    case Op::Fill:
    case Op::Pack:
    case Op::Extract:
    case Op::Insert:
        return true;
    case Op::Convert:
        return !isFloat(function[made.operands[0]].type);
    default:
        return false;
    }
}

// Whether the result's digits come from that operand, and not just its position or its check.
bool feeds(const Instruction& made, size_t operand)
{
    if (made.op == Op::Extract || made.op == Op::Round || made.givesFirstOperand()) {
        return operand == 0;
    }
    return made.op != Op::Insert || operand != 1;
}

class FloatNarrowing {
public:
    explicit FloatNarrowing(Function& function)
        : function_(function), flow_(function), precisions_(function.values.size()), users_(precisions_.size()),
          isNarrow_(precisions_.size())
    {
        for (const BlockId id : flow_.order) {
            const Block& block = function.blocks[id];
            values_.insert(values_.end(), block.phis.begin(), block.phis.end());
            values_.insert(values_.end(), block.values.begin(), block.values.end());
        }
        for (const ValueId value : values_) {
            for (const ValueId operand : function[value].operands) {
                users_[operand].push_back(value);
            }
        }
    }

    void run()
    {
        findPrecisions();
        chooseResult();
        chooseNarrow();
        retype();
        convertOperands();
    }

private:
    Precision inferred(const Instruction& made) const
    {
        if (made.op == Op::Input || made.array != none) {
            return made.op == Op::Input ? function_.inputs[made.index].precision
                                        : function_.arrays[made.array].precision;
        }
        // Random floats count as float32, so that a seed gives the same numbers as in a float32 kernel.
        if (made.type == Type::Float32 || made.op == Op::RandomUniform || made.op == Op::RandomNormal) {
            return Precision::Single;
        }
        Precision found = Precision::Literal;
        for (size_t at = 0; made.type != Type::Bool && at < made.operands.size(); ++at) {
            found = feeds(made, at) ? std::max(found, precisions_[made.operands[at]]) : found;
        }
        const bool isWeakInt = made.op == Op::RandomInteger || (made.type == Type::Int && found == Precision::Single);
        return isWeakInt ? Precision::Weak : found;
    }

    void findPrecisions()
    {
        for (std::vector<ValueId> pending(values_.rbegin(), values_.rend()); !pending.empty();) {
            const ValueId value = pending.back();
            pending.pop_back();
            if (const Precision found = inferred(function_[value]); found > precisions_[value]) {
                precisions_[value] = found;
                pending.insert(pending.end(), users_[value].begin(), users_[value].end());
            }
        }
    }

    bool takesNarrow(ValueId user) const
    {
        const Instruction& made = function_[user];
        if (isFloat(made.type)) {
            return isNarrow_[user];
        }
        if (made.op == Op::Call || function_.storesResult(made)) {
            return made.op != Op::Call && returnsNarrow_;
        }
        Precision found = Precision::Literal;
        for (const ValueId operand : made.operands) {
            found = isFloat(function_[operand].type) ? std::max(found, precisions_[operand]) : found;
        }
        return found == Precision::Single;
    }

    void chooseResult()
    {
        Precision found = function_.result() != none ? precisions_[function_.result()] : Precision::Literal;
        for (const ValueId value : values_) {
            if (const Instruction& made = function_[value]; function_.storesResult(made)) {
                found = std::max(found, precisions_[made.operands[1]]);
            }
        }
        returnsNarrow_ = found == Precision::Literal || found == Precision::Single;
    }

    // A weak number that only ever meets float32 is held as one from the start, which spares the conversions.
    void chooseNarrow()
    {
        for (const ValueId value : values_) {
            const Instruction& made = function_[value];
            const Precision precision = precisions_[value];
            isNarrow_[value] = isFloat(made.type) && (precision == Precision::Single ||
                                                      (precision < Precision::Single && onlyMoves(function_, made)));
        }
        for (std::vector<ValueId> pending = values_; !pending.empty();) {
            const ValueId value = pending.back();
            pending.pop_back();
            const std::vector<ValueId>& users = users_[value];
            if (isNarrow_[value] && precisions_[value] != Precision::Single &&
                ((value == function_.result() && !returnsNarrow_) ||
                 !std::all_of(users.begin(), users.end(), [this](ValueId user) { return takesNarrow(user); }))) {
                isNarrow_[value] = false;
                pending.insert(pending.end(), function_[value].operands.begin(), function_[value].operands.end());
            }
        }
    }

    void retype()
    {
        std::vector<bool> isReadWide(function_.arrays.size());
        for (const ValueId value : values_) {
            Instruction& made = function_[value];
            made.type = isNarrow_[value] ? Type::Float32 : made.type;
            if (made.op == Op::Input) {
                function_.inputs[made.index].type = made.type;
            } else if (made.op == Op::Load && made.type == Type::Float64) {
                isReadWide[made.array] = true;
            }
        }
        for (size_t at = 0; at < isReadWide.size(); ++at) {
            if (Array& list = function_.arrays[at];
                list.dtype->isFloating() &&
                (list.isResult ? returnsNarrow_ : list.precision < Precision::Single && !isReadWide[at])) {
                list.dtype = &cl::dtypeOf(cl::DTypeCode::Float32);
            }
        }
    }

    // Returns the float converted to `type`. The conversion is placed right after its source, and so outside any later
    // loop.
    ValueId as(Type type, ValueId value)
    {
        const Instruction& made = function_[value];
        if (made.op == Op::Convert && function_[made.operands[0]].type == Type::Float32) {
            return as(type, made.operands[0]);
        }
        if (made.type == type) {
            return value;
        }
        const auto [entry, isNew] = conversions_.try_emplace(value, function_.values.size());
        if (isNew) {
            Instruction added = made;
            added.type = type;
            if (made.op != Op::Constant) {
                added.op = Op::Convert;
                added.operands = {value};
                added.index = 0;
                added.array = added.fault = added.name = none;
                // No code is emitted for the entry block, so an input is converted in the block after it.
                added.block = made.block != 0 ? made.block : function_.blocks[0].successors.front();
            }
            function_.values.push_back(std::move(added));
        }
        return entry->second;
    }

    void noteReported(uint32_t fault, ValueId reported)
    {
        if (fault != none && reported != none && isFloat(function_[reported].type)) {
            function_.faults[fault].reported = &dtypeReportedFor(function_[reported].type);
        }
    }

    void convertOperands()
    {
        std::vector<Type> wanted;
        wanted.reserve(values_.size());
        for (const ValueId value : values_) {
            wanted.push_back(takesNarrow(value) ? Type::Float32 : Type::Float64);
        }
        for (size_t at = 0; at < values_.size(); ++at) {
            Instruction& made = function_[values_[at]];
            // These instructions take a float of either width.
            const bool takesAny = made.op == Op::Convert || made.op == Op::Extract;
            for (ValueId& operand : made.operands) {
                const Type type = function_[operand].type;
                operand = isFloat(type) ? as(takesAny ? type : wanted[at], operand) : operand;
            }
            noteReported(made.fault, made.operands.empty() ? none : made.operands[0]);
        }
        if (const ValueId result = function_.result(); result != none && isFloat(function_[result].type)) {
            function_.blocks[function_.exit].operand = as(returnsNarrow_ ? Type::Float32 : Type::Float64, result);
        }
        for (const BlockId id : flow_.order) {
            noteReported(function_.blocks[id].fault, function_.blocks[id].operand);
        }
        placeConversions();
    }

    void placeConversions()
    {
        std::vector<std::vector<ValueId>> lists(function_.blocks.size());
        for (const ValueId value : values_) {
            if (function_[value].op != Op::Phi) {
                lists[function_[value].block].push_back(value);
            }
            if (const auto conversion = conversions_.find(value); conversion != conversions_.end()) {
                lists[function_[conversion->second].block].push_back(conversion->second);
            }
        }
        for (const BlockId id : flow_.order) {
            function_.blocks[id].values = std::move(lists[id]);
        }
    }

    Function& function_;
    Flow flow_;
    // The values of all reachable blocks, in reverse postorder.
    std::vector<ValueId> values_;
    std::vector<Precision> precisions_;
    std::vector<std::vector<ValueId>> users_;
    std::vector<bool> isNarrow_;
    bool returnsNarrow_ = false;
    // Maps a float to its conversion to the other width.
    std::map<ValueId, ValueId> conversions_;
};

} // namespace

void narrowFloats(Function& function)
{
    // A value that is never used must not keep another wide.
    simplify(function);
    FloatNarrowing(function).run();
    verifyIfEnabled(function, "narrowFloats");
}

} // namespace rindow::compiler
