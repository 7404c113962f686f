#pragma once

#include "zend/engine.hpp"

#include <string_view>

// PHP's functions on arrays and strings, written in PHP for the translator to inline. They are compiled when a request
// first needs one, and are never declared or run.
namespace rindow::opcodes {

// Null if the library has no function of that name.
const zend_function* libraryFunction(std::string_view name);
bool isOfLibrary(const zend_op_array& code);
// Call it when a request ends.
void releaseLibrary();
// Call it when a request starts, since the last one may have compiled the library again after that.
void forgetLibrary();

} // namespace rindow::opcodes
