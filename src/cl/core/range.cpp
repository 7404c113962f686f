#include "cl/core/range.hpp"

#include "cl/core/error.hpp"

namespace rindow::cl {

void requireRange(const char* parameter, size_t offset, size_t size, size_t limit, const char* what)
{
    const size_t end = saturatingAdd(offset, size);
    if (end == SIZE_MAX) {
        refuse(parameter, {"must stay within the ", limit, " bytes of ", what, ", but its end overflows"});
    }
    if (end > limit) {
        refuse(parameter, {"must stay within the ", limit, " bytes of ", what, ", but needs ", end});
    }
}

Span spanWithin(size_t limit, size_t offset, const char* offsetParameter, size_t size, const char* sizeParameter)
{
    requireRange(offsetParameter, offset, 1, limit, "the buffer");
    requireRange(sizeParameter, offset, size, limit, "the buffer");
    return {offset, size != 0 ? size : limit - offset};
}

Pitches Pitches::resolve(const Triple& region, size_t row, const char* rowParameter, size_t slice,
                         const char* sliceParameter)
{
    if (row != 0 && row < region[0]) {
        refuse(rowParameter, {"must be 0 or at least the ", region[0], " bytes of a row"});
    }
    const size_t rowPitch = row != 0 ? row : region[0];
    const size_t sliceBytes = saturatingMultiply(rowPitch, region[1]);
    if (saturatingMultiply(sliceBytes, region[2]) == SIZE_MAX) {
        refuse(row != 0 ? rowParameter : "region", {"must not make the region's size overflow"});
    }
    if (slice != 0 && slice < sliceBytes) {
        refuse(sliceParameter, {"must be 0 or at least the ", sliceBytes, " bytes of a slice"});
    }
    if (saturatingMultiply(slice, region[2]) == SIZE_MAX) {
        refuse(sliceParameter, {"must not make the region's size overflow"});
    }
    return {rowPitch, slice != 0 ? slice : sliceBytes};
}

size_t Pitches::offsetOf(const Triple& origin) const
{
    return saturatingAdd(origin[0],
                         saturatingAdd(saturatingMultiply(origin[1], row), saturatingMultiply(origin[2], slice)));
}

size_t Pitches::extentOf(const Triple& region) const
{
    return offsetOf({region[0], region[1] - 1, region[2] - 1});
}

} // namespace rindow::cl
