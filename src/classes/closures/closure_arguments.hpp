#pragma once

#include "array/graph/node.hpp"
#include "zend/call.hpp"
#include "zend/opcodes/probes.hpp"

namespace rindow::classes {

// Returns the argument, if it is a Closure.
zend::Argument readClosure(const zend::Argument& argument);
// Any callable, which becomes a Closure.
zend::Argument readCallback(const zend::Argument& argument, const char* expected = "callable");
// Refuses one that is not written in PHP.
opcodes::CodeId codeOf(zend_object* closure);

// An opcodes::ArrayRecogniser for Buffer, DeviceArray and LocalMemory.
bool recogniseArray(zend_object* object, opcodes::Finding& finding);

// Makes the findings those of the kernel and its arguments, and refuses $args unless they suit the parameters.
void findArguments(opcodes::Findings& findings, HashTable* arguments, bool isCallback);

[[noreturn]] void refuseClosureArray(const compiler::Array& declared, Pieces rule, cl_int code = CL_INVALID_ARG_VALUE);
void requireSameQueue(const compiler::Array& declared, const array::Array& given, const cl::Queue& queue);
// Calls `use` with the elements of a list or a string that a probe has found.
void withBytesOfList(const opcodes::Finding& found, const compiler::Array& declared,
                     FunctionRef<void(std::string_view)> use);

} // namespace rindow::classes
