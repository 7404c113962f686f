#include "cl/drivers/tall_blocks.hpp"
#include "cl/memory/layer_copy.hpp"
#include "cl/memory/overlap.hpp"
#include "cl/memory/scratch_copy.hpp"
#include "classes/common/arguments.hpp"
#include "classes/common/elements.hpp"
#include "classes/host/host_access.hpp"
#include "classes/host/mapped_buffer.hpp"
#include "classes/memory/buffer.hpp"
#include "classes/memory/image.hpp"

#include <cstring>

namespace rindow::classes {
namespace {

using cl::api;

// The arguments $region and $origin, checked against an image.
struct Box {
    Box(const cl::Triple& size, const cl::Triple& start) : region(size), origin(start) {}
    Box(zend::Call& call, const cl::ImageShape& shape, const char* originParameter = "origin")
    {
        const zend::Argument size = call.next();
        origin = readOrigin(call.next());
        region = size.isNull() ? shape.restFrom(origin, originParameter) : readRegion(size);
        shape.requireInside(origin, originParameter, region);
    }

    cl::Triple region{};
    cl::Triple origin{};
};

// Where a region lies in an image whose rows have no padding, as over a buffer or host memory.
cl::Placement placeOf(const cl::ImageShape& shape, const cl::Triple& origin)
{
    const cl::Triple whole = shape.hostRegion(shape.size());
    const cl::Pitches pitches{whole[0], whole[0] * whole[1]};
    return {origin[0] * shape.pixelBytes() + (origin[1] + origin[2] * shape.size()[1]) * pitches.row, pitches};
}

// For a command that sets all pixels of a region.
cl_mem overwrite(Command& command, const ImageObject& image, const cl::Triple& region)
{
    const cl::Memory& memory = *image.memory;
    return region == image.shape->size() ? command.overwrite(memory, {0, memory.size()}) : memory.handle();
}

// Whether its transfers go to the buffer under it.
bool goesThroughBuffer(const ImageObject& image)
{
    return image.shape->type() == CL_MEM_OBJECT_IMAGE1D_BUFFER &&
           image.memory->context().needs(cl::Workaround::BufferImagesThroughBuffer);
}

// Calls add(steps, isLast, firstRow, part) for the first row of a region, and for all the others.
void submitInTwo(Command& command, const char* call, const cl::Triple& region,
                 FunctionRef<void(cl::Steps&, bool, size_t, const cl::Triple&)> add)
{
    command.submitSteps(call, [&](cl::Steps& steps) {
        add(steps, false, 0, {region[0], 1, region[2]});
        add(steps, true, 1, {region[0], region[1] - 1, region[2]});
    });
}

cl::Triple rowsDown(const cl::Triple& origin, size_t rows)
{
    return {origin[0], origin[1] + rows, origin[2]};
}

template <class Function, class ForBuffer>
void transferPixels(zend::Call& call, const Function& function, const ForBuffer& forBuffer, HostAccess::Use use)
{
    const auto& self = call.self<ImageObject>();
    Command command(call.next(), self.memory->context());
    const zend::Argument hostBuffer = call.next();
    const Box box(call, *self.shape);
    const size_t firstElement = call.next().size();
    const size_t rowPitch = call.next().size();
    size_t slicePitch = call.next().size();
    command.blocking = call.next().booleanOr(true);
    command.readEvents(call);
    if (slicePitch != 0 && !self.shape->hasSlices()) {
        cl::refuse("slice_pitch", {"must be 0 for an image without slices or layers"});
    }
    const cl::Triple hostRegion = self.shape->hostRegion(box.region);
    const cl::Pitches pitches = cl::Pitches::resolve(hostRegion, rowPitch, "row_pitch", slicePitch, "slice_pitch");
    slicePitch = self.shape->hasSlices() ? pitches.slice : 0;
    // Drivers step from layer to layer of a 1D array by either pitch, so both are made the same.
    const size_t driverRowPitch = self.shape->type() == CL_MEM_OBJECT_IMAGE1D_ARRAY ? pitches.slice : pitches.row;
    const HostAccess host(hostBuffer, use);
    char* data = host.at(firstElement, "host_offset", pitches.extentOf(hostRegion));
    host.lendTo(command);
    cl::requireApart(function.name, hostRegion, *self.memory, placeOf(*self.shape, box.origin), *command.host,
                     {reinterpret_cast<size_t>(data), pitches});
    if (goesThroughBuffer(self)) {
        command.enqueue(forBuffer, self.memory->parent()->handle(), command.blockingFlag(),
                        placeOf(*self.shape, box.origin).start, hostRegion[0], data);
    } else if (cl::isMistakenForPacked(self.memory->context(), box.region, driverRowPitch / self.shape->pixelBytes())) {
        submitInTwo(
            command, function.name, box.region, [&](cl::Steps& steps, bool isLast, size_t row, const cl::Triple& part) {
                steps.enqueue(isLast, function, self.memory->handle(),
                              isLast ? command.blockingFlag() : cl_bool{CL_FALSE}, rowsDown(box.origin, row).data(),
                              part.data(), driverRowPitch, slicePitch, data + row * driverRowPitch);
            });
    } else {
        cl_mem handle = use == HostAccess::Use::Read ? overwrite(command, self, box.region) : self.memory->handle();
        command.enqueue(function, handle, command.blockingFlag(), box.origin.data(), box.region.data(), driverRowPitch,
                        slicePitch, data);
    }
    if (use == HostAccess::Use::Write) {
        host.writeBack();
    }
}

// The bytes of one pixel of that colour, as the driver converts it.
cl_uint4 encodePixel(const ImageObject& image, const cl_uint4& color)
{
    cl::Context& context = image.memory->context();
    const cl::Triple origin{};
    const cl::Triple one{1, 1, 1};
    const auto single = cl::createScratchImage(context.handle(), {0, one, 1, image.shape->format()});
    cl_command_queue queue = image.memory->home().queues.serviceQueue()->handle.get();
    cl_uint4 pixel{};
    api.clEnqueueFillImage(queue, single.get(), &color, origin.data(), one.data(), 0U, nullptr, nullptr);
    api.clEnqueueReadImage(queue, single.get(), cl_bool{CL_TRUE}, origin.data(), one.data(), size_t{0}, size_t{0},
                           &pixel, 0U, nullptr, nullptr);
    return pixel;
}

bool goesByLayer(const ImageObject& image)
{
    return cl::LayerCopy::isNeededFor(*image.shape, image.memory->context());
}

void submitByLayer(Command& command, const char* call, const ImageObject& image, const cl::Triple& region,
                   FunctionRef<void(const cl::LayerCopy&)> copy)
{
    command.submitSteps(call, [&](cl::Steps& steps) { copy({steps, image.shape->format(), region}); });
}

bool goesThroughScratch(const ImageObject& image)
{
    return image.memory->context().needs(cl::Workaround::PixelsThroughScratch);
}

bool isRowArray(const ImageObject& image)
{
    return image.shape->type() == CL_MEM_OBJECT_IMAGE1D_ARRAY;
}

cl::ScratchCopy::Pixels pixelsOf(const ImageObject& image, const cl::Triple& origin)
{
    return {*image.memory, *image.shape, origin};
}

void copyFromBuffer(Command& command, cl_mem buffer, size_t offset, const ImageObject& image, const Box& box)
{
    const auto& copy = api.clEnqueueCopyBufferToImage;
    if (goesByLayer(image)) {
        return submitByLayer(command, copy.name, image, box.region, [&](const cl::LayerCopy& layers) {
            layers.fromBuffer(buffer, offset, image.memory->handle(), box.origin);
        });
    }
    if (goesThroughScratch(image)) {
        return command.submitSteps(copy.name, [&](cl::Steps& steps) {
            cl::ScratchCopy(steps, box.region).fromBuffer(buffer, offset, pixelsOf(image, box.origin));
        });
    }
    command.enqueue(copy, buffer, overwrite(command, image, box.region), offset, box.origin.data(), box.region.data());
}

void copyToBuffer(Command& command, const ImageObject& image, const Box& box, cl_mem buffer, size_t offset)
{
    const auto& copy = api.clEnqueueCopyImageToBuffer;
    if (goesByLayer(image)) {
        return submitByLayer(command, copy.name, image, box.region, [&](const cl::LayerCopy& layers) {
            layers.toBuffer(image.memory->handle(), box.origin, buffer, offset);
        });
    }
    if (goesThroughScratch(image) && (offset != 0 || isRowArray(image))) {
        return command.submitSteps(copy.name, [&](cl::Steps& steps) {
            cl::ScratchCopy(steps, box.region).toBuffer(pixelsOf(image, box.origin), buffer, offset);
        });
    }
    command.enqueue(copy, image.memory->handle(), buffer, box.origin.data(), box.region.data(), offset);
}

bool fillMayHang(const ImageObject& image)
{
    return image.memory->context().needs(cl::Workaround::FillVolumesFromBuffer) &&
           !cl::thisThread().userEvents.empty() && image.shape->type() == CL_MEM_OBJECT_IMAGE3D;
}

cl::MemoryPtr bufferOfColor(const ImageObject& image, const cl_uint4& color, size_t pixels)
{
    const cl_uint4 pixel = encodePixel(image, color);
    const size_t bytes = image.shape->pixelBytes();
    const cl::HostMemoryPtr host = cl::HostMemory::allocate(pixels * bytes);
    for (size_t index = 0; index < pixels; ++index) {
        std::memcpy(host->data() + index * bytes, &pixel, bytes);
    }
    return cl::Memory::allocate(image.memory->home(), CL_MEM_COPY_HOST_PTR, host->size(), host->data());
}

// From the first to the last byte of a region, in an image over a buffer.
cl::Span bytesUnder(const ImageObject& image, const cl::Triple& origin, const cl::Triple& region)
{
    const cl::Placement place = placeOf(*image.shape, origin);
    return {place.start, place.pitches.extentOf(image.shape->hostRegion(region))};
}

// The arguments of copyFromBuffer() and copyToBuffer().
struct BufferCopy {
    explicit BufferCopy(zend::Call& call)
        : image(call.self<ImageObject>()), command(call.next(), image.memory->context()),
          buffer(*call.next().object<BufferObject>().memory), box(call, *image.shape), offset(call.next().size())
    {
        command.readEvents(call);
        image.memory->context().requireOwn(buffer.context(), "buffer");
        if (image.memory->parent().get() == &buffer) {
            cl::refuse("buffer", {"must not be the buffer that the image was made from"}, CL_INVALID_MEM_OBJECT);
        }
        cl::requireRange("buffer_offset", offset, 1, buffer.size(), "the buffer");
        cl::requireRange("region", offset, bytes(), buffer.size(), "the buffer");
        if (image.memory->overlaps(bytesUnder(image, box.origin, box.region), buffer, {offset, bytes()})) {
            cl::refuse("buffer", {"must not share the bytes of the region with the image"}, CL_MEM_COPY_OVERLAP);
        }
    }

