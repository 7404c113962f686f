#include "array/host/interpreter.hpp"

#include "array/host/library.hpp"
#include "array/host/placement.hpp"

#include <cstring>

namespace rindow::host {
namespace {

// What loops may take: a few milliseconds, and more for each lane. For the largest small array, that comes to about the
// time of compiling a kernel.
constexpr int64_t loopStepsAtFirst = int64_t{1} << 23U;
constexpr int64_t loopStepsForLane = int64_t{1} << 15U;
// Calling a loop costs as much as so many of its lanes.
constexpr int64_t lanesOfCall = 16;

// Adds to `waiting` the active lanes in which the condition is as wanted. Returns whether there are any.
bool route(size_t count, Flag* waiting, const Flag* active, const Flag* condition, Flag wanted)
{
    Flag any = 0;
#ifdef __GNUC__
#pragma omp simd reduction(| : any)
#endif
    for (size_t lane = 0; lane < count; ++lane) {
        const Flag goes = active[lane] & (condition[lane] == wanted ? 1 : 0);
        waiting[lane] |= goes;
        any |= goes;
    }
    return any != 0;
}

template <class Lane>
void fillLanes(size_t count, Lane* lanes, Lane value)
{
    RINDOW_VECTORISED
    for (size_t lane = 0; lane < count; ++lane) {
        lanes[lane] = value;
    }
}

} // namespace

Interpreter::Interpreter(const Program& program, size_t lanes)
    : program_(program), stride_((lanes + 7) / 8 * 8), scratch_(stride_ * program.bytesPerLane),
      slots_(program.slots.size()), stepsLeft_(loopStepsAtFirst)
{
    // No lane waits at first, and a block computes even those that have never had a value.
    if (program.blocks.size() > 1) {
        std::memset(scratch_.data(), 0, stride_ * program.bytesPerLane);
    }
    slots_[Program::noSlot] = nullptr;
    for (Program::Slot slot = Program::activeSlot; slot < program.slots.size(); ++slot) {
        const void* data = program.slots[slot].data;
        slots_[slot] = data != nullptr ? const_cast<void*>(data) : ownLanes(slot);
    }
    for (const auto& [slot, type, bits] : program.constants) {
        fill(slot, type, bits);
    }
    if (program.usesFlags) {
        fill(Program::activeSlot, compiler::Type::Bool, 1);
    }
}

void Interpreter::fill(Program::Slot slot, compiler::Type type, uint64_t bits) const
{
    if (type == compiler::Type::Bool) {
        std::memset(slots_[slot], static_cast<Flag>(bits), stride_);
    } else if (type == compiler::Type::Float32) {
        fastest<fillLanes<float>>()(stride_, static_cast<float*>(slots_[slot]),
                                    library::as_float(static_cast<uint32_t>(bits)));
    } else {
        fastest<fillLanes<uint64_t>>()(stride_, static_cast<uint64_t*>(slots_[slot]), bits);
    }
}

void Interpreter::bind(const array::FusedExpression& expression, cl::Queue& queue)
{
    const size_t first = program_.inputs.size() - expression.numbers.size();
    for (size_t at = 0; at < expression.numbers.size(); ++at) {
        if (const auto [slot, type] = program_.inputs[first + at]; slot != Program::noSlot) {
            fill(slot, type, expression.numbers[at]);
        }
    }
    arrays_.reserve(expression.storages.size());
    for (size_t at = 0; at < expression.storages.size(); ++at) {
        const auto [slot, dtype, isWritten] = program_.arrays[at];
        if (slot == Program::noSlot) {
            continue;
        }
        array::Storage& storage = *expression.storages[at];
        char* data = isWritten
                         ? storage.writeOnHost(queue)
                         : const_cast<char*>(storage.readOnHost(queue, {0, storage.size()}, windows_.emplace_back()));
        arrays_.add({data, storage.size() / dtype->size});
        slots_[slot] = arrays_.end() - 1;
    }
}

const void* Interpreter::run(size_t count, void* target)
{
    if (program_.result != Program::noSlot) {
        slots_[program_.result] = target != nullptr ? target : ownLanes(program_.result);
    }
    if (program_.blocks.size() == 1) {
        runSteps(program_.blocks.front(), count);
    } else {
        stepsLeft_ += loopStepsForLane * static_cast<int64_t>(count);
        std::memset(flagsAt(Program::activeSlot), 1, count);
        count == 1 ? runOneLane() : runBranches(count);
    }
    auto* results = static_cast<char*>(slots_[program_.result]);
    for (const uint32_t lane : failedLanes_) {
        if (const size_t size = laneBytes(program_.resultType); results != nullptr) {
            std::memset(results + lane * size, 0, size);
        }
        flagsAt(Program::activeSlot)[lane] = 1;
    }
    failedLanes_.clear();
    done_ += count;
    return results;
}

void Interpreter::runSteps(const Program::Block& block, size_t count)
{
    void* const* slots = slots_.data();
    for (const Program::Step& step : block.steps) {
        if (const auto [a, b, c, d] = step.operands; step.loop != nullptr) {
            step.loop(count * step.length, slots[step.result], slots[a], slots[b], slots[c], slots[d]);
        } else if (std::memchr(slots[a], 1, count) != nullptr) {
            check(step, count);
        }
    }
}

void Interpreter::charge(const Program::Block& block, size_t count)
{
    stepsLeft_ -= static_cast<int64_t>(block.cost * (count + lanesOfCall));
    if (stepsLeft_ < 0 && program_.hasLoops) {
        throw TakesTooLong();
    }
}

void Interpreter::runOneLane()
{
    for (const Program::Block* block = program_.blocks.data();;) {
        runSteps(*block, 1);
        charge(*block, 1);
        if (block->successors.empty() || *flagsAt(Program::activeSlot) == 0) {
            return;
        }
        const bool isSecond = block->condition != Program::noSlot && *flagsAt(block->condition) == 0;
        block = &program_.blocks[block->successors[isSecond ? 1 : 0]];
    }
}

void Interpreter::runBranches(size_t count)
{
    const auto send = fastest<route>();
    const std::vector<Program::Block>& blocks = program_.blocks;
    Flag* active = flagsAt(Program::activeSlot);
    const Scratch<Flag, 256> hasWaiting(blocks.size());
    std::memset(hasWaiting.data(), 0, blocks.size());
    for (size_t at = 0;;) {
        const Program::Block& block = blocks[at];
        runSteps(block, count);
        charge(block, count);
        const Flag* condition = block.condition != Program::noSlot ? flagsAt(block.condition) : active;
        Flag wanted = 1;
        for (const uint32_t next : block.successors) {
            hasWaiting[next] |= send(count, flagsAt(blocks[next].waiting), active, condition, wanted--) ? 1 : 0;
        }
        auto* next = static_cast<Flag*>(std::memchr(hasWaiting.data(), 1, blocks.size()));
        if (next == nullptr) {
            return;
        }
        *next = 0;
        at = static_cast<size_t>(next - hasWaiting.data());
        std::memcpy(active, flagsAt(blocks[at].waiting), count);
        std::memset(flagsAt(blocks[at].waiting), 0, count);
    }
}

void Interpreter::check(const Program::Step& step, size_t count)
{
    const Flag* fails = flagsAt(step.operands[0]);
    Flag* active = flagsAt(Program::activeSlot);
    for (size_t lane = 0; lane < count; ++lane) {
        if ((fails[lane] & active[lane]) == 0) {
            continue;
        }
        active[lane] = 0;
        failedLanes_.push_back(static_cast<uint32_t>(lane));
        const auto element = static_cast<int64_t>(done_ + lane);
        if (hasFailed() && failure_.item[0] < element) {
            continue;
        }
        failure_ = {step.fault + 1, 0, 0, 0, {element}, {}};
        if (const Program::Slot first = step.operands[1]; first != Program::noSlot) {
            std::memcpy(step.length > sizeof(int64_t) ? failure_.words : &failure_.first,
                        flagsAt(first) + lane * step.length, step.length);
        }
        if (const Program::Slot second = step.operands[2]; second != Program::noSlot) {
            std::memcpy(&failure_.second, flagsAt(second) + lane * step.secondBytes, step.secondBytes);
        }
    }
}

void Interpreter::reportTo(array::PendingErrors& errors, const std::vector<array::Origin>& origins) const
{
    if (hasFailed()) {
        errors.add(program_.faults.failureFor(failure_, origins));
    }
}

} // namespace rindow::host
