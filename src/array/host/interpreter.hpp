#pragma once

#include "array/host/program.hpp"
#include "array/host/scratch.hpp"

namespace rindow::host {

// Runs a program on one block of lanes after another.
class Interpreter {
public:
    // It will get at most so many lanes at a time.
    Interpreter(const Program& program, size_t lanes);

    // Gives the program an expression's numbers, and the storages that it reads at computed positions.
    void bind(const array::FusedExpression& expression, cl::Queue& queue);
    bool reads(size_t input) const { return program_.inputs[input].slot != Program::noSlot; }
    // Returns the lanes that the interpreter has for an input.
    void* lanesOf(size_t input) const { return ownLanes(program_.inputs[input].slot); }
    void setInput(size_t input, const void* lanes)
    {
        if (reads(input)) {
            slots_[program_.inputs[input].slot] = const_cast<void*>(lanes);
        }
    }

    // Returns the results, which go to `target` if that is set. A lane that fails gives 0.
    const void* run(size_t count, void* target);
    bool hasFailed() const { return failure_.failure != 0; }
    // Adds the failure of the first lane that has failed, if any has.
    void reportTo(array::PendingErrors& errors, const std::vector<array::Origin>& origins) const;

private:
    void* ownLanes(Program::Slot slot) const { return scratch_.data() + program_.slots[slot].offset * stride_; }
    Flag* flagsAt(Program::Slot slot) const { return static_cast<Flag*>(slots_[slot]); }
    void fill(Program::Slot slot, compiler::Type type, uint64_t bits) const;
    void runSteps(const Program::Block& block, size_t count);
    void charge(const Program::Block& block, size_t count);
    void runOneLane();
    void runBranches(size_t count);
    void check(const Program::Step& step, size_t count);

    const Program& program_;
    size_t stride_;
    Scratch<char, 3072> scratch_;
    Scratch<void*, 256> slots_;
    SmallVector<Elements, 4> arrays_;
    std::vector<array::HostBytes> windows_;
    // The steps that loops may yet take, counted for each lane.
    int64_t stepsLeft_;
    cl::FaultRecord failure_{};
    size_t done_ = 0;
    // Those of the running block.
    std::vector<uint32_t> failedLanes_;
};

} // namespace rindow::host
