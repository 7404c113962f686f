#pragma once

#include "cl/core/dtype.hpp"
#include "cl/memory/host_memory.hpp"
#include "zend/call.hpp"

// PHP values to and from typed memory.
namespace rindow::classes {

enum class Stored { Done, WrongType, DoesNotFit };

// An int, a float or a bool, as a real dtype.
inline Stored storeNumber(void* target, const cl::DType& dtype, const zval* value, cl::Conversion conversion)
{
    bool fits = false;
    switch (Z_TYPE_P(value)) {
    case IS_DOUBLE:
        fits = cl::storeFloat(target, dtype, Z_DVAL_P(value), conversion);
        break;
    case IS_LONG:
        fits = cl::storeInteger(target, dtype, Z_LVAL_P(value), conversion);
        break;
    case IS_FALSE:
    case IS_TRUE:
        fits = cl::storeInteger(target, dtype, Z_TYPE_P(value) == IS_TRUE ? 1 : 0, conversion);
        break;
    default:
        return Stored::WrongType;
    }
    return fits ? Stored::Done : Stored::DoesNotFit;
}

// True for an array that stands for a complex number: [real, imag], or one with those keys.
bool isPair(const zval* value);
// Any storable dtype. A complex number given as an object may run user code.
Stored storeElement(void* target, const cl::DType& dtype, zval* value);
// What was wrong, to follow "must ".
std::string ruleFor(Stored failure, const cl::DType& dtype, const zval* value);
zend_class_entry* exceptionFor(Stored failure);

void loadElement(zval* target, const cl::DType& dtype, const char* source);
// Throws if a list of that many elements cannot be made.
void requireListFits(size_t count, const cl::DType& dtype);
void loadList(zval* target, const cl::DType& dtype, const char* source, size_t count);

// The flattened values of a rectangular array. Making room for them may run user code.
cl::HostMemoryPtr storeList(const zend::Argument& values, const cl::DType& dtype);

} // namespace rindow::classes
