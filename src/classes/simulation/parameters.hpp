#pragma once

#include "classes/simulation/nested_arrays.hpp"
#include "zend/call.hpp"

namespace rindow::classes::simulation {

// A parameter of the closure, with its argument.
struct Parameter {
    // Who sees what an item writes to it.
    enum class WorkSplit : uint8_t { None, Group, Launch };

    std::string_view name;
    uint32_t position = 0;
    bool byReference = false;
    WorkSplit sharing = WorkSplit::None;
    Detached initial;
    // What the items are given.
    zend::Value passed;

    // Starts again from the initial value.
    void renew();
    // Null unless it holds an array now.
    HashTable* sharedArray();
};

// One for each parameter of `function`, from `args` or else from its default.
std::vector<Parameter> bindParameters(const zend_op_array& function, const zend::Argument& args, bool hasLocal);

// The by-reference arrays, by name.
void returnSharedArrays(std::vector<Parameter>& parameters, zval* result);

} // namespace rindow::classes::simulation
