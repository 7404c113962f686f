#pragma once

#include "cl/drivers/workarounds.hpp"
#include "cl/exec/steps.hpp"
#include "cl/memory/image_shape.hpp"

namespace rindow::cl {

// A copy between a 1D image array and any other kind of memory, in steps that NVIDIA gets right. That driver takes the
// layers for slices of the other side, so it refuses the copy or moves the wrong pixels.
struct LayerCopy {
    static bool isNeededFor(const ImageShape& shape, const Context& context)
    {
        return context.needs(Workaround::CopyLayerByLayer) && shape.type() == CL_MEM_OBJECT_IMAGE1D_ARRAY;
    }

    void betweenImages(cl_mem source, const Triple& from, cl_mem target, const Triple& to) const;
    void fromBuffer(cl_mem buffer, size_t offset, cl_mem image, const Triple& origin) const;
    void toBuffer(cl_mem image, const Triple& origin, cl_mem buffer, size_t offset) const;

    Steps& steps;
    cl_image_format format;
    Triple region;
};

} // namespace rindow::cl
