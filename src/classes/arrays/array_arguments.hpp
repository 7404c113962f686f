#pragma once

#include "classes/arrays/array_object.hpp"

// The kinds of argument that the methods of DeviceArray take.
namespace rindow::classes {

// An int, or a list of one to eight.
array::Axes readAxes(const zend::Argument& argument);
array::Shape readShape(const zend::Argument& argument);
// Null is the shared queue.
cl::QueuePtr readArrayQueue(const zend::Argument& argument);
const cl::DType& arrayDTypeOf(const zend::Argument& argument, zend_long code, const cl::Queue& queue);
const cl::DType* readArrayDTypeOrNull(const zend::Argument& argument, const cl::Queue& queue);
std::optional<int64_t> readAxisOrNull(const zend::Argument& argument);

array::Number readArrayNumber(const zend::Argument& argument, bool takesBool);

// Nothing if it is no DeviceArray, number or list. A DeviceArray must be of `queue`. A list may run user code.
std::optional<array::Operand> operandIn(zval* value, const cl::QueuePtr& queue, const char* parameter);
// For an operator, which takes a numeric string whatever strict_types says.
array::Operand requireOperand(zval* value, const cl::QueuePtr& queue, const char* parameter);
array::Operand readOperand(const zend::Argument& argument, const cl::QueuePtr& queue, const char* parameter);
// The same, but no number.
array::Operand readArrayOperand(const zend::Argument& argument, const cl::QueuePtr& queue, const char* parameter);
array::Array readDeviceArray(const zend::Argument& argument, const cl::QueuePtr& queue, const char* parameter);
// That of the first DeviceArray among them, or else the shared one.
cl::QueuePtr queueAmong(const std::vector<zval*>& values);

} // namespace rindow::classes
