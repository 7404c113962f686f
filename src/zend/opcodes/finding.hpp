#pragma once

#include "cl/core/dtype.hpp"
#include "zend/opcodes/code.hpp"

#include <array>

namespace rindow::opcodes {

constexpr uint32_t maxDimensions = 8;
// For a view, Finding::lengths also holds the strides and the offset, at these indexes.
constexpr uint32_t firstStridePart = maxDimensions;
constexpr uint32_t offsetPart = 2 * maxDimensions;

// The type of a value that a kernel gets from outside. A translation may depend on this, but not on the value.
struct Form {
    enum class Kind : uint8_t {
        Missing,
        Unsupported,
        Null,
        Bool,
        Int,
        Float,
        String,
        List,
        // A Buffer or a DeviceArray.
        Buffer,
        LocalMemory,
        // An array whose elements are probed one by one.
        Record,
        // Any other array, which is probed by columns.
        Entries,
        Object,
        Class,
        Function,
        BuiltIn
    };

    bool isArray() const { return kind >= Kind::String && kind <= Kind::LocalMemory; }
    bool operator==(const Form& other) const
    {
        return kind == other.kind && dimensions == other.dimensions && isMixed == other.isMixed &&
               isEmpty == other.isEmpty && isView == other.isView && dtype == other.dtype && code == other.code;
    }

    Kind kind = Kind::Missing;
    uint8_t dimensions = 0;
    // A list of both ints and floats.
    bool isMixed = false;
    // The dtype of an array's elements, which for a list is bool, int64 or float64.
    const cl::DType* dtype = nullptr;
    // Identifies a function's code. For a built-in function it is the address.
    CodeId code = 0;
    // A list with no elements, which could stand for one with more dimensions.
    bool isEmpty = false;
    // A Buffer whose elements do not lie in order from the start of its memory.
    bool isView = false;
};

// A value from outside the kernel, as one launch finds it.
struct Finding {
    Form form;
    zend::Value value;
    std::array<size_t, offsetPart + 1> lengths;
    // Why it is unsupported, worded to follow "is" in a message.
    const char* reason = nullptr;
    // What else a translation may depend on: keys, the cases of elements, properties, which case of an enum it is, or
    // that a closure has captured itself.
    std::string signature;
    // The class itself, that of an object, or the one that a function is called on.
    zend_class_entry* type = nullptr;
    const zend_function* function = nullptr;
    // An object, or a function's $this.
    zend_object* object = nullptr;
    // A method's $this is an Instance.
    bool hasInstance = false;
};

// Fills in the finding for one of the extension's own arrays, and returns false for any other object.
using ArrayRecogniser = bool (*)(zend_object*, Finding&);

// A column is never a Record.
void findValue(Finding& finding, const zval* value, ArrayRecogniser recognise, bool isColumn = false);
// Whether an object of that class suits a declared type, in a function of `scope`.
bool isInstanceOfDeclared(zend_class_entry* actual, zend_type declared, zend_class_entry* scope);
void findFunction(Finding& finding, const zend_function* function);

} // namespace rindow::opcodes
