#pragma once

#include "cl/core/dtype.hpp"
#include "zend/object.hpp"

#include <array>
#include <optional>

namespace rindow::classes {

// For each entry of an array, in its order, the component of a vector that its key names.
using Components = std::array<uint8_t, 16>;
// None unless the keys (x, y, z, w, or indexes) name each component of a vector of that length once.
std::optional<Components> componentsByKey(HashTable* array);

struct ValueObject : zend::Object<ValueObject> {
    void describe(zend::Fields& fields) const;

    // As the kernel takes them, with the padding of a vector of three.
    std::string bytes;
    // Null for raw bytes.
    const cl::DType* dtype = nullptr;
    size_t count = 0;
};

} // namespace rindow::classes
