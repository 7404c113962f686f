#pragma once

#include "cl/exec/steps.hpp"
#include "cl/memory/image_shape.hpp"
#include "cl/memory/memory.hpp"

namespace rindow::cl {

// Copies of pixels in steps that Rusticl gets right. That driver multiplies the offset in a target buffer by the size
// of a pixel, and takes the layers of a 1D image array for rows.
class ScratchCopy {
public:
    struct Pixels {
        const Memory& image;
        const ImageShape& shape;
        Triple origin;
    };

    ScratchCopy(Steps& steps, const Triple& region) : steps_(steps), region_(region) {}

    void fromBuffer(cl_mem buffer, size_t offset, const Pixels& target) const;
    void toBuffer(const Pixels& source, cl_mem buffer, size_t offset, bool endsCopy = true) const;
    void betweenImages(const Pixels& source, const Pixels& target) const;

private:
    // One for each layer of a 1D array, else one.
    size_t partsOf(const Pixels& pixels) const;

    Steps& steps_;
    Triple region_;
};

} // namespace rindow::cl
