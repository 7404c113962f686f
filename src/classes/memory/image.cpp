#include "classes/memory/image.hpp"

#include "cl/drivers/features.hpp"
#include "classes/common/allocation.hpp"
#include "classes/common/arguments.hpp"
#include "classes/common/classes.hpp"
#include "classes/common/constants.hpp"
#include "classes/common/info.hpp"
#include "classes/memory/buffer.hpp"
#include "classes/queues/command.hpp"
#include "zend/gd.hpp"

#include <algorithm>

namespace rindow::classes {

#include "arginfo/Image_arginfo.h"

namespace {

using cl::api;

constexpr cl_image_format rgba8{CL_RGBA, CL_UNORM_INT8};

// The arguments $shape, $channel_order and $channel_type.
struct Geometry {
    explicit Geometry(zend::Call& call) : dimensions(readTriple(call.next(), size, 1))
    {
        format.image_channel_order = call.next().uint32Or(rgba8.image_channel_order);
        format.image_channel_data_type = call.next().uint32Or(rgba8.image_channel_data_type);
    }

    cl::Triple size{1, 1, 1};
    size_t dimensions;
    cl_image_format format{};
};

void checkSupported(const cl::Context& context, const cl::ImageShape& shape, cl_mem_flags flags)
{
    cl::require(context.devices(), cl::Feature::Images, api.clCreateImage.name);
    if (shape.type() != CL_MEM_OBJECT_IMAGE2D && shape.type() != CL_MEM_OBJECT_IMAGE3D) {
        cl::require(context.devices(), cl::Feature::RowAndArrayImages, api.clCreateImage.name);
    }
    for (const cl::DevicePtr& device : context.devices()) {
        shape.requireWithinLimits(*device);
    }
    const cl_mem_flags access = flags & cl::kernelAccessFlags;
    const auto formats =
        cl::supportedImageFormats(context.handle(), access != 0 ? access : CL_MEM_READ_WRITE, shape.type());
    if (std::none_of(formats.begin(), formats.end(),
                     [&](const cl_image_format& each) { return shape.hasFormat(each); })) {
        cl::fail(api.clCreateImage.name, CL_IMAGE_FORMAT_NOT_SUPPORTED,
                 {"the device \"", context.devices().front()->name,
                  "\" does not support this format; see Context::getSupportedImageFormats()"});
    }
}

// The rows of a 2D image over a buffer follow each other without padding.
void checkRowAlignment(const cl::Context& context, size_t width)
{
    for (const cl::DevicePtr& device : context.devices()) {
        const auto pixels = cl::queryValue<cl_uint>(api.clGetDeviceInfo, device->id, CL_DEVICE_IMAGE_PITCH_ALIGNMENT);
        if (width % pixels != 0) {
            cl::refuse("shape",
                       {"must have a width that is a multiple of ", pixels, " pixels on \"", device->name,
                        "\", but has ", width},
                       CL_INVALID_IMAGE_DESCRIPTOR);
        }
    }
}

cl::MemoryPtr allocateImage(cl::ContextMemory& home, const cl::ImageShape& shape, cl_mem_flags flags, void* host,
                            const cl::MemoryPtr& parent = nullptr)
{
    const cl::TraceSpan span(cl::thisThread().tracer, "create", "Image", {shape.bytes(), " bytes"});
    cl_image_desc descriptor = shape.descriptor();
    descriptor.buffer = parent ? parent->handle() : nullptr;
    cl::Handle<cl_mem> handle;
    allocating([&] {
        const cl::Context& context = home.queues.context;
        handle = cl::adopt(api.clCreateImage.create(
            context.handle(), parent ? flags : cl::flagsForDriver(context, flags), &shape.format(), &descriptor, host));
    });
    auto memory = std::make_shared<cl::Memory>(home, std::move(handle), flags, shape.bytes());
    if (parent) {
        memory->setParent(parent);
    } else if (host == nullptr) {
        memory->startUnwrittenImage(shape.size());
    }
    return memory;
}

void attach(ImageObject& image, zend_object* context, const cl::ImageShape& shape, cl::MemoryPtr memory)
{
    image.shape = shape;
    image.memory = std::move(memory);
    image.joinContext(context);
}

std::vector<size_t> sidesOf(const cl::ImageShape& shape)
{
    return {shape.size().begin(), shape.size().begin() + static_cast<ptrdiff_t>(shape.dimensions())};
}

} // namespace

void ImageObject::describe(zend::Fields& fields)
{
    fields.add("shape", sidesOf(*shape));
    fields.add("type", constantName(shape->type()));
    fields.add("channelOrder", constantName(shape->format().image_channel_order));
    fields.add("channelType", constantName(shape->format().image_channel_data_type));
    fields.add("bytes", shape->bytes());
}

RINDOW_METHOD(Image, __construct)
{
    auto& context = call.next().object<ContextObject>();
    const Geometry geometry(call);
    cl_mem_flags flags = call.next().size();
    const cl::ImageShape shape(call.next().uint32Or(0), geometry.size, geometry.dimensions, geometry.format);
    const zend::Argument host = call.next();
    if (shape.type() == CL_MEM_OBJECT_IMAGE1D_BUFFER) {
        cl::refuse("type", {"must not be CL_MEM_OBJECT_IMAGE1D_BUFFER, which Image::fromBuffer() makes"});
    }
    flags |= !host.isNull() && (flags & cl::hostDataFlags) == 0 ? CL_MEM_COPY_HOST_PTR : 0;
    cl::checkMemoryFlags(flags, cl::bufferFlags);
    checkSupported(*context.context, shape, flags);
    const InitialData data(host, flags, 0, shape.bytes());
    cl::MemoryPtr memory = allocateImage(context.context->memory, shape, flags, data.pointer);
    auto& self = call.unconstructed<ImageObject>();
    attach(self, context.object(), shape, std::move(memory));
    self.keepHost(host, data.shared);
}

RINDOW_METHOD(Image, fromBuffer)
{
    auto& buffer = call.next().object<BufferObject>();
    const Geometry geometry(call);
    const cl_mem_flags flags = call.next().size();
    cl::checkMemoryFlags(flags, cl::accessFlags);
    if (geometry.dimensions == 3) {
        cl::refuse("shape", {"must have one or two entries"});
    }
    const bool isRow = geometry.dimensions == 1;
    const cl::ImageShape shape(isRow ? CL_MEM_OBJECT_IMAGE1D_BUFFER : CL_MEM_OBJECT_IMAGE2D, geometry.size,
                               geometry.dimensions, geometry.format);
    cl::requireRange("shape", 0, shape.bytes(), buffer.size(), "the buffer");
    cl::require(buffer.context().devices(), isRow ? cl::Feature::Images : cl::Feature::ImagesFromBuffers,
                api.clCreateImage.name);
    if (buffer.memory->parent()) {
        cl::require(buffer.context().devices(), cl::Feature::ImagesFromSubBuffers, api.clCreateImage.name);
    }
    if (!isRow) {
        checkRowAlignment(buffer.context(), geometry.size[0]);
    }
    checkSupported(buffer.context(), shape, flags != 0 ? flags : buffer.memory->flags());
    ImageObject& image = ImageObject::create(call.result);
    attach(image, Z_OBJ_P(buffer.contextObject.get()), shape,
           allocateImage(buffer.memory->home(), shape, flags, nullptr, buffer.memory));
    image.parentObject = zend::Value(buffer.object());
}

RINDOW_METHOD(Image, fromGd)
{
    auto& context = call.next().object<ContextObject>();
    const zend::Argument source = call.next();
    const cl_mem_flags flags = call.next().size();
    const zend::GdPixels pixels(source);
    cl::checkMemoryFlags(flags, cl::accessFlags);
    const cl::ImageShape shape(CL_MEM_OBJECT_IMAGE2D, {pixels.width(), pixels.height(), 1}, 2, rgba8);
    checkSupported(*context.context, shape, flags);
    ImageObject& image = ImageObject::create(call.result);
    const cl::HostMemoryPtr host = cl::HostMemory::allocate(shape.bytes());
    pixels.readRgba(reinterpret_cast<unsigned char*>(host->data()));
    attach(image, context.object(), shape,
           allocateImage(context.context->memory, shape, flags | CL_MEM_COPY_HOST_PTR, host->data()));
}

RINDOW_METHOD(Image, toGd)
{
    const auto& self = call.self<ImageObject>();
    const cl::ImageShape& shape = *self.shape;
    Command command(call.next(), self.memory->context());
    const cl_channel_order order = shape.format().image_channel_order;
    if (shape.type() != CL_MEM_OBJECT_IMAGE2D || (order != CL_RGBA && order != CL_BGRA) ||
        shape.dtype().code != cl::DTypeCode::Uint8) {
        zend::raiseForArgument(spl_ce_LogicException, 0,
                               {"the image must be 2D, CL_RGBA or CL_BGRA, and CL_UNORM_INT8 or CL_UNSIGNED_INT8"});
    }
    const cl::HostMemoryPtr host = cl::HostMemory::allocate(shape.bytes());
    const cl::Triple origin{};
    command.blocking = true;
    if (!command.queue.isInOrder()) {
        command.queue.finish();
    }
    command.enqueue(api.clEnqueueReadImage, self.memory->handle(), command.blockingFlag(), origin.data(),
                    shape.size().data(), size_t{0}, size_t{0}, host->data());
    zend::GdPixels(call.result, shape.size()[0], shape.size()[1])
        .write(reinterpret_cast<unsigned char*>(host->data()), order == CL_BGRA);
}

RINDOW_METHOD(Image, getShape)
{
    call.returns(sidesOf(*call.self<ImageObject>().shape));
}

RINDOW_METHOD(Image, getInfo)
{
    const auto& self = call.self<ImageObject>();
    const zend_long parameter = call.next().integer();
    if (parameter == CL_IMAGE_BUFFER) {
        call.returns(self.parentObject);
    } else if (cl::findInfoType(cl::InfoSubject::Image, parameter)) {
        returnInfo(call.result, cl::InfoSubject::Image, parameter, api.clGetImageInfo, self.memory->unclearedHandle());
    } else {
        self.returnMemoryInfo(call.result, parameter, self.contextObject);
    }
}

RINDOW_METHOD(Image, migrate)
{
    call.self<ImageObject>().migrate(call);
}

void registerImage()
{
    ImageObject::install(register_class_Rindow_OpenCL_Image());
}

} // namespace rindow::classes
