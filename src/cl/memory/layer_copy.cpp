#include "cl/memory/layer_copy.hpp"

namespace rindow::cl {
namespace {

constexpr Triple corner{};

// A 2D image with a row for each layer.
Handle<cl_mem> createPlane(const LayerCopy& copy)
{
    return createScratchImage(copy.queue.context().handle(), {CL_MEM_OBJECT_IMAGE2D, copy.region, 2, copy.format});
}

// The caller submits the last step. Earlier ones are commands in their own right: if a later one fails, a user event
// still holds them back.
template <class Function, class... Arguments>
void enqueueStep(const LayerCopy& copy, bool isLast, const Function& function, Arguments... arguments)
{
    const auto enqueue = [&](cl_uint waitCount, const cl_event* waits, cl_event* event) {
        function(copy.queue.handle(), arguments..., waitCount, waits, event);
    };
    if (isLast) {
        return enqueue(copy.waits.size, copy.waits.data, copy.event);
    }
    copy.queue.submit({function.name, copy.waits}, enqueue);
}

void copyRows(const LayerCopy& copy, bool endsCopy, cl_mem source, Triple from, cl_mem target, Triple to)
{
    const Triple row{copy.region[0], 1, 1};
    for (size_t left = copy.region[1]; left > 0; --left, ++from[1], ++to[1]) {
        enqueueStep(copy, endsCopy && left == 1, api.clEnqueueCopyImage, source, target, from.data(), to.data(),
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
    enqueueStep(*this, false, api.clEnqueueCopyBufferToImage, buffer, plane.get(), offset, corner.data(),
                region.data());
    copyRows(*this, true, plane.get(), corner, image, origin);
}

void LayerCopy::toBuffer(cl_mem image, const Triple& origin, cl_mem buffer, size_t offset) const
{
    const Handle<cl_mem> plane = createPlane(*this);
    copyRows(*this, false, image, origin, plane.get(), corner);
    enqueueStep(*this, true, api.clEnqueueCopyImageToBuffer, plane.get(), buffer, corner.data(), region.data(), offset);
}

} // namespace rindow::cl
