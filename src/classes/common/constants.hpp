#pragma once

#include "zend/engine.hpp"

#include <string>

namespace rindow::classes {

// The name of an enumerant, such as CL_RGBA, else its number. Not for bit masks, whose values repeat.
std::string constantName(zend_long value);

} // namespace rindow::classes
