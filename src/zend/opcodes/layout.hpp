#pragma once

#include "compiler/ir/flow.hpp"
#include "zend/engine.hpp"

#include <map>

namespace rindow::opcodes {

// The control-flow graph of a PHP function: its opcodes, cut into basic blocks at jumps and at their targets.
class Layout {
public:
    explicit Layout(const zend_op_array& code);

    uint32_t blockAt(const zend_op* step) const { return blockOf_[step - first_]; }
    const zend_op* begin(uint32_t block) const { return first_ + starts_[block]; }
    const zend_op* end(uint32_t block) const { return first_ + starts_[block + 1]; }

private:
    compiler::Graph cut(const zend_op_array& code);

    const zend_op* first_;
    std::vector<uint32_t> starts_;
    std::vector<uint32_t> blockOf_;

public:
    const compiler::Flow flow;
    // For each loop, the variables that it can be seen to assign.
    std::map<uint32_t, std::vector<uint32_t>> assigned;
};

} // namespace rindow::opcodes
