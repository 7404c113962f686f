#pragma once

#include "compiler/emit/library.hpp"
#include "compiler/emit/lines.hpp"
#include "compiler/emit/variables.hpp"

namespace rindow::compiler {

// No compiler vectorises a loop around a routine that has a loop itself. So such a routine can run in stages: 0 goes as
// far as its loop, 1 does one round, and 2 goes on to the end. Between them its variables are carried in memory, with a
// flag for whether the lane has another round. A round that leaves the loop or fails changes only that flag, so the
// last stage does it again, and the caller may stop the rounds at any time.
class LoopRounds {
public:
    // It does nothing unless the routine has one loop, whose rounds can be vectorised and are not already.
    LoopRounds(Variables& variables, const Library& library, const std::vector<bool>& isUnrolled, Lines& lines);

    bool exists() const { return header_ != none; }
    // The C types of the flag and of all that is carried. Empty if it does not exist.
    std::vector<std::string_view> types() const;
    // The routine's last parameters.
    std::string parameters() const;

    void atStart();
    void beforeLoop();
    // These two go around the copies to the phis.
    void beforeEdge(BlockId from, BlockId to);
    void afterEdge(BlockId from, BlockId to);

private:
    void carry(ValueId value);
    std::string loads();
    std::string storesAndReturn(size_t count);

    Variables& variables_;
    const Function& function_;
    const Flow& flow_;
    Lines& lines_;
    BlockId header_ = none;
    // The loop's phis come first.
    std::vector<ValueId> carried_;
};

} // namespace rindow::compiler
