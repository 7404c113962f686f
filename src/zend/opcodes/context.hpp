#pragma once

#include "compiler/ir/builder.hpp"
#include "zend/opcodes/bindings.hpp"
#include "zend/opcodes/layout.hpp"
#include "zend/opcodes/operand.hpp"

#include <deque>
#include <set>

namespace rindow::opcodes {

// What one attempt at a translation leaves to the next.
struct RetryState {
    std::vector<Probe> probes;
    std::map<std::string, uint32_t> probeIndexes;
    std::map<const zend_op*, Layout> layouts;
    // Numbers each call stack, by the number of the caller's stack and the opcode of the call.
    std::map<std::pair<uint32_t, const zend_op*>, uint32_t> callStacks;
    // By call stack and loop, then by variable: a sample of what the variable can hold in a later iteration.
    std::map<std::pair<uint32_t, uint32_t>, std::map<uint32_t, Operand>> loopForms;
    // The numbers of a launch that must be constants in the code, such as the length of a private array.
    std::set<Origin> needed;
    // The probes of the lists whose copies the kernel changes, which makes those private arrays.
    std::set<uint32_t> changedLists;
    bool fixesConstants = true;
    // Owns the operands of all attempts, since the samples in `loopForms` point at them.
    std::deque<Operand> operands;
};

// One attempt at a translation: the function so far, and its dealings with the program around it.
class Context {
public:
    struct SharedArray {
        uint32_t probe;
        std::vector<ValueId> lengths;
        // Empty unless the array is a strided view.
        std::vector<ValueId> strides;
        // Where the kernel keeps a copy of it, if it does.
        std::optional<compiler::Location> copiedAt;
    };

    Context(Launch& found, RetryState& retryState, Translation& result);

    [[noreturn]] void refuse(Pieces message) const { builder.function.refuse(builder.location, message); }
    uint32_t fileOf(const zend_op_array& code);
    // Counts toward the limit on a kernel's size.
    void countTowardLimit(size_t steps);
    // Makes the last checks, and fills in the parts of the function that are known only at the end.
    void finish();

    const Operand* keep(Operand operand) { return &retry.operands.emplace_back(std::move(operand)); }
    const Operand* scalar(Kind kind, ValueId value) { return keep({kind, value}); }
    const Operand* integer(int64_t number) { return scalar(Kind::Int, builder.integer(number)); }
    const Operand* unusable(Pieces reason);
    const Operand* callable(uint32_t probe, const zend_function* function);
    const Operand* literal(const zval* value);
    Type typeOf(Kind kind) const;

    // Makes the probe, unless it has been made, and returns its number.
    uint32_t probe(const Probe& wanted);
    // The operand for what a probe has found. `name` is what the PHP code calls it.
    const Operand* outside(uint32_t probe, const std::string& name);
    // The probe whose number this value is for the whole launch, or none.
    uint32_t probeOfNumber(ValueId value) const;
    ValueId rangeInput(compiler::RangeInput what, uint32_t dimension);
    // Returns an int that must be known before the launch. If it cannot be, the refusal calls it `what`.
    int64_t knownInteger(const Operand& operand, const char* what);
    void useGroups();

    Launch& launch;
    RetryState& retry;
    compiler::Builder builder;
    State state;
    // The type of the kernel's floats. Where its arrays have float32 and its device float64, it is translated in
    // float64, and `narrows` says that narrowFloats() is to follow.
    const Type real;
    const bool narrows;
    std::vector<SharedArray> arrays;
    // The constant lists that have been indexed by a variable.
    std::map<const Operand*, const Operand*> tables;
    bool mustRepeat = false;
    bool passesPrivateElements = false;
    const Operand* const unset = keep({});
    const Operand* const null = keep({Kind::Null});

private:
    ValueId number(Origin origin, Type type, const std::string& name, bool isFixed);
    const Operand* sharedArray(uint32_t probe, const std::string& name);
    compiler::Precision precisionOf(uint32_t probe) const;
    bool hasSingleArrays() const;

    Bindings& bindings_;
    std::map<uint32_t, const Operand*> outside_;
    std::map<const zval*, const Operand*> literals_;
    size_t steps_ = 0;
};

} // namespace rindow::opcodes
