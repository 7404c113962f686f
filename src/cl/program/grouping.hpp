#pragma once

#include "cl/program/grid.hpp"

#include <string_view>

// Given no group size, NVIDIA groups along the first dimension only, so a range of 1 x N runs as N groups of one item.
// We choose wider groups for kernels that cannot tell.
namespace rindow::cl {

// False if this source, or these options, might name anything that depends on the size of a work-group.
bool ignoresGroups(std::string_view text);

inline bool isNarrow(const Grid& grid)
{
    constexpr size_t warp = 32;
    return grid.dimensions > 1 && !grid.hasLocal && grid.global[0] < warp;
}

// A narrow grid with a group size, or still with none if it is too small to gain.
Grid widened(const Grid& grid, const Device& device);

// For a kernel that adds the offset and masks surplus items itself: a grid with groups of at most `maxItems`, unless
// it has a size already, and with its range padded to whole groups.
Grid padded(const Grid& grid, const Device& device, size_t maxItems, bool hasLoops);

} // namespace rindow::cl
