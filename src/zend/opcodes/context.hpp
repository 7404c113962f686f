#pragma once

#include "compiler/ir/builder.hpp"
#include "zend/opcodes/bindings.hpp"
#include "zend/opcodes/layout.hpp"
#include "zend/opcodes/operand.hpp"

#include <deque>
#include <set>
#include <tuple>

namespace rindow::opcodes {

// Thrown once the current block has been ended by a failure.
struct PathEnded {};

// What the code for values may ask of the call that is being translated.
class Caller {
public:
    virtual ~Caller() = default;

    // Translates a call of a function of the library, which is written in PHP.
    virtual const Operand& library(std::string_view name, std::vector<const Operand*> arguments) = 0;
    virtual const Operand& invoke(const Operand& callee, std::vector<const Operand*> arguments) = 0;
    // A number for one more use of `what` by the current opcode, which is the same in each attempt.
    virtual uint32_t site(const void* what) = 0;
    virtual bool isStrict() const = 0;
    virtual bool isLibrary() const = 0;
};

// A place where a list grows, and is still to be given its room. The faults mark the checks that bound it.
struct Growth {
    uint32_t site;
    uint32_t lengthFault;
    uint32_t keyFault = none;
};

// What one attempt at a translation leaves to the next.
struct RetryState {
    std::vector<Probe> probes;
    std::map<std::string, uint32_t> probeIndexes;
    std::map<const zend_op*, Layout> layouts;
    // Numbers the sites, and so each call stack: by the caller's stack, the opcode, what it uses, and which use that
    // is.
    std::map<std::tuple<uint32_t, const zend_op*, const void*, uint32_t>, uint32_t> sites;
    // The call stacks of the functions that end by calling themselves.
    std::set<uint32_t> tailCallers;
    // By site, the room of the list that grows there.
    std::map<uint32_t, uint32_t> capacities;
    // The sites of the writes by index that may add an element.
    std::set<uint32_t> addingWrites;
    // Some list has been given its room with no bound on its length.
    bool guessesCapacity = false;
    // The probe and the name of each of the function's arrays, which keep their numbers for the sake of `loopForms`.
    std::vector<std::pair<uint32_t, std::string>> arrays;
    // The one Layout probe of each class.
    std::map<const zend_class_entry*, uint32_t> layoutProbes;
    // A variable that is set on only some ways has been read, so that being Unset must be a case like any other.
    bool tracksUnset = false;
    // By call stack and loop, then by variable: a sample of what the variable can hold in a later iteration.
    std::map<std::pair<uint32_t, uint32_t>, std::map<uint32_t, Operand>> loopForms;
    // The numbers of a launch that must be constants in the code, such as the length of a private array.
    std::set<Origin> needed;
    // The probes of the lists whose copies the kernel changes, which makes those private arrays.
    std::set<uint32_t> changedLists;
    bool fixesConstants = true;
    // Some attempt has made a Reference to an element of the item's own, or given one to a closure.
    bool lendsElements = false;
    bool capturesReferences = false;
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
        // For a list of ints and floats: the arrays with the other two parts of each Mixed.
        std::array<uint32_t, 2> parts = {none, none};
    };

    Context(Launch& found, RetryState& retryState, Translation& result);

    [[noreturn]] void refuse(Pieces message) const { builder.function.refuse(builder.location, message); }
    // The same for a limit, which no case of a Union gets round.
    [[noreturn]] void refuseSize(Pieces message)
    {
        isTooLarge = true;
        refuse(message);
    }
    [[noreturn]] void fail(Fault fault, ValueId reported = none);
    // A fault that throws the class with the message.
    static Fault thrown(const char* className, Pieces message);
    // A check that stays even in a kernel that is not checked.
    ValueId addGuard(Op op, Type type, std::vector<ValueId> operands, Fault fault, uint32_t index = 0);
    uint32_t fileOf(const zend_op_array& code);
    // Counts toward the limit on a kernel's size.
    void countTowardLimit(size_t steps);
    // Makes the last checks, and fills in the parts of the function that are known only at the end.
    void finish();

    const Operand* keep(Operand operand) { return &retry.operands.emplace_back(std::move(operand)); }
    const Operand* scalar(Kind kind, ValueId value) { return keep({kind, value}); }
    const Operand* integer(int64_t number) { return scalar(Kind::Int, builder.integer(number)); }
    const Operand* boolean(ValueId truth) { return scalar(Kind::Bool, truth); }
    const Operand* text(std::string_view bytes);
    const Operand* list(std::vector<const Operand*> items);
    const Operand* key(const Key& known);
    const Operand* unusable(Pieces reason);
    const Operand* callable(uint32_t probe, const zend_function* function);
    const Operand* literal(const zval* value);
    Type typeOf(Kind kind) const;

    // Makes the probe, unless it has been made, and returns its number.
    uint32_t probe(const Probe& wanted);
    // The operand for what a probe has found. `name` is what the PHP code calls it.
    const Operand* outside(uint32_t probe, const std::string& name);
    // One of the `lengths` of what a probe has found.
    ValueId lengthIn(uint32_t probe, uint32_t part, const std::string& name);
    // An input of a callback that its caller supplies: a part of an Origin with no probe.
    ValueId positionInput(uint32_t part);
    // True for an input that differs between the calls of a callback.
    bool isElement(Origin origin) const;
    // The probe whose number this value is for the whole launch, or none.
    uint32_t probeOfNumber(ValueId value) const;
    ValueId rangeInput(compiler::RangeInput what, uint32_t dimension);
    // Returns an int that must be known before the launch. If it cannot be, the refusal calls it `what`.
    int64_t knownInteger(const Operand& operand, const char* what);
    std::optional<int64_t> integerAtLaunch(ValueId value);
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
    std::vector<Growth> growths;
    // By the fault of its check, the site of each write that is taken to find its index in a list that could grow.
    std::map<uint32_t, uint32_t> writesInPlace;
    Caller* caller = nullptr;
    // The serial number of the last object made.
    uint32_t births = 0;
    bool mustRepeat = false;
    bool isTooLarge = false;

    const Operand* const unset = keep({});
    const Operand* const null = keep({Kind::Null});

private:
    ValueId number(Origin origin, Type type, const std::string& name, bool isFixed);
    const Operand* sharedArray(uint32_t probe, const std::string& name);
    const Operand* outsideArray(uint32_t probe, const std::string& name);
    compiler::Precision precisionOf(uint32_t probe) const;
    bool hasSingleArrays() const;

    Bindings& bindings_;
    std::map<uint32_t, const Operand*> outside_;
    std::map<const zval*, const Operand*> literals_;
    size_t steps_ = 0;
};

} // namespace rindow::opcodes
