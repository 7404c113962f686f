#pragma once

#include "array/graph/lowering.hpp"
#include "array/host/memory_loops.hpp"

namespace rindow::host {

// A routine of the compiler's form, as a list of loops over lanes.
//
// Where lanes part ways, a block still computes all of them, and only phis, checks, writes and private arrays look at
// which are *active*. That is sound in SSA form: a lane that waits elsewhere gets the values that it had before.
struct Program {
    // An index into `slots`.
    using Slot = uint32_t;
    static constexpr Slot noSlot = 0;
    static constexpr Slot activeSlot = 1;

    // Where a loop finds an operand.
    struct Place {
        // Lanes lie in the interpreter's scratch memory, after so many bytes for each lane.
        uint32_t offset = 0;
        // Otherwise it is something of the program's own.
        const void* data = nullptr;
    };
    struct Step {
        // Without one it is a check: (flags of the lanes that fail, the two values to report).
        Loop loop;
        Slot result;
        std::array<Slot, 4> operands;
        // The elements in each lane, for a loop over whole private arrays. For a check, the bytes of the first value.
        uint32_t length = 1;
        uint32_t fault = compiler::none;
        uint32_t secondBytes = 0;
    };
    struct Block {
        std::vector<Step> steps;
        // The flags of the lanes that have yet to run it.
        Slot waiting = noSlot;
        // With two successors, the first is for the lanes in which this holds.
        Slot condition = noSlot;
        std::vector<uint32_t> successors;
        // Roughly the simple steps for one lane.
        size_t cost = 2;
    };
    struct Constant {
        Slot slot;
        compiler::Type type;
        uint64_t bits;
    };
    struct Input {
        // noSlot if nothing reads it.
        Slot slot;
        compiler::Type type;
    };
    struct Array {
        // noSlot if nothing takes it as a whole.
        Slot slot;
        const cl::DType* dtype;
        bool isWritten;
    };

    std::vector<Place> slots;
    // The entry is first. Of those with waiting lanes the earliest runs next, so inner loops come before the rest.
    std::vector<Block> blocks;
    std::vector<Constant> constants;
    // The routine's arguments, and then its numbers.
    std::vector<Input> inputs;
    std::vector<Array> arrays;
    // No other value has this slot, so it may be pointed at where the results belong.
    Slot result = noSlot;
    compiler::Type resultType = compiler::Type::Void;
    uint32_t bytesPerLane = 0;
    // As many as keep the scratch memory in a core's cache.
    uint32_t maxLanes = 0;
    bool hasLoops = false;
    // Some step looks at which lanes are active.
    bool usesFlags = false;
    array::FaultTable faults;

    std::deque<Move> moves;
    std::deque<std::vector<uint64_t>> tables;
};
using ProgramPtr = std::shared_ptr<const Program>;

} // namespace rindow::host
