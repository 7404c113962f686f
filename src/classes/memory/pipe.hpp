#pragma once

#include "classes/memory/memory.hpp"

namespace rindow::classes {

struct PipeObject : MemoryObject<PipeObject> {
    void describe(zend::Fields& fields);

    size_t packetSize = 0;
};

} // namespace rindow::classes
