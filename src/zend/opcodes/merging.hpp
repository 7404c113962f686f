#pragma once

#include "zend/opcodes/context.hpp"

// Where the ways through a kernel meet, each variable gets a form that holds what any of them brings.
namespace rindow::opcodes {

// One way, up to the end of a block that has no ending yet.
struct Arrival {
    BlockId block;
    State state;
};

// Goes on from where they meet.
void meet(Context& context, std::vector<Arrival> arrivals);

// A loop is translated on a guess at what its rounds do to the variables. If that is wrong, the next attempt knows
// more.
class Loop {
public:
    // Starts the header. `assigned` are variables, and `cursor` the temporary of a foreach or none.
    Loop(Context& context, std::map<uint32_t, Operand>& retry, const std::vector<uint32_t>& assigned,
         uint32_t cursor);

    // Ends the current block with a jump back.
    void repeat();

private:
    void open(uint32_t slot, const Operand*& operand, bool isAssigned);
    void close(uint32_t slot, const Operand* first, const Operand* later);

    Context& context_;
    std::map<uint32_t, Operand>& retry_;
    BlockId before_;
    BlockId header_;
    State state_;
    // The slots that have phis.
    std::set<uint32_t> changing_;
};

} // namespace rindow::opcodes
