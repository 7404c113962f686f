#pragma once

#include "array/graph/node.hpp"

// When a node is stored though nobody has asked for its values.
namespace rindow::schedule {

// The program's hold on a node, through one DeviceArray.
class Handle {
public:
    Handle() = default;
    ~Handle();
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;

    // Call it once. The node must outlive the handle.
    void hold(array::Node& node);
    // Says that the DeviceArray is a temporary, which dies with the running call.
    void expire();

private:
    array::Node* node_ = nullptr;
    bool isCounted_ = false;
};

// Stores enough of these operands that a new step's expression stays within the limit on pending nodes.
// Returns a bound for those that are left.
size_t limitExpression(const std::vector<array::Array>& operands);
// Call it before the program gets an array. `site` stands for the instruction that makes it.
void admit(array::Node& node, const void* site);
// Call it before each operation of the program, when the temporaries of the last have gone. It stores what keeps too
// much memory alive, and the variables of a loop.
void reviewLazyNodes();

// Stores a node that reads exposed memory, since a write to that would go unseen.
void isolateFromExposed(array::Node& node);
// Call it before the node's memory changes. It stores the node, and whatever still needs its old elements.
void prepareWrite(array::Node& node);

} // namespace rindow::schedule
