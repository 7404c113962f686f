#include "cl/memory/scratch_copy.hpp"

namespace rindow::cl {

size_t ScratchCopy::partsOf(const Pixels& pixels) const
{
    return pixels.shape.type() == CL_MEM_OBJECT_IMAGE1D_ARRAY ? region_[1] : 1;
}

void ScratchCopy::fromBuffer(cl_mem buffer, size_t offset, const Pixels& target) const
{
    const size_t parts = partsOf(target);
    const Triple part{region_[0], region_[1] / parts, region_[2]};
    const size_t bytes = product(part) * target.shape.pixelBytes();
    Triple origin = target.origin;
    for (size_t index = 0; index < parts; ++index, ++origin[1]) {
        steps_.enqueue(index + 1 == parts, api.clEnqueueCopyBufferToImage, buffer, target.image.handle(),
                       offset + index * bytes, origin.data(), part.data());
    }
}

void ScratchCopy::toBuffer(const Pixels& source, cl_mem buffer, size_t offset, bool endsCopy) const
{
    const size_t parts = partsOf(source);
    const Triple part{region_[0], region_[1] / parts, region_[2]};
    const size_t bytes = product(part) * source.shape.pixelBytes();
    const MemoryPtr scratch = Memory::scratch(source.image.home(), bytes);
    Triple origin = source.origin;
    for (size_t index = 0; index < parts; ++index, ++origin[1]) {
        steps_.enqueue(false, api.clEnqueueCopyImageToBuffer, source.image.handle(), scratch->handle(), origin.data(),
                       part.data(), size_t{0});
        steps_.enqueue(endsCopy && index + 1 == parts, api.clEnqueueCopyBuffer, scratch->handle(), buffer, size_t{0},
                       offset + index * bytes, bytes);
    }
}

void ScratchCopy::betweenImages(const Pixels& source, const Pixels& target) const
{
    const MemoryPtr scratch = Memory::scratch(source.image.home(), product(region_) * source.shape.pixelBytes());
    toBuffer(source, scratch->handle(), 0, false);
    fromBuffer(scratch->handle(), 0, target);
}

} // namespace rindow::cl
