#pragma once

#include "zend/object.hpp"

namespace rindow::classes {

struct LocalMemoryObject : zend::Object<LocalMemoryObject> {
    void describe(zend::Fields& fields) const { fields.add("bytes", bytes); }

    size_t bytes = 0;
};

} // namespace rindow::classes
