#pragma once

#include "zend/opcodes/probes.hpp"

namespace rindow::classes {

// An opcodes::ArrayRecogniser for Buffer and LocalMemory.
bool recogniseArray(zend_object* object, opcodes::Finding& finding);

// Makes the findings those of the kernel and its arguments, and refuses $args unless they suit the parameters.
void findArguments(opcodes::Findings& findings, HashTable* arguments);

} // namespace rindow::classes
