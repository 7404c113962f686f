#pragma once

#include "compiler/ir/builder.hpp"

namespace rindow::compiler {

// Adds the code of a routine to the current block, and returns its result. `inputs` has a value for each of its inputs
// after those of the range, and `arrays` an array of the builder's function for each of its own, which it only reads.
ValueId inlineRoutine(Builder& builder, const Function& routine, const std::vector<ValueId>& inputs,
                      const std::vector<uint32_t>& arrays);

} // namespace rindow::compiler
