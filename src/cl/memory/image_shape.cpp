#include "cl/memory/image_shape.hpp"

#include "cl/core/query.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace rindow::cl {
namespace {

struct ChannelType {
    cl_channel_type type;
    DTypeCode dtype;
    DTypeCode color;
    bool packed;
};

constexpr ChannelType channelTypes[] = {
    {CL_SNORM_INT8, DTypeCode::Int8, DTypeCode::Float32, false},
    {CL_SNORM_INT16, DTypeCode::Int16, DTypeCode::Float32, false},
    {CL_UNORM_INT8, DTypeCode::Uint8, DTypeCode::Float32, false},
    {CL_UNORM_INT16, DTypeCode::Uint16, DTypeCode::Float32, false},
    {CL_UNORM_SHORT_565, DTypeCode::Uint16, DTypeCode::Float32, true},
    {CL_UNORM_SHORT_555, DTypeCode::Uint16, DTypeCode::Float32, true},
    {CL_UNORM_INT_101010, DTypeCode::Uint32, DTypeCode::Float32, true},
    {CL_UNORM_INT_101010_2, DTypeCode::Uint32, DTypeCode::Float32, true},
    {CL_SIGNED_INT8, DTypeCode::Int8, DTypeCode::Int32, false},
    {CL_SIGNED_INT16, DTypeCode::Int16, DTypeCode::Int32, false},
    {CL_SIGNED_INT32, DTypeCode::Int32, DTypeCode::Int32, false},
    {CL_UNSIGNED_INT8, DTypeCode::Uint8, DTypeCode::Uint32, false},
    {CL_UNSIGNED_INT16, DTypeCode::Uint16, DTypeCode::Uint32, false},
    {CL_UNSIGNED_INT32, DTypeCode::Uint32, DTypeCode::Uint32, false},
    {CL_HALF_FLOAT, DTypeCode::Float16, DTypeCode::Float32, false},
    {CL_FLOAT, DTypeCode::Float32, DTypeCode::Float32, false},
};

const ChannelType& describe(cl_channel_type type)
{
    for (const ChannelType& known : channelTypes) {
        if (known.type == type) {
            return known;
        }
    }
    refuse("channel_type", {"must be a channel type, such as CL_UNORM_INT8 or CL_FLOAT"},
           CL_INVALID_IMAGE_FORMAT_DESCRIPTOR);
}

size_t channelCount(cl_channel_order order)
{
    switch (order) {
    case CL_R:
    case CL_A:
    case CL_INTENSITY:
    case CL_LUMINANCE:
    case CL_DEPTH:
        return 1;
    case CL_RG:
    case CL_RA:
    case CL_Rx:
        return 2;
    case CL_RGB:
    case CL_RGx:
    case CL_sRGB:
        return 3;
    case CL_RGBA:
    case CL_BGRA:
    case CL_ARGB:
    case CL_ABGR:
    case CL_RGBx:
    case CL_sRGBx:
    case CL_sRGBA:
    case CL_sBGRA:
        return 4;
    default:
        refuse("channel_order", {"must be a channel order, such as CL_RGBA or CL_R"},
               CL_INVALID_IMAGE_FORMAT_DESCRIPTOR);
    }
}

// The number that stands for 1.0 in a channel of a normalised type.
double stepsOf(cl_channel_type type, size_t channel)
{
    switch (type) {
    case CL_UNORM_SHORT_565:
        return channel == 1 ? 63 : 31;
    case CL_UNORM_SHORT_555:
        return 31;
    case CL_UNORM_INT_101010:
    case CL_UNORM_INT_101010_2:
        return channel == 3 ? 3 : 1023;
    default:
        const DType& stored = dtypeOf(describe(type).dtype);
        return std::ldexp(1, stored.size * 8 - (stored.kind == NumberKind::Signed ? 1 : 0)) - 1;
    }
}

float nearestChannel(float value, const cl_image_format& format, size_t channel)
{
    const cl_channel_type type = format.image_channel_data_type;
    if (type == CL_FLOAT) {
        return value;
    }
    if (type == CL_HALF_FLOAT) {
        uint16_t half = 0;
        const bool fits = storeFloat(&half, dtypeOf(DTypeCode::Float16), value, Conversion::Exact);
        return fits ? static_cast<float>(halfToDouble(half)) : std::copysign(INFINITY, value);
    }
    const float lowest = type == CL_SNORM_INT8 || type == CL_SNORM_INT16 ? -1 : 0;
    const float clamped = std::isnan(value) ? 0 : std::clamp(value, lowest, 1.0F);
    const cl_channel_order order = format.image_channel_order;
    if (channel != 3 && (order == CL_sRGB || order == CL_sRGBx || order == CL_sRGBA || order == CL_sBGRA)) {
        return clamped;
    }
    // A quarter of a step beyond the nearest one gives that, whether the driver rounds or cuts.
    const double steps = stepsOf(type, channel);
    const double step = std::nearbyint(std::fabs(clamped) * steps);
    return std::copysign(static_cast<float>(std::min((step + 0.25) / steps, 1.0)), clamped);
}

struct ImageType {
    cl_mem_object_type type;
    // The device queries that limit each dimension.
    cl_device_info limits[3];
};

// The first three are the defaults for one, two and three dimensions.
constexpr ImageType imageTypes[] = {
    {CL_MEM_OBJECT_IMAGE1D, {CL_DEVICE_IMAGE2D_MAX_WIDTH}},
    {CL_MEM_OBJECT_IMAGE2D, {CL_DEVICE_IMAGE2D_MAX_WIDTH, CL_DEVICE_IMAGE2D_MAX_HEIGHT}},
    {CL_MEM_OBJECT_IMAGE3D, {CL_DEVICE_IMAGE3D_MAX_WIDTH, CL_DEVICE_IMAGE3D_MAX_HEIGHT, CL_DEVICE_IMAGE3D_MAX_DEPTH}},
    {CL_MEM_OBJECT_IMAGE1D_BUFFER, {CL_DEVICE_IMAGE_MAX_BUFFER_SIZE}},
    {CL_MEM_OBJECT_IMAGE1D_ARRAY, {CL_DEVICE_IMAGE2D_MAX_WIDTH, CL_DEVICE_IMAGE_MAX_ARRAY_SIZE}},
    {CL_MEM_OBJECT_IMAGE2D_ARRAY,
     {CL_DEVICE_IMAGE2D_MAX_WIDTH, CL_DEVICE_IMAGE2D_MAX_HEIGHT, CL_DEVICE_IMAGE_MAX_ARRAY_SIZE}},
};

const ImageType& describeType(cl_mem_object_type type)
{
    for (const ImageType& known : imageTypes) {
        if (known.type == type) {
            return known;
        }
    }
    refuse("type", {"must be a CL_MEM_OBJECT_IMAGE* constant"}, CL_INVALID_IMAGE_DESCRIPTOR);
}

size_t dimensionsOf(const ImageType& type)
{
    return type.limits[2] != 0 ? 3 : (type.limits[1] != 0 ? 2 : 1);
}

} // namespace

