#pragma once

#include "array/graph/node.hpp"

namespace rindow::array {

// The expression of a stored node whose launch may have failed. A launch reports only its first error, so where() needs
// the expression to learn whether an element that it chooses has one. It is dropped once the launch has proved sound.
class Replay {
public:
    // Call it just before the node is stored. The node gets a Replay if it has pending errors.
    static void keepFor(Node& node, const PendingErrors& errors);
    // Returns the Replay that has this pending node as its expression, or null.
    static std::shared_ptr<Replay> of(const Node& expression);
    static bool areAny();
    // Returns this thread's Replays that still have their expression, oldest first.
    static std::vector<std::shared_ptr<Replay>> all();
    // Drops those that have proved sound. If the rest are many or keep much memory alive, it waits for the oldest.
    static void trim();

    Replay(NodePtr expression, PendingErrors errors) : expression_(std::move(expression)), errors_(std::move(errors)) {}
    ~Replay();
    Replay(const Replay&) = delete;
    Replay& operator=(const Replay&) = delete;

    // Null once it has been dropped.
    const NodePtr& expression() const { return expression_; }
    // Waits for the launch, unless a user event holds it back. Returns false if the expression is no longer needed.
    bool settle();

    // Whether it has been given copies of any exposed memory that it reads.
    bool isIsolated = false;

private:
    NodePtr expression_;
    PendingErrors errors_;
    bool hasFailed_ = false;
};

} // namespace rindow::array
