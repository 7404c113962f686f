#pragma once

#include "cl/core/dtype.hpp"
#include "zend/object.hpp"

namespace rindow::classes {

struct LocalMemoryObject : zend::Object<LocalMemoryObject> {
    void describe(zend::Fields& fields) const;

    size_t bytes = 0;
    // Null and empty unless it comes from of().
    const cl::DType* dtype = nullptr;
    std::vector<size_t> shape;
};

} // namespace rindow::classes
