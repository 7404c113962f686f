#include "cl/layer_copy.hpp"

namespace rindow::cl {
namespace {

constexpr Triple corner{};

// A 2D image with a row for each layer. The driver keeps it until its commands have ended.
Handle<cl_mem> createPlane(const LayerCopy& copy)
{
    const cl_image_desc descriptor = ImageShape(CL_MEM_OBJECT_IMAGE2D, copy.region, 2, copy.format).descriptor();
    return adopt(api.clCreateImage.create(copy.queue.context().handle(), cl_mem_flags{CL_MEM_READ_WRITE}, &copy.format,
                                          &descriptor, nullptr));
}

} // namespace

void LayerCopy::betweenImages(cl_mem source, Triple from, cl_mem target, Triple to) const
{
    const Triple row{region[0], 1, 1};
    for (size_t left = region[1]; left > 0; --left, ++from[1], ++to[1]) {
        api.clEnqueueCopyImage(queue.handle(), source, target, from.data(), to.data(), row.data(), waitCount, waits,
                               left == 1 ? event : nullptr);
    }
}

void LayerCopy::fromBuffer(cl_mem buffer, size_t offset, cl_mem image, const Triple& origin) const
{
    const Handle<cl_mem> plane = createPlane(*this);
    api.clEnqueueCopyBufferToImage(queue.handle(), buffer, plane.get(), offset, corner.data(), region.data(), waitCount,
                                   waits, nullptr);
    betweenImages(plane.get(), corner, image, origin);
}

void LayerCopy::toBuffer(cl_mem image, const Triple& origin, cl_mem buffer, size_t offset) const
{
    const Handle<cl_mem> plane = createPlane(*this);
    LayerCopy{queue, format, region, waitCount, waits, nullptr}.betweenImages(image, origin, plane.get(), corner);
    api.clEnqueueCopyImageToBuffer(queue.handle(), plane.get(), buffer, corner.data(), region.data(), offset, waitCount,
                                   waits, event);
}

} // namespace rindow::cl
