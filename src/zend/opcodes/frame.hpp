#pragma once

#include "zend/opcodes/merging.hpp"

namespace rindow::opcodes {

// One call of a PHP function, whose code is translated in place. It goes through the blocks in order, and holds
// operands where PHP's engine would hold values.
class Frame {
public:
    Frame(Context& context, const Call& call, const Frame* caller);

    // Translates the call, and returns its result; null if it always throws.
    const Operand* run();

private:
    // frame.cpp
    void requireInlinable() const;
    void runBlock(uint32_t block);
    void enterLoop(uint32_t header);
    void runStep();
    // `ahead` is 1 for an operand of the OP_DATA that follows.
    const Operand* read(uint8_t type, znode_op node, bool consumes = true, int ahead = 0);
    const Operand& first() { return *read(step_->op1_type, step_->op1); }
    const Operand& second() { return *read(step_->op2_type, step_->op2); }
    // Reads an operand without consuming a temporary. The result may be Unset.
    const Operand* peek(uint8_t type, znode_op node);
    const Operand* takeTemporary(uint32_t slot, bool consumes);
    const Operand* place(uint8_t type, znode_op node);
    void put(uint8_t type, znode_op node, const Operand* value);
    void give(const Operand* value) { put(step_->result_type, step_->result, value); }
    void giveBool(ValueId value) { give(context_.scalar(Kind::Bool, value)); }
    uint32_t slotOf(znode_op node) const { return depth_ << 24U | EX_VAR_TO_NUM(node.var); }
    // PHP 8.4 puts the whole path into the name of a closure.
    std::string_view functionName() const
    {
        return startsWith(zend::view(code_.function_name), "{closure") ? "{closure}" : zend::view(code_.function_name);
    }
    std::string nameOf(uint8_t type, znode_op node) const;
    std::string_view literalText(znode_op node, int next = 0) const;

    // jumps.cpp
    bool runJump();
    void goTo(const zend_op* target);
    void fork(ValueId condition, FunctionRef<void()> ifTrue, FunctionRef<void()> ifFalse);
    void jumpIf(bool truth, bool givesCondition);
    void coalesce();
    void jumpByTable();
    void fetchNext();
    void leave(const Operand* result);
    void fail(Fault fault, ValueId reported);
    void raise(const Operand& exception);

    // steps.cpp
    bool runOperator();
    bool runAssignment();
    bool runElement();
    void update(const Operand& target, uint8_t opcode, const Operand& operand, bool givesOld);
    const Operand* targetElement();
    void readElement(bool consumes);
    void addToList();
    void cast();
    void checkType();
    void checkIsset();

    // surroundings.cpp
    bool runLookup();
    const Operand* found(const Probe& probe, const std::string& name, const char* advice);
    const Operand& classIn(uint8_t type, znode_op node);
    const Operand& objectIn(uint8_t type, znode_op node);
    void capture();
    void declareClosure();

    // calls.cpp
    bool runCall();
    void start(const Operand* callee) { context_.state.calls.push_back({callee, {}}); }
    void startFunction();
    void startMethod(const Operand& owner, std::string_view name, bool keepsStatic);
    void startException();
    uint32_t argumentPosition();
    bool takesReference(uint32_t position) const;
    void send();
    void finishCall();
    Probe defaultProbe(uint32_t position) const;
    void receive();
    const Operand* asDeclared(const Operand* value, zend_type type, Pieces what);
    void checkResult();

    Context& context_;
    compiler::Builder& builder_;
    const Call& call_;
    const zend_op_array& code_;
    const Frame* caller_;
    // The probe that knows its class and its $this.
    uint32_t probe_;
    uint32_t depth_;
    uint32_t callStack_ = 0;
    uint32_t file_;
    // The number of loops around the current opcode, with those of all callers.
    uint32_t loopDepth_ = 0;
    // The index of this call's first variable in State::variables. Its result comes after the last one.
    uint32_t base_;
    const Layout* layout_ = nullptr;
    const zend_op* step_ = nullptr;
    uint32_t block_ = 0;
    // False once the current block has ended.
    bool isOpen_ = true;
    std::vector<std::vector<Arrival>> arrivals_;
    std::vector<Arrival> returns_;
    std::map<uint32_t, Loop> loops_;
};

// In unsupported.cpp.
[[noreturn]] void refuseOpcode(const Context& context, uint8_t opcode);

} // namespace rindow::opcodes
