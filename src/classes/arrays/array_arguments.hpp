#pragma once

#include "classes/arrays/array_keys.hpp"

// The kinds of argument that the methods of DeviceArray take.
namespace rindow::classes {

// An int, or a list of one to eight.
array::Axes readAxes(const zend::Argument& argument);
array::Shape readShape(const zend::Argument& argument);
// Null is the shared queue.
cl::QueuePtr readArrayQueue(const zend::Argument& argument);
const cl::DType& arrayDTypeOf(const zend::Argument& argument, zend_long code, const cl::Queue& queue);
const cl::DType* readArrayDTypeOrNull(const zend::Argument& argument, const cl::Queue& queue);
int64_t readAxis(const zend::Argument& argument, int64_t fallback);
std::optional<int64_t> readAxisOrNull(const zend::Argument& argument);
// An int, or a list of up to eight.
array::Axes readAxisList(const zend::Argument& argument);
std::optional<array::Axes> readAxisListOrNull(const zend::Argument& argument);
// The next argument, which must be a bool whatever strict_types says: at its `position` NumPy takes an axis or a
// number.
bool readFlag(zend::Call& call, uint32_t position, bool fallback, const char* advice);

array::Number readArrayNumber(const zend::Argument& argument, bool takesBool);
// The same, but a numeric string is read for `dtype`, which may be null, and so keeps all its digits.
array::HostArray readLoneValue(const zend::Argument& argument, const cl::DType* dtype, const cl::Queue& queue,
                               const char* parameter);

// A DeviceArray, which must be of `queue`, a number or a list, which may run user code. A call that takes several lists
// gives each the same `others`.
array::Operand readOperand(const zend::Argument& argument, const cl::QueuePtr& queue, const char* parameter,
                           KeyMatcher* others = nullptr);
// For an operator, which takes a numeric string whatever strict_types says. Lists and strings are read for `dtype`.
array::Operand requireOperand(zval* value, const cl::QueuePtr& queue, const char* parameter,
                              const cl::DType* dtype = nullptr, KeyMatcher* others = nullptr);
// Beside a complex array, a list is read for its dtype, so that [real, imag] is one number. Else this gives null. It
// refuses a list that would fit as real numbers too, as any with such pairs may if it `isFactor` of a product.
const cl::DType* dtypeForListsBeside(const array::Array* other, const zval* value, const char* parameter,
                                     bool isFactor = false);
// As readOperand(), with that rule. `other` may be null.
array::Operand readOperandBeside(const array::Array* other, const zend::Argument& argument, const cl::QueuePtr& queue,
                                 const char* parameter, KeyMatcher* others = nullptr);
// A DeviceArray or a list.
array::Operand readArrayOperand(const zend::Argument& argument, const cl::QueuePtr& queue, const char* parameter,
                                KeyMatcher* others = nullptr);
array::Array readDeviceArray(const zend::Argument& argument, const cl::QueuePtr& queue, const char* parameter);
// That of the first DeviceArray among them, or else the shared one.
cl::QueuePtr queueAmong(const std::vector<zval*>& values);

} // namespace rindow::classes
