#include "compiler/emit/statements.hpp"

#include "compiler/ir/builder.hpp"
#include "compiler/passes/storage.hpp"

namespace rindow::compiler {
namespace {

// A longer array stays in memory whatever we do.
constexpr uint32_t maxUnrolledCopy = 64;

struct AtomicForm {
    const char* name;
    const char* newFloat;
};

// Indexed by AtomicOp.
constexpr AtomicForm atomicForms[] = {{"add", "old + value"},
                                      {"min", "value < old ? value : old"},
                                      {"max", "value > old ? value : old"},
                                      {"and", ""},
                                      {"or", ""},
                                      {"xor", ""},
                                      {"xchg", "value"},
                                      {"cmpxchg", "old == expected ? value : old"}};

} // namespace

std::string_view elementType(const cl::DType& dtype)
{
    if (dtype.code == cl::DTypeCode::Bool || dtype.code == cl::DTypeCode::Uint64) {
        // PHP reads the bits of a uint64 as an int.
        return dtype.size == 1 ? "uchar" : "long";
    }
    return dtype.openclName;
}

void Statements::addBarrier()
{
    if (variables.barriers.takesTurns()) {
        lines.add({"next = ", ++resumptions, "; ", lines.jumpTo("wait")});
        lines.addLabel(join({"resume", resumptions}));
    } else if (variables.barriers.style != BarrierStrategy::Style::None) {
        lines.add({barrierCall});
    }
}

std::string Statements::failing(uint32_t fault, ValueId first, ValueId second)
{
    std::string text = join({"failure = ", fault + 1, ";"});
    if (first != none && function_[first].isArray()) {
        for (uint32_t at = 0; at < function_[first].length; ++at) {
            text += join({" words[", at, "] = ", variables.nameOf(first), "[", at, "];"});
        }
        return text;
    }
    text += first != none ? join({" first = ", expressions.bits(first), ";"}) : "";
    text += second != none ? join({" second = ", expressions.bits(second), ";"}) : "";
    return text;
}

std::string Statements::report()
{
    std::string text = join({expressions.library.use("report"), "(record, ticket, failure, first, second"});
    for (uint32_t dimension = 0; dimension < 3; ++dimension) {
        text += ", " + expressions.index(Op::GlobalIndex, dimension);
        text += dimension < function_.offsets.size() ? " + " + expressions.bare(function_.offsets[dimension]) : "";
    }
    return wordCount == 0
               ? text + ");"
               : join({"{ if (", text, ")) for (int k = 0; k < ", wordCount, "; k++) record[6 + k] = words[k]; }"});
}

void Statements::define(ValueId value, const std::string& text)
{
    if (!variables.isUsed(value)) {
        return lines.add({text, ";"});
    }
    const std::string declaration = variables.isHoisted(value) ? "" : join({variables.typeOf(value), " "});
    lines.add({declaration, variables.nameOf(value), " = ", text, ";"});
}

// Emits a loop over k, which `target` and `source` may use as their index.
void Statements::copy(std::string_view target, std::string_view source, uint32_t count)
{
    if (target != source) {
        if (count <= maxUnrolledCopy) {
            lines.add({"#pragma unroll"});
        } else {
            // NVIDIA would write it out, and take seconds to compile that.
            lines.add({"#if defined(ON_GPU)"});
            lines.add({"#pragma unroll 1"});
            lines.add({"#endif"});
        }
        lines.add({"for (int k = 0; k < ", count, "; k++) ", target, " = ", source, ";"});
    }
}

void Statements::addArray(ValueId value)
{
    const Instruction& made = function_[value];
    const std::string& name = variables.nameOf(value);
    const std::string each = join({name, "[k]"});
    const auto rowOf = [&](const std::string& array) {
        return join({array, "[", expressions.operand(made.operands[1]), " + k]"});
    };
    if (made.op == Op::Pack) {
        for (size_t at = 0; !isTable(function_, value) && at < made.length; ++at) {
            lines.add({name, "[", at, "] = ", expressions.bare(made.operands[at]), ";"});
        }
    } else if (made.op == Op::Fill) {
        copy(each, expressions.bare(made.operands[0]), made.length);
    } else if (made.op == Op::Extract) {
        copy(each, rowOf(variables.nameOf(made.operands[0])), made.length);
    } else {
        copy(each, join({variables.nameOf(made.operands[0]), "[k]"}), made.length);
    }
    if (made.op != Op::Insert) {
        return;
    }
    if (const ValueId inserted = made.operands[2]; function_[inserted].isArray()) {
        copy(rowOf(name), join({variables.nameOf(inserted), "[k]"}), function_[inserted].length);
    } else {
        lines.add({name, "[", expressions.bare(made.operands[1]), "] = ", expressions.bare(inserted), ";"});
    }
}

void Statements::addStore(const Instruction& store)
{
    const std::string& array = variables.nameOfArray(store.array);
    const std::string value = expressions.bare(store.operands[1]);
    if (function_.arrays[store.array].dtype->code == cl::DTypeCode::Float16) {
        lines.add({"vstore_half_rte(", value, ", ", expressions.as("size_t", store.operands[0]), ", ", array, ");"});
    } else {
        lines.add({array, "[", expressions.bare(store.operands[0]), "] = ", value, ";"});
    }
}

std::string Statements::atomic(const Instruction& change)
{
    const Array& array = function_.arrays[change.array];
    const std::string_view type = elementType(*array.dtype);
    const bool isLong = array.dtype->size == 8;
    const AtomicForm& form = atomicForms[change.index];
    const std::string element =
        join({"&", variables.nameOfArray(change.array), "[", expressions.bare(change.operands[0]), "], "});
    const std::string value = expressions.as(type, change.operands[1]);
    const std::string expected = change.operands.size() > 2 ? expressions.as(type, change.operands[2]) : "";
    if (!array.dtype->isFloating()) {
        return join({isLong ? "atom_" : "atomic_", form.name, "(", element, expected, expected.empty() ? "" : ", ",
                     value, ")"});
    }
    const std::string name = expressions.library.use(
        "atomic_$A_$B_$C", {type, array.isLocal() ? "local" : "global", form.name, form.newFloat,
                            isLong ? "ulong" : "uint", isLong ? "atom_cmpxchg" : "atomic_cmpxchg"});
    return join({name, "(", element, value, ", ", expected.empty() ? "0" : expected, ")"});
}

std::string Statements::addCombining(const Instruction& made, std::string_view type, const std::string& operand)
{
    usesCollectives = true;
    const auto which = static_cast<CollectiveOp>(made.index);
    const char* name = which == CollectiveOp::Min ? "min" : (which == CollectiveOp::Max ? "max" : "sum");
    const bool adds = which == CollectiveOp::Sum || which == CollectiveOp::PrefixSum;
    const std::string combined = adds ? "a + b" : join({isFloat(made.type) ? "f" : "", name, "(a, b)"});
    const std::string last = which == CollectiveOp::PrefixSum ? "item" : join({function_.groupItems - 1});
    const std::string shared = join({"(local ", type, "*)scratch"});
    lines.add({"(", shared, ")[item] = ", operand, ";"});
    addBarrier();
    lines.add({expressions.library.use("runs_$A_$B", {type, name, combined}), "(", shared, ", item, ",
               function_.groupItems, ");"});
    addBarrier();
    return join({expressions.library.use("total_$A_$B", {type, name, combined}), "(", shared, ", ", last, ")"});
}

void Statements::addCollective(ValueId value, std::string_view leave)
{
    const Instruction& made = function_[value];
    const ValueId given = made.operands[0];
    if (function_.groupItems == 1) {
        return variables.isUsed(value) ? define(value, expressions.bare(given)) : void();
    }
    if (!variables.canFail(value)) {
        const std::string_view type = variables.typeOf(variables.typeOf(value) == "int" ? given : value);
        define(value, addCombining(made, type, expressions.as(type, given)));
        return addBarrier();
    }
    // The halves are added apart, so that only the total can overflow, in whatever order the items are taken.
    const std::string number = expressions.as("long", given);
    const std::string_view kept = variables.barriers.takesTurns() ? Variables::keptPrefix : "";
    const std::string low = join({kept, "low"});
    const std::string high = join({kept, "high"});
    lines.add({low, " = ", addCombining(made, "long", join({number, " & 0xffffffffL"})), ";"});
    addBarrier();
    lines.add({high, " = ", addCombining(made, "long", join({number, " >> 32"})), " + (", low, " >> 32);"});
    addBarrier();
    lines.add({"if (", high, " != (int)", high, ") { ", failing(made.fault, none, none), " ", leave, " }"});
    define(value, join({"upsample((int)", high, ", (uint)", low, ")"}));
}

void Statements::add(ValueId value, std::string_view leave)
{
    const Instruction& made = function_[value];
    if (made.op == Op::Collective) {
        return addCollective(value, leave);
    }
    if (variables.canFail(value)) {
        const auto [first, second] = reportedBy(made);
        const std::string note = failing(made.fault, first, second);
        // An item that has already failed still runs a steering check, and must keep its first failure.
        lines.add({"if (", expressions.failure(value), ") { ",
                   variables.kernel.steers(value) ? join({"if (!failure) { ", note, " }"}) : note, " ", leave, " }"});
    }
    if (made.op == Op::Barrier) {
        addBarrier();
    } else if (made.op == Op::Store) {
        addStore(made);
    } else if (made.op == Op::Atomic) {
        define(value, atomic(made));
    } else if (variables.isUsed(value) && !variables.isInlined(value)) {
        made.isArray() ? addArray(value) : define(value, expressions.definition(value));
    }
}

void Statements::addPhiCopies(BlockId from, BlockId to, bool onlySteering)
{
    struct Move {
        ValueId phi;
        std::string source;
    };
    const Block& block = function_.blocks[to];
    const size_t edge =
        std::find(block.predecessors.begin(), block.predecessors.end(), from) - block.predecessors.begin();
    std::vector<Move> moves;
    std::set<std::string> targets;
    for (const ValueId phi : block.phis) {
        std::string source = expressions.bare(function_[phi].operands[edge]);
        if (source != variables.nameOf(phi) && (!onlySteering || variables.kernel.steers(phi))) {
            targets.insert(variables.nameOf(phi));
            moves.push_back({phi, std::move(source)});
        }
    }
    const auto assign = [this](ValueId like, const std::string& target, const std::string& source) {
        function_[like].isArray() ? copy(target + "[k]", source + "[k]", function_[like].length)
                                  : lines.add({target, " = ", source, ";"});
    };
    // The copies are parallel, so a source that is also a target is saved first.
    for (Move& move : moves) {
        if (targets.count(move.source) != 0) {
            const Instruction& phi = function_[move.phi];
            std::string kept = variables.newName("old");
            lines.add({variables.typeOf(move.phi), " ", kept,
                       phi.isArray() ? join({"[", std::max(phi.length, 1U), "]"}) : "", ";"});
            assign(move.phi, kept, move.source);
            move.source = std::move(kept);
        }
    }
    for (const Move& move : moves) {
        assign(move.phi, variables.nameOf(move.phi), move.source);
    }
}

} // namespace rindow::compiler