ImageShape::ImageShape(cl_mem_object_type type, const Triple& size, size_t dimensions, cl_image_format format)
    : type_(type != 0 ? type : imageTypes[dimensions - 1].type), format_(format), size_(size), dimensions_(dimensions)
{
    if (const size_t needed = dimensionsOf(describeType(type_)); needed != dimensions) {
        refuse("shape", {"must have ", needed, " entries for this type of image, but has ", dimensions},
               CL_INVALID_IMAGE_DESCRIPTOR);
    }
    const size_t channels = channelCount(format.image_channel_order);
    const ChannelType& channel = describe(format.image_channel_data_type);
    dtype_ = &dtypeOf(channel.dtype);
    pixelBytes_ = dtype_->size * (channel.packed ? 1 : channels);
}

const DType& ImageShape::colorDType() const
{
    return dtypeOf(describe(format_.image_channel_data_type).color);
}

cl_uint4 ImageShape::nearestColor(cl_uint4 color) const
{
    const NumberKind kind = colorDType().kind;
    const uint32_t largest = UINT32_MAX >> (32 - dtype_->size * 8U);
    for (size_t channel = 0; channel < 4; ++channel) {
        cl_uint& bits = color.s[channel];
        if (kind == NumberKind::Float) {
            float value = 0;
            std::memcpy(&value, &bits, sizeof(value));
            value = nearestChannel(value, format_, channel);
            std::memcpy(&bits, &value, sizeof(value));
        } else if (kind == NumberKind::Signed) {
            const auto highest = static_cast<int32_t>(largest / 2);
            bits = static_cast<cl_uint>(std::clamp(static_cast<int32_t>(bits), -highest - 1, highest));
        } else {
            bits = std::min(bits, largest);
        }
    }
    return color;
}

cl_image_desc ImageShape::descriptor() const
{
    cl_image_desc descriptor{};
    descriptor.image_type = type_;
    descriptor.image_width = size_[0];
    if (type_ == CL_MEM_OBJECT_IMAGE1D_ARRAY || type_ == CL_MEM_OBJECT_IMAGE2D_ARRAY) {
        descriptor.image_array_size = size_[dimensions_ - 1];
    }
    if (dimensions_ > 1 && type_ != CL_MEM_OBJECT_IMAGE1D_ARRAY) {
        descriptor.image_height = size_[1];
    }
    if (type_ == CL_MEM_OBJECT_IMAGE3D) {
        descriptor.image_depth = size_[2];
    }
    return descriptor;
}

