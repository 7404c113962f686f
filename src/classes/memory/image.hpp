#pragma once

#include "cl/memory/image_shape.hpp"
#include "classes/memory/memory.hpp"

namespace rindow::classes {

struct ImageObject : MemoryObject<ImageObject> {
    void describe(zend::Fields& fields);

    std::optional<cl::ImageShape> shape;
};

} // namespace rindow::classes
