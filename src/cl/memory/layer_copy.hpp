#pragma once

#include "cl/exec/queue.hpp"
#include "cl/memory/image_shape.hpp"

namespace rindow::cl {

// A copy between a 1D image array and any other kind of memory, in steps that NVIDIA gets right. That driver takes the
// layers for slices of the other side, so it refuses the copy or moves the wrong pixels.
struct LayerCopy {
    static bool isNeededFor(const ImageShape& shape, Driver driver)
    {
        return driver == Driver::Nvidia && shape.type() == CL_MEM_OBJECT_IMAGE1D_ARRAY;
    }

    void betweenImages(cl_mem source, const Triple& from, cl_mem target, const Triple& to) const;
    void fromBuffer(cl_mem buffer, size_t offset, cl_mem image, const Triple& origin) const;
    void toBuffer(cl_mem image, const Triple& origin, cl_mem buffer, size_t offset) const;

    Queue& queue;
    cl_image_format format;
    Triple region;
    // Every step waits for these, so that all fail together.
    EventSpan waits;
    // That of the last step will do, as NVIDIA keeps the order of commands.
    cl_event* event;
};

} // namespace rindow::cl
