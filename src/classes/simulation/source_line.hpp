#pragma once

#include "zend/boundary.hpp"

namespace rindow::classes::simulation {

// A place in the user's code, which must outlive it.
struct SourceLine {
    zend_string* file = nullptr;
    uint32_t line = 0;

    static SourceLine running() { return {zend_get_executed_filename_ex(), zend_get_executed_lineno()}; }
    // The line that changes a parameter's array if only one can, else the first of the function.
    static SourceLine writing(const zend_op_array& function, uint32_t parameter);

    // Throws an exception that PHP reports as coming from here.
    [[noreturn]] void raise(zend_class_entry* type, Pieces message) const;
};

} // namespace rindow::classes::simulation
