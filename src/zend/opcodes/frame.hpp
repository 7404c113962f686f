#pragma once

#include "zend/opcodes/merging.hpp"

namespace rindow::opcodes {

// One call of a PHP function, whose code is translated in place. It goes through the blocks in order, and holds
// operands where PHP's engine would hold values.
class Frame final : public Caller {
public:
    Frame(Context& context, const Call& call, Frame* caller);
    ~Frame() override { context_.caller = caller_; }
    Frame(const Frame&) = delete;
    Frame& operator=(const Frame&) = delete;

    // Translates the call, and returns its result; null if it always throws.
    const Operand* run();

    const Operand& library(std::string_view name, std::vector<const Operand*> arguments) override;
    const Operand& invoke(const Operand& callee, std::vector<const Operand*> arguments) override;
    uint32_t site(const void* what) override;
    bool isStrict() const override { return (code_.fn_flags & ZEND_ACC_STRICT_TYPES) != 0; }

    bool isLibrary() const override { return isLibrary_; }

private:
    // frame.cpp
    void requireInlinable() const;
    bool isSameFunction(const Operand& callee) const;
    compiler::Location locationOf(uint32_t line) const
    {
        return isLibrary_ ? calledAt_ : compiler::Location{file_, line};
    }
    void runBlock(uint32_t block);
    void enterLoop(uint32_t header);
    void runStep();
    // `ahead` is 1 for an operand of the OP_DATA that follows.
    const Operand* read(uint8_t type, znode_op node, bool consumes = true, int ahead = 0);
    const Operand& first() { return *read(step_->op1_type, step_->op1); }
    const Operand& second() { return *read(step_->op2_type, step_->op2); }
    // Reads an operand without consuming a temporary. The result may be Unset.
    const Operand* peek(uint8_t type, znode_op node);
    // The same for `??` and isset(), to which what is not set is null.
    const Operand& firstOrNull();
    const Operand* data() { return read(step_[1].op1_type, step_[1].op1, true, 1); }
    const Operand* takeTemporary(uint32_t slot, bool consumes);
    const Operand* place(uint8_t type, znode_op node);
    const Operand* referenceTo(uint32_t variable, std::string name);
    void put(uint8_t type, znode_op node, const Operand* value);
    // Makes the variable a Reference or Unset, whatever it has referred to.
    void rebind(znode_op variable, const Operand* value);
    void give(const Operand* value) { put(step_->result_type, step_->result, value); }
    void giveBool(ValueId value) { give(context_.scalar(Kind::Bool, value)); }
    uint32_t slotOf(znode_op node) const { return depth_ << 24U | EX_VAR_TO_NUM(node.var); }
    uint32_t thisVariable() const { return base_ + code_.last_var; }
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
    void fetchNextReference();
    void forgetOwnValues();
    void leave(const Operand& given);
    void skipIfNull();

    // steps.cpp
    bool runOperator();
    bool runAssignment();
    bool runElement();
    void update(const Operand& target, uint8_t opcode, const Operand& operand, bool givesOld);
    const Operand* targetElement();
    const Operand* targetProperty();
    void fetchElement(bool consumes);
    void addToArray();
    void addToRope();
    void findInSet();
    void checkType();
    void checkIsset();
    bool meetsFloat();

    // surroundings.cpp
    bool runLookup();
    const Operand* found(const Probe& probe, const std::string& name, const char* advice);
    const Operand& classIn(uint8_t type, znode_op node);
    const Operand& objectIn(uint8_t type, znode_op node);
    const Operand& property();
    void fetchProperty();
    void checkInstance();
    void cloneObject();
    void fetchClassName();
    void fetchStaticProperty();
    void capture();
    void initialiseStatic();
    void declareClosure();

    // callees.cpp
    const Operand* withThis(const Operand* method, const Operand* object);
    void start(const Operand* callee) { context_.state.calls.emplace_back(Call{callee, {}}).sender = this; }
    const Operand* functionNamed(const std::string& name, const std::string& globalName, std::string_view written);
    const Operand* methodOf(const Operand& owner, std::string_view name, bool keepsStatic = false);
    // What PHP calls for a closure, an object, a name, or an object with the name of a method.
    const Operand* calleeFor(const Operand& callable);
    void startFunction();
    void startMethod();
    void startStaticMethod();
    void startObject();

    // calls.cpp
    bool runCall();
    uint32_t argumentPosition();
    bool takesReference(uint32_t position) const;
    void send();
    void spread(const Operand& array);
    const Operand* exceptionFrom(const Call& call);
    const Operand* compacted(const Call& call);
    const Operand& resultOf(const Call& call);
    bool isTailCall(const Call& call) const;
    const Operand* foldedAtOnce(const Call& call);
    void finishCall();
    void repeatWith(const Call& call);

    // parameters.cpp
    // Gives the parameters and $this their values.
    void receive(const Call& call, const Frame* sender);
    const Operand* argumentAt(const Call& call, uint32_t position);
    const Operand* restFrom(const Call& call, uint32_t position);
    Probe defaultProbe(uint32_t position) const;
    const Operand* asDeclared(const Operand* value, zend_type type, bool isStrict, Pieces what);
    void checkResult();

    Context& context_;
    compiler::Builder& builder_;
    const Call& call_;
    const zend_op_array& code_;
    Frame* caller_;
    const bool isLibrary_;
    // An error in the library is reported at the line that calls it.
    const compiler::Location calledAt_;
    // The probe that knows its class and its $this.
    uint32_t probe_;
    uint32_t depth_;
    uint32_t callStack_ = 0;
    uint32_t file_;
    // The number of loops around the current opcode, with those of all callers.
    uint32_t loopDepth_ = 0;
    // The index of this call's first variable in State::variables. After the last one come its $this and its result.
    uint32_t base_;
    const Layout* layout_ = nullptr;
    const zend_op* step_ = nullptr;
    uint32_t block_ = 0;
    // False once the current block has ended.
    bool isOpen_ = true;
    std::vector<std::vector<Arrival>> arrivals_;
    std::vector<Arrival> returns_;
    std::map<uint32_t, Loop> loops_;
    // The loop around the whole function, if it ends by calling itself.
    std::optional<Loop> recursion_;
    // The static variables, and those that PHP has captured by reference, which all items would share.
    std::set<uint32_t> readOnly_;
    // How often the current opcode has asked for a site for each thing.
    std::map<const void*, uint32_t> uses_;
};

// In unsupported.cpp.
[[noreturn]] void refuseOpcode(const Context& context, uint8_t opcode);

} // namespace rindow::opcodes
