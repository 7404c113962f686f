#pragma once

#include "zend/value.hpp"

namespace rindow::zend {

// Sets properties from their mangled names as unserialize() does for a class without __unserialize(): types are
// checked, references are kept, and neither __set() nor a hook is called.
void restoreProperties(zend_object* object, HashTable* properties);

} // namespace rindow::zend
