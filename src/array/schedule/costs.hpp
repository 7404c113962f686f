#pragma once

#include "array/graph/node.hpp"

// Whether computing a node again is cheaper than storing it. Costs are in the units of the table of operations.
namespace rindow::schedule {

// What is known of a node from its operands alone.
struct Estimate {
    // That of a node which a kernel reads from memory or is given.
    static Estimate ofInput(const array::Node& node);
    // That of a pending elementwise node, before its operands are added.
    static Estimate ofStep(const array::Node& node);
    void add(const array::Node& node, const array::Array& operand, const Estimate& ofOperand);

    // One element's, down to its inputs.
    double cost = 0;
    // The most elements of any input.
    int64_t largestInput = 0;
    // It has the elements of a pending Collective, one for one, so it could be that kernel's epilogue.
    bool followsCollective = false;
    // If that is a reduction of the last axes, their elements; else 0.
    int64_t rowLength = 0;
};

// Returns how many elements a kernel computes to read a node in that layout, by size classes.
double readsOf(const array::Node& node, const array::Layout& layout);
// True if computing so many elements costs more than storing the node and reading them.
bool isWorthStoring(const array::Node& node, const Estimate& estimate, double reads);
// True if reading so many of its elements suggests that the others will be read too, as with batches.
bool isWorthStoringForPart(const array::Node& node, double reads);
// True if it costs too much to be computed again by each later use.
bool isWorthSharing(const array::Node& node, const Estimate& estimate);
// True if a product should not compute it for each tile that reads it.
bool isCostlySide(const Estimate& estimate);
// True if a kernel may compute it where few of its threads are busy, or once in each thread.
bool isCheapAside(double cost);

} // namespace rindow::schedule
