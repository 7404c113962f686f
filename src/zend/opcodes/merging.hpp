#pragma once

#include "zend/opcodes/context.hpp"

// SSA construction. Where paths join, each variable gets phis, in a form that can hold its value from any of them.
namespace rindow::opcodes {

// One path into a join: its last block, which has no terminator yet, and the variables there.
struct Arrival {
    BlockId block;
    State state;
};

// Joins the paths, and makes the join the current block.
void joinPaths(Context& context, std::vector<Arrival> arrivals);

// A loop is translated on a guess at what its rounds do to the variables. If that is wrong, the next attempt knows
// more.
class Loop {
public:
    // Starts the header. `assigned` are variables, and `cursor` the temporary of a foreach or none.
    Loop(Context& context, std::map<uint32_t, Operand>& loopForms, const std::vector<uint32_t>& assigned,
         uint32_t cursor);

    // Ends the current block with a jump back.
    void repeat();

private:
    void open(uint32_t slot, const Operand*& operand, bool isAssigned);
    void close(uint32_t slot, const Operand* first, const Operand* later);

    Context& context_;
    std::map<uint32_t, Operand>& loopForms_;
    BlockId before_;
    BlockId header_;
    State state_;
    // For each slot that may change, a phi for each of its leaves.
    std::map<uint32_t, std::vector<ValueId>> phis_;
    // The slots whose forms this attempt has widened.
    std::set<uint32_t> taught_;
};

} // namespace rindow::opcodes
