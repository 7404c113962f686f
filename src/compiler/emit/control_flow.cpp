#include "compiler/emit/control_flow.hpp"

namespace rindow::compiler {
namespace {

// Compilers limit the depth of braces, which a long `elseif` would exceed.
constexpr size_t maxElseDepth = 16;

} // namespace

ControlFlow::ControlFlow(Statements& statements, const std::vector<bool>& isUnrolled)
    : rounds(statements.variables, statements.expressions.library, isUnrolled, statements.lines),
      statements_(statements), lines_(statements.lines), kernel_(statements.variables.kernel),
      function_(kernel_.function), barriers_(statements.variables.barriers), isUnrolled_(isUnrolled),
      hints_(chooseLoopHints(kernel_, statements.variables.plan, isUnrolled)), isInPlace_(function_.blocks.size()),
      joins_(isInPlace_.size()), exits_(isInPlace_.size())
{
    placeBlocks();
}

void ControlFlow::placeBlocks()
{
    const Flow& flow = kernel_.flow;
    for (auto block = flow.order.rbegin(); *block != 0; ++block) {
        const BlockId idom = flow.idom[*block];
        BlockId left = none;
        for (BlockId loop = flow.loopOf[idom]; loop != none && !flow.isInLoop(*block, loop);) {
            left = std::exchange(loop, flow.outerLoop[loop]);
        }
        const std::vector<BlockId>& sources = flow.predecessors[*block];
        const auto isForward = [&](BlockId source) { return !flow.isBackEdge(source, *block); };
        if (left != none) {
            exits_[left].push_back(*block);
        } else if (std::count_if(sources.begin(), sources.end(), isForward) == 1) {
            isInPlace_[*block] = true;
        } else {
            joins_[idom].push_back(*block);
        }
    }
}

std::string ControlFlow::labelOf(BlockId from, BlockId to) const
{
    return join({kernel_.flow.isBackEdge(from, to) ? "again" : "block", to});
}

void ControlFlow::write()
{
    if (barriers_.takesTurns()) {
        return writeTurns();
    }
    rounds.atStart();
    writeBody();
    if (barriers_.canFail) {
        // Earlier stages leave it to the last to report.
        const size_t last = rounds.exists() ? 2 : statements_.expressions.stages.size();
        lines_.add({"if (failure", last != 0 ? join({" && (stage < 0 || stage == ", last, ")"}) : "", ") ",
                    statements_.report()});
    }
    if (barriers_.canFail && function_.result() != none) {
        lines_.add({"return 0;"});
    }
    // After a barrier that a group may skip, PoCL lets the first item choose for all between two ways to the end.
    if (barriers_.style != BarrierStrategy::Style::None) {
        lines_.add({barrierCall});
    }
}

void ControlFlow::writeBody()
{
    writeSequence({{function_.blocks[0].successors.front()}, none, none, none});
    lines_.addLabel("stop");
}

// Emits the loops in which items take turns. The switch that resumes them comes last, once its labels are known.
void ControlFlow::writeTurns()
{
    lines_.open({"for (int resume = 0, next = 0; resume >= 0; resume = next)"});
    lines_.open({"for (int item = 0; item < ", function_.groupItems, "; item++)"});
    lines_.add({"if (resume) ", lines_.jumpTo("choose")});
    writeBody();
    if (barriers_.canFail) {
        lines_.add({"if (failure) { ", statements_.report(), " return; }"});
    }
    lines_.add({"next = -1; ", lines_.jumpTo("wait")});
    lines_.addLabel("choose");
    lines_.open({"switch (resume)"});
    for (uint32_t place = 1; place <= statements_.resumptions; ++place) {
        lines_.add({"case ", place, ": ", lines_.jumpTo(join({"resume", place}))});
    }
    lines_.close();
    lines_.addLabel("wait");
    lines_.close();
    lines_.close();
}

void ControlFlow::writeSequence(Sequence sequence, BlockId opened)
{
    while (!sequence.pending.empty()) {
        const BlockId block = sequence.pending.back();
        sequence.pending.pop_back();
        if (block != opened) {
            lines_.addLabel(join({"block", block}));
        }
        block != opened&& kernel_.flow.isHeader(block) ? writeLoop(block, sequence) : writeBlock(block, sequence);
    }
}

void ControlFlow::writeLoop(BlockId header, Sequence& outside)
{
    outside.pending.insert(outside.pending.end(), exits_[header].begin(), exits_[header].end());
    hasLoops = hasLoops || !isUnrolled_[header];
    rounds.beforeLoop();
    if (isUnrolled_[header]) {
        lines_.add({"#pragma unroll"});
    } else {
        lines_.add({"#if defined(KEEP_LOOP_ORDER)"});
        lines_.add({"#pragma clang loop vectorize(disable)"});
        if (hints_[header] != LoopHint::None) {
            lines_.add({"#elif defined(ON_GPU)"});
            lines_.add({"#pragma unroll 4"});
        }
        if (hints_[header] == LoopHint::Vectorise) {
            lines_.add({"#elif defined(ASK_FOR_VECTORS)"});
            lines_.add({"#pragma clang loop vectorize_width(16) interleave_count(1)"});
        }
        lines_.add({"#endif"});
    }
    lines_.open({"for (;;)"});
    if (barriers_.waitsAtTopOf(header)) {
        statements_.addBarrier();
    }
    writeSequence({{header}, header, header, outside.next()}, header);
    lines_.addLabel(labelOf(header, header));
    lines_.close();
}

// Every item sees the flag that any has set before this barrier. The next barrier has the other flag, since a quick
// item may set that while a slow one still reads this.
void ControlFlow::writeStop()
{
    lines_.add({"if (failure) { ", statements_.report(), " stopping[phase] = 1; }"});
    lines_.add({barrierCall});
    lines_.add({"if (stopping[phase]) return;"});
    lines_.add({"phase ^= 1; failure = 0; first = 0; second = 0;"});
}

void ControlFlow::writeValues(BlockId id)
{
    const std::vector<ValueId>& values = function_.blocks[id].values;
    if (!stopsAtBarriers() || !kernel_.steering.isCommon[id]) {
        const bool escapes = stopsAtBarriers() && barriers_.isBarrierAfter(id);
        const std::string leave = !barriers_.canFail ? "" : lines_.jumpTo(escapes ? join({"escape", id}) : "stop");
        std::for_each(values.begin(), values.end(), [&](ValueId value) { statements_.add(value, leave); });
        if (escapes && std::any_of(values.begin(), values.end(),
                                   [&](ValueId value) { return statements_.variables.canFail(value); })) {
            lines_.addLabel(join({"escape", id}));
            lines_.open({"if (failure)"});
            writeEscape(id);
            lines_.close();
        }
        return;
    }
    // A failed item skips each stretch of values that do not steer.
    std::string skip;
    for (const ValueId value : values) {
        const Instruction& made = function_[value];
        const Variables& variables = statements_.variables;
        if (!made.hasEffect() && !variables.canFail(value) &&
            (!variables.isUsed(value) || variables.isInlined(value))) {
            continue;
        }
        if (!skip.empty() && (made.isBarrier() || kernel_.steers(value))) {
            lines_.addLabel(std::exchange(skip, ""));
        }
        if (made.isBarrier()) {
            writeStop();
        }
        if (made.op != Op::Barrier && skip.empty() && !kernel_.steers(value)) {
            skip = join({"skip", value});
            if (!made.isBarrier()) {
                lines_.add({"if (failure) ", lines_.jumpTo(skip)});
            }
        }
        if (made.op != Op::Barrier) {
            statements_.add(value, lines_.jumpTo(skip.empty() ? "stop" : skip));
        }
    }
    lines_.addLabel(skip);
}

void ControlFlow::writeEscape(BlockId id)
{
    if (!stopsAtBarriers() || !barriers_.isBarrierAfter(id)) {
        return lines_.add({lines_.jumpTo("stop")});
    }
    const auto [from, to] = kernel_.steering.escapes[id];
    statements_.addPhiCopies(from, to, true);
    lines_.add({lines_.jumpTo(labelOf(from, to))});
}

void ControlFlow::writeBlock(BlockId id, Sequence& sequence)
{
    const Block& block = function_.blocks[id];
    const Steering& steering = kernel_.steering;
    sequence.pending.insert(sequence.pending.end(), joins_[id].begin(), joins_[id].end());
    writeValues(id);
    const bool mayHaveFailed = stopsAtBarriers() && steering.isCommon[id];
    if (mayHaveFailed && !steering.branchSteers[id] &&
        (block.terminator == Terminator::Branch ||
         (block.terminator == Terminator::Jump && !steering.isCommon[block.successors[0]]))) {
        lines_.open({"if (failure)"});
        writeEscape(id);
        lines_.close();
    }
    switch (block.terminator) {
    case Terminator::Jump:
        return writeEdge(id, block.successors.front(), sequence);
    case Terminator::Branch:
        return writeBranch(id, sequence);
    case Terminator::Throw:
        lines_.add(
            {mayHaveFailed ? "if (!failure) " : "", "{ ", statements_.failing(block.fault, block.operand, none), " }"});
        return writeEscape(id);
    case Terminator::Return:
        if (block.operand != none) {
            lines_.add({"return ", statements_.expressions.bare(block.operand), ";"});
        } else if (sequence.next() != none) {
            lines_.add({steering.hasBarriers ? lines_.jumpTo("stop") : "return;"});
        }
    }
}

void ControlFlow::writeBranch(BlockId id, Sequence& sequence)
{
    const Block& block = function_.blocks[id];
    const auto weightOf = [this](BlockId side) { return isInPlace_[side] ? kernel_.flow.subtreeSize[side] : 0; };
    const auto writeSide = [&](BlockId side, BlockId after) {
        Sequence inner{{}, after, sequence.loop, sequence.afterLoop};
        writeEdge(id, side, inner);
        writeSequence(std::move(inner));
    };
    const BlockId yes = block.successors[0];
    const BlockId no = block.successors[1];
    if (isInPlace_[yes] && isInPlace_[no] && lines_.depth() < maxElseDepth) {
        lines_.open({"if (", statements_.expressions.bare(block.operand), ")"});
        writeSide(yes, sequence.next());
        lines_.reopen({"else"});
        writeSide(no, sequence.next());
        return lines_.close();
    }
    // The smaller side goes in braces. Naming the entry block as what follows it, which no edge targets, makes it jump
    // out.
    const bool isYesInside = weightOf(yes) <= weightOf(no);
    lines_.open({"if (",
                 isYesInside ? statements_.expressions.bare(block.operand)
                             : "!" + statements_.expressions.operand(block.operand),
                 ")"});
    writeSide(isYesInside ? yes : no, 0);
    lines_.close();
    writeEdge(id, isYesInside ? no : yes, sequence);
}

void ControlFlow::writeEdge(BlockId from, BlockId to, Sequence& sequence)
{
    rounds.beforeEdge(from, to);
    statements_.addPhiCopies(from, to, false);
    rounds.afterEdge(from, to);
    if (isInPlace_[to] && !kernel_.flow.isBackEdge(from, to)) {
        sequence.pending.push_back(to);
    } else if (to != sequence.next()) {
        writeJump(from, to, sequence);
    }
}

void ControlFlow::writeJump(BlockId from, BlockId to, const Sequence& sequence)
{
    if (to == sequence.loop || to == sequence.afterLoop) {
        return lines_.add({to == sequence.loop ? "continue;" : "break;"});
    }
    lines_.add({lines_.jumpTo(labelOf(from, to))});
}

} // namespace rindow::compiler
