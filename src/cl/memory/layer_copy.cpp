#include "cl/memory/layer_copy.hpp"

namespace rindow::cl {
namespace {

constexpr Triple corner{};

// A 2D image with a row for each layer.
Handle<cl_mem> createPlane(const LayerCopy& copy)
{
    return createScratchImage(copy.steps.queue.context().handle(),
                              {CL_MEM_OBJECT_IMAGE2D, copy.region, 2, copy.format});
}

void copyRows(const LayerCopy& copy, bool endsCopy, cl_mem source, Triple from, cl_mem target, Triple to)
{
    const Triple row{copy.region[0], 1, 1};
    for (size_t left = copy.region[1]; left > 0; --left, ++from[1], ++to[1]) {
        copy.steps.enqueue(endsCopy && left == 1, api.clEnqueueCopyImage, source, target, from.data(), to.data(),
                           row.data());
    }
}

} // namespace

void LayerCopy::betweenImages(cl_mem source, const Triple& from, cl_mem target, const Triple& to) const
{
    copyRows(*this, true, source, from, target, to);
}

void LayerCopy::fromBuffer(cl_mem buffer, size_t offset, cl_mem image, const Triple& origin) const
{
    const Handle<cl_mem> plane = createPlane(*this);
    steps.enqueue(false, api.clEnqueueCopyBufferToImage, buffer, plane.get(), offset, corner.data(), region.data());
    copyRows(*this, true, plane.get(), corner, image, origin);
}

void LayerCopy::toBuffer(cl_mem image, const Triple& origin, cl_mem buffer, size_t offset) const
{
    const Handle<cl_mem> plane = createPlane(*this);
    copyRows(*this, false, image, origin, plane.get(), corner);
    steps.enqueue(true, api.clEnqueueCopyImageToBuffer, plane.get(), buffer, corner.data(), region.data(), offset);
}

} // namespace rindow::cl