void ImageShape::requireWithinLimits(const Device& device) const
{
    for (size_t dimension = 0; dimension < dimensions_; ++dimension) {
        const auto limit = queryValue<size_t>(api.clGetDeviceInfo, device.id, describeType(type_).limits[dimension]);
        if (size_[dimension] > limit) {
            refuse("shape",
                   {"must be at most ", limit, " in dimension ", dimension, " on \"", device.name, "\", but is ",
                    size_[dimension]},
                   CL_INVALID_IMAGE_SIZE);
        }
    }
    if (const auto limit = queryValue<cl_ulong>(api.clGetDeviceInfo, device.id, CL_DEVICE_MAX_MEM_ALLOC_SIZE);
        bytes() > limit) {
        refuse("shape", {"must need at most ", limit, " bytes on \"", device.name, "\", but needs ", bytes()},
               CL_INVALID_IMAGE_SIZE);
    }
}

Triple ImageShape::restFrom(const Triple& origin, const char* originParameter) const
{
    Triple rest{};
    for (size_t dimension = 0; dimension < rest.size(); ++dimension) {
        if (origin[dimension] >= size_[dimension]) {
            refuse(originParameter, {"must be less than the image's ", size_[dimension], " in dimension ", dimension,
                                     ", but is ", origin[dimension]});
        }
        rest[dimension] = size_[dimension] - origin[dimension];
    }
    return rest;
}

void ImageShape::requireInside(const Triple& origin, const char* originParameter, const Triple& region) const
{
    const Triple rest = restFrom(origin, originParameter);
    for (size_t dimension = 0; dimension < rest.size(); ++dimension) {
        if (region[dimension] > rest[dimension]) {
            refuse("region", {"must stay within the ", rest[dimension], " pixels after $", originParameter,
                              " in dimension ", dimension, ", but is ", region[dimension]});
        }
    }
}

Triple ImageShape::hostRegion(const Triple& region) const
{
    const size_t rowBytes = region[0] * pixelBytes_;
    return type_ == CL_MEM_OBJECT_IMAGE1D_ARRAY ? Triple{rowBytes, 1, region[1]}
                                                : Triple{rowBytes, region[1], region[2]};
}

void ImageShape::clearPadding(char* mapped, const Triple& origin, const Triple& region, const Pitches& pitches,
                              bool isCopy) const
{
    const Triple part = hostRegion(region);
    const Triple whole = hostRegion(size_);
    const Triple start = hostRegion(origin);
    const size_t rowPitch = type_ == CL_MEM_OBJECT_IMAGE1D_ARRAY ? pitches.slice : pitches.row;
    // Where a pitch has room for all of a row or a slice, the image's other pixels may lie in it too.
    const bool hasOtherColumns = !isCopy && rowPitch >= whole[0];
    const bool hasOtherRows = hasOtherColumns && pitches.slice >= whole[1] * rowPitch;
    const size_t pixelsEnd = hasOtherColumns ? whole[0] - start[0] : part[0];
    const size_t pixelsBefore = hasOtherColumns ? start[0] : 0;
    const size_t size = pitches.extentOf(part);
    const auto clear = [&](size_t from, size_t to) {
        std::fill(mapped + std::min(from, size), mapped + std::min(std::max(from, to), size), 0);
    };
    for (size_t slice = 0; slice < part[2]; ++slice) {
        const size_t first = slice * pitches.slice;
        const size_t rows = hasOtherRows ? whole[1] - (type_ == CL_MEM_OBJECT_IMAGE1D_ARRAY ? 0 : origin[1]) : part[1];
        const size_t rowsBefore = hasOtherRows ? whole[1] - rows : 0;
        const size_t next = first + pitches.slice - rowsBefore * rowPitch;
        for (size_t row = 0; row < rows + rowsBefore; ++row) {
            const size_t at = row < rows ? first + row * rowPitch : next + (row - rows) * rowPitch;
            clear(at + pixelsEnd, at + rowPitch - pixelsBefore);
        }
        if (slice + 1 < part[2]) {
            clear(first + rows * rowPitch - pixelsBefore, next - pixelsBefore);
        }
    }
}

std::vector<cl_image_format> supportedImageFormats(cl_context context, cl_mem_flags flags, cl_mem_object_type type)
{
    cl_uint count = 0;
    api.clGetSupportedImageFormats(context, flags, describeType(type).type, 0U, nullptr, &count);
    std::vector<cl_image_format> formats(count);
    if (count != 0) {
        api.clGetSupportedImageFormats(context, flags, type, count, formats.data(), nullptr);
    }
    return formats;
}

Handle<cl_mem> createScratchImage(cl_context context, const ImageShape& shape)
{
    const cl_image_desc descriptor = shape.descriptor();
    return adopt(
        api.clCreateImage.create(context, cl_mem_flags{CL_MEM_READ_WRITE}, &shape.format(), &descriptor, nullptr));
}

} // namespace rindow::cl
