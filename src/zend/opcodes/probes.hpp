#pragma once

#include "compiler/ir/ir.hpp"
#include "zend/opcodes/finding.hpp"

namespace rindow::opcodes {

using compiler::none;

// One look at the program around a kernel. A translation lists those that it made, and each launch makes them again:
// the forms show whether the translation still holds, and the values are its arguments. Probe 0 is the kernel.
struct Probe {
    enum class Kind : uint8_t {
        Kernel,
        // An argument of the launch. `index` is the position of its parameter.
        Argument,
        // The default of parameter `index`. `owner` is none, or the index in closuresIn() of the closure that has the
        // parameter.
        Default,
        Capture,
        This,
        Property,
        StaticProperty,
        Constant,
        // `index` is ZEND_FETCH_CLASS_SELF or the like.
        Class,
        ClassConstant,
        Function,
        // `index` is a MethodCall.
        Method,
        // The element of a Record at the position `index`.
        Element,
        // What the Derivation `index` makes of an array. `name` has its parameter.
        Column,
        // The properties and cases that the class of `owner` declares. An array stands for its first object.
        Layout,
        // The slot `index` of an object, or else its default in a class.
        Slot,
        // The bytes of a string, where the code needs them as a literal.
        Spelling,
        // A number whose bytes are `name`, and whose type is `index`.
        Literal,
        // What PHP computes from the numbers of `user` and `owner`: the opcode `index`, or else the function `name`.
        Result
    };

    enum MethodCall : uint8_t { Plain, KeepsStatic, OnInstance };

    bool isOfPart() const { return kind >= Kind::Element && kind <= Kind::Slot; }
    bool isOfConstant() const { return kind == Kind::Constant || kind == Kind::ClassConstant; }

    Kind kind = Kind::Kernel;
    // The probe of the function whose code looks, and of the object or class that it looks in.
    uint32_t user = 0;
    std::string name = {};
    uint32_t owner = none;
    uint32_t index = 0;
    // The name outside the namespace; for a class, that in lower case.
    std::string otherName = {};
};

// Whether PHP applies that operator to two numbers with no error or warning.
bool canCompute(uint8_t opcode, zval* left, zval* right);
// The property of that name, if the code of `scope` can use it as a plain slot.
const zend_property_info* plainProperty(zend_class_entry* type, zend_class_entry* scope, const std::string& name);
// The closures that a function declares, at any depth.
std::vector<const zend_op_array*> closuresIn(const zend_op_array& code);

// What the probes of one launch have found so far.
class Findings {
public:
    // `code` identifies the closure's code.
    Findings(zend_object* closure, CodeId code, HashTable* arguments, ArrayRecogniser recognise);

    // Makes a probe. That may run user code: an autoloader or a constant expression.
    const Finding& add(const Probe& probe);
    const Finding& operator[](size_t probe) const { return all_[probe]; }
    size_t size() const { return all_.size(); }
    void reserve(size_t count) { all_.reserve(count); }
    // Drops all findings but that of the kernel itself.
    void clear();
    // Whether the Argument probes have used up the arguments.
    bool tookAllArguments() const { return taken_ == (arguments_ != nullptr ? zend_hash_num_elements(arguments_) : 0); }

private:
    void findArgument(Finding& finding, const Probe& probe);
    void findDefault(Finding& finding, const Probe& probe) const;
    void findMethod(Finding& finding, const Probe& probe) const;
    void findLayout(Finding& finding, const Probe& probe) const;
    const zval* slotOf(const Probe& probe) const;
    void compute(zval* result, const Probe& probe) const;
    const zval* propertyOf(const Probe& probe) const;
    const zval* staticPropertyOf(const Probe& probe) const;
    void findCapture(Finding& finding, const Probe& probe) const;
    const zval* classConstantOf(const Probe& probe) const;
    zend_class_entry* classOf(const Probe& probe) const;

    std::vector<Finding> all_;
    HashTable* arguments_;
    ArrayRecogniser recognise_;
    uint32_t taken_ = 0;
};

} // namespace rindow::opcodes
