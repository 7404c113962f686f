#pragma once

#include "zend/engine.hpp"

namespace rindow::classes {

extern zend_class_entry* openclExceptionEntry;

} // namespace rindow::classes
