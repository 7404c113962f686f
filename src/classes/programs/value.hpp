#pragma once

#include "cl/core/dtype.hpp"
#include "zend/object.hpp"

namespace rindow::classes {

struct ValueObject : zend::Object<ValueObject> {
    void describe(zend::Fields& fields) const;

    // As the kernel takes them, with the padding of a vector of three.
    std::string bytes;
    // Null for raw bytes.
    const cl::DType* dtype = nullptr;
    size_t count = 0;
};

} // namespace rindow::classes