    size_t bytes() const { return cl::product(box.region) * image.shape->pixelBytes(); }
    size_t offsetInRow() const { return box.origin[0] * image.shape->pixelBytes(); }

    const ImageObject& image;
    Command command;
    const cl::Memory& buffer;
    Box box;
    size_t offset;
};

cl_uint4 readColor(const zend::Argument& argument, const cl::DType& dtype)
{
    const uint32_t count = zend_hash_num_elements(argument.array());
    if (count < 1 || count > 4) {
        argument.refuse({"must have one to four entries, but has ", count});
    }
    cl_uint4 color{};
    size_t index = 0;
    zend::forEachValue(argument.array(), [&](const zval* channel) {
        if (const Stored stored = storeNumber(&color.s[index], dtype, channel, cl::Conversion::Exact);
            stored != Stored::Done) {
            argument.raise(exceptionFor(stored), {"at [", index, "] must ", ruleFor(stored, dtype, channel)});
        }
        ++index;
    });
    return color;
}

} // namespace

RINDOW_METHOD(Image, read)
{
    transferPixels(call, api.clEnqueueReadImage, api.clEnqueueReadBuffer, HostAccess::Use::Write);
}

RINDOW_METHOD(Image, write)
{
    transferPixels(call, api.clEnqueueWriteImage, api.clEnqueueWriteBuffer, HostAccess::Use::Read);
}

RINDOW_METHOD(Image, fill)
{
    const auto& self = call.self<ImageObject>();
    Command command(call.next(), self.memory->context());
    const cl_uint4 color = self.shape->nearestColor(readColor(call.next(), self.shape->colorDType()));
    const Box box(call, *self.shape);
    command.readEvents(call);
    if (goesThroughBuffer(self)) {
        const cl_uint4 pixel = encodePixel(self, color);
        const size_t bytes = self.shape->pixelBytes();
        return command.enqueue(api.clEnqueueFillBuffer, self.memory->parent()->handle(), &pixel, bytes,
                               box.origin[0] * bytes, box.region[0] * bytes);
    }
    if (fillMayHang(self)) {
        const cl::MemoryPtr pixels = bufferOfColor(self, color, cl::product(box.region));
        return copyFromBuffer(command, pixels->handle(), 0, self, box);
    }
    command.enqueue(api.clEnqueueFillImage, overwrite(command, self, box.region), &color, box.origin.data(),
                    box.region.data());
}

RINDOW_METHOD(Image, copy)
{
    const auto& self = call.self<ImageObject>();
    Command command(call.next(), self.memory->context());
    const auto& source = call.next().object<ImageObject>();
    const Box from(call, *source.shape, "src_origin");
    const cl::Triple to = readOrigin(call.next());
    command.readEvents(call);
    self.memory->context().requireOwn(source.memory->context(), "src_image");
    self.shape->requireInside(to, "dst_origin", from.region);
    if (!self.shape->hasFormat(source.shape->format())) {
        cl::refuse("src_image", {"must have the same channel order and type as this image"}, CL_IMAGE_FORMAT_MISMATCH);
    }
    bool overlaps = &source == &self;
    for (size_t dimension = 0; dimension < to.size(); ++dimension) {
        const size_t length = from.region[dimension];
        overlaps = overlaps && cl::Span{to[dimension], length}.overlaps({from.origin[dimension], length});
    }
    if (overlaps || (&source != &self && self.memory->overlaps(bytesUnder(self, to, from.region), *source.memory,
                                                               bytesUnder(source, from.origin, from.region)))) {
        cl::fail(api.clEnqueueCopyImage.name, CL_MEM_COPY_OVERLAP);
    }
    const size_t pixel = self.shape->pixelBytes();
    if (goesThroughBuffer(source) && goesThroughBuffer(self)) {
        return command.enqueue(api.clEnqueueCopyBuffer, source.memory->parent()->handle(),
                               self.memory->parent()->handle(), from.origin[0] * pixel, to[0] * pixel,
                               from.region[0] * pixel);
    }
    if (goesThroughBuffer(source)) {
        const auto [buffer, start] = source.memory->parent()->blockBase();
        return copyFromBuffer(command, buffer, start + from.origin[0] * pixel, self, {from.region, to});
    }
    if (goesThroughBuffer(self)) {
        const auto [buffer, start] = self.memory->parent()->blockBase();
        return copyToBuffer(command, source, from, buffer, start + to[0] * pixel);
    }
    if (goesByLayer(source) != goesByLayer(self)) {
        return submitByLayer(command, api.clEnqueueCopyImage.name, self, from.region, [&](const cl::LayerCopy& layers) {
            layers.betweenImages(source.memory->handle(), from.origin, self.memory->handle(), to);
        });
    }
    if (goesThroughScratch(self) && isRowArray(source) != isRowArray(self)) {
        return command.submitSteps(api.clEnqueueCopyImage.name, [&](cl::Steps& steps) {
            cl::ScratchCopy(steps, from.region).betweenImages(pixelsOf(source, from.origin), pixelsOf(self, to));
        });
    }
    if (const ImageObject& overBuffer = self.memory->parent() ? self : source;
        overBuffer.memory->parent() &&
        cl::isMistakenForPacked(self.memory->context(), from.region, overBuffer.shape->size()[0])) {
        return submitInTwo(command, api.clEnqueueCopyImage.name, from.region,
                           [&](cl::Steps& steps, bool isLast, size_t row, const cl::Triple& part) {
                               steps.enqueue(isLast, api.clEnqueueCopyImage, source.memory->handle(),
                                             self.memory->handle(), rowsDown(from.origin, row).data(),
                                             rowsDown(to, row).data(), part.data());
                           });
    }
    command.enqueue(api.clEnqueueCopyImage, source.memory->handle(), overwrite(command, self, from.region),
                    from.origin.data(), to.data(), from.region.data());
}

RINDOW_METHOD(Image, copyFromBuffer)
{
    BufferCopy copy(call);
    const auto [buffer, start] = copy.buffer.blockBase();
    if (goesThroughBuffer(copy.image)) {
        return copy.command.enqueue(api.clEnqueueCopyBuffer, buffer, copy.image.memory->parent()->handle(),
                                    start + copy.offset, copy.offsetInRow(), copy.bytes());
    }
    copyFromBuffer(copy.command, buffer, start + copy.offset, copy.image, copy.box);
}

RINDOW_METHOD(Image, copyToBuffer)
{
    BufferCopy copy(call);
    const auto [buffer, start] = copy.buffer.blockBase();
    if (goesThroughBuffer(copy.image)) {
        return copy.command.enqueue(api.clEnqueueCopyBuffer, copy.image.memory->parent()->handle(), buffer,
                                    copy.offsetInRow(), start + copy.offset, copy.bytes());
    }
    copyToBuffer(copy.command, copy.image, copy.box, buffer, start + copy.offset);
}

RINDOW_METHOD(Image, map)
{
    const auto& self = call.self<ImageObject>();
    const cl::ImageShape& shape = *self.shape;
    Command command(call.next(), self.memory->context());
    const cl_map_flags flags = readMapFlags(call.next());
    const Box box(call, shape);
    command.readEvents(call);
    cl::Pitches pitches{};
    const auto& map = api.clEnqueueMapImage;
    const size_t start = placeOf(shape, box.origin).start;
    const auto enqueue = [&](cl_uint waitCount, const cl_event* waits, cl_event* event) {
        const cl::QueuePtr queue = command.queue.shared_from_this();
        if (goesThroughBuffer(self)) {
            const size_t bytes = shape.hostRegion(box.region)[0];
            pitches.row = shape.bytes();
            void* data =
                api.clEnqueueMapBuffer.create(queue->handle(), self.memory->parent()->handle(), command.blockingFlag(),
                                              flags, start, bytes, waitCount, waits, event);
            return std::make_shared<cl::Mapping>(queue, self.memory->parent(), nullptr, data, bytes, start);
        }
        const bool startsEarly = isRowArray(self) && queue->device()->needs(cl::Workaround::MapFromFirstLayer);
        const size_t layersBefore = startsEarly ? box.origin[1] : 0;
        Box mapped = box;
        mapped.origin[1] -= layersBefore;
        mapped.region[1] += layersBefore;
        void* data =
            map.create(queue->handle(), self.memory->handle(), command.blockingFlag(), flags, mapped.origin.data(),
                       mapped.region.data(), &pitches.row, &pitches.slice, waitCount, waits, event);
        return std::make_shared<cl::Mapping>(queue, self.memory, nullptr, data,
                                             pitches.extentOf(shape.hostRegion(box.region)), start,
                                             layersBefore * pitches.slice);
    };
    HostBufferObject& view = mapInto(call.result, command, map.name, flags, shape.dtype(), enqueue);
    if (cl::mayHoldOtherRequests()) {
        const cl::Device& device = *command.queue.device();
        const bool isCopy = device.needs(cl::Workaround::ClearAroundRegion) && device.isCpu() &&
                            !self.memory->usesHostMemory() && !self.memory->parent();
        shape.clearPadding(view.memory->data(), box.origin, box.region, pitches, isCopy);
    }
    view.rowPitch = pitches.row;
    view.slicePitch = shape.hasSlices() ? pitches.slice : 0;
}

} // namespace rindow::classes
