#pragma once

#include "zend/value.hpp"

namespace rindow::zend {

// Calls one of PHP's own functions. It throws Pending if that throws.
Value callBuiltIn(std::string_view name, const std::vector<const zval*>& arguments);
// The string that sprintf() gives.
Value printed(std::string_view format, std::vector<const zval*> arguments);

} // namespace rindow::zend
