#pragma once

#include "cl/core/device.hpp"
#include "cl/core/dtype.hpp"
#include "cl/core/handle.hpp"

namespace rindow::cl {

// The type, format and size of an image, and the arithmetic on them. It refuses by Image's parameter names.
class ImageShape {
public:
    // A type of 0 follows from the number of dimensions.
    ImageShape(cl_mem_object_type type, const Triple& size, size_t dimensions, cl_image_format format);

    cl_mem_object_type type() const { return type_; }
    const cl_image_format& format() const { return format_; }
    bool hasFormat(const cl_image_format& other) const
    {
        return other.image_channel_order == format_.image_channel_order &&
               other.image_channel_data_type == format_.image_channel_data_type;
    }
    // Unused dimensions are 1.
    const Triple& size() const { return size_; }
    size_t dimensions() const { return dimensions_; }
    size_t pixelBytes() const { return pixelBytes_; }
    size_t bytes() const { return saturatingMultiply(product(size_), pixelBytes_); }
    // That of one channel, or of a whole pixel in a packed format.
    const DType& dtype() const { return *dtype_; }
    // What kernels read, and fill() takes: int32, uint32 or float32.
    const DType& colorDType() const;
    // A colour that every driver stores as the pixel nearest to this one. Some round down, and none clamps all formats.
    cl_uint4 nearestColor(cl_uint4 color) const;
    cl_image_desc descriptor() const;

    void requireWithinLimits(const Device& device) const;
    void requireInside(const Triple& origin, const char* originParameter, const Triple& region) const;
    Triple restFrom(const Triple& origin, const char* originParameter) const;
    // A region as bytes, rows and slices of host memory, where the layers of a 1D array are slices.
    Triple hostRegion(const Triple& region) const;
    // Zeroes what lies between the rows of a mapped region and cannot be pixels, which no command can reach.
    // With `isCopy`, the memory has no pixels but the region's.
    void clearPadding(char* mapped, const Triple& origin, const Triple& region, const Pitches& pitches,
                      bool isCopy) const;
    bool hasSlices() const { return dimensions_ == 3 || type_ == CL_MEM_OBJECT_IMAGE1D_ARRAY; }

private:
    cl_mem_object_type type_;
    cl_image_format format_;
    Triple size_;
    size_t dimensions_;
    const DType* dtype_ = nullptr;
    size_t pixelBytes_ = 0;
};

std::vector<cl_image_format> supportedImageFormats(cl_context context, cl_mem_flags flags, cl_mem_object_type type);

// An image for our own commands. The driver keeps it until those have ended.
Handle<cl_mem> createScratchImage(cl_context context, const ImageShape& shape);

} // namespace rindow::cl
