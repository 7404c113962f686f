#include "cl/program/grouping.hpp"

#include "support/text.hpp"

#include <algorithm>

namespace rindow::cl {
namespace {

constexpr size_t widestGroup = 256;
// Fewer would leave compute units idle.
constexpr size_t minGroups = 1024;

size_t maxDivisor(size_t number, size_t limit)
{
    size_t divisor = std::min(number, limit);
    while (number % divisor != 0) {
        --divisor;
    }
    return divisor;
}

} // namespace

bool ignoresGroups(std::string_view text)
{
    const auto namesAny = [=](std::initializer_list<std::string_view> signs) {
        return std::any_of(signs.begin(), signs.end(), [=](std::string_view sign) { return contains(text, sign); });
    };
    const bool asks = namesAny({"local", "group", "barrier", "asm", "nvvm", "__builtin"});
    // Work-items that wait for each other can deadlock once they run in lockstep.
    const bool maySpin = namesAny({"atom", "volatile"});
    const bool mayHideNames = namesAny({"include", "import", "##", "%:", "?\?", "\\"});
    return !asks && !maySpin && !mayHideNames;
}

Grid widened(const Grid& grid, const Device& device)
{
    Grid wide = grid;
    size_t room = std::min({widestGroup, device.maxGroupSize, product(grid.global) / minGroups});
    if (room < 2 * grid.global[0]) {
        return wide;
    }
    for (cl_uint dimension = 0; dimension < grid.dimensions; ++dimension) {
        wide.local[dimension] = maxDivisor(grid.global[dimension], std::min(room, device.maxGroupSides[dimension]));
        room /= wide.local[dimension];
    }
    wide.hasLocal = true;
    return wide;
}

namespace {

// Few sizes, since PoCL compiles again for each. A long group runs as one vectorised loop, and wakes no other core.
Triple groupForCpu(const Grid& grid, const Device& device, size_t maxItems, bool hasLoops)
{
    constexpr size_t longestSide = 1024;
    constexpr size_t groupsPerCore = 4;
    if (!hasLoops && grid.dimensions == 1 && longestSide <= std::min(maxItems, device.maxGroupSides[0])) {
        return {longestSide, 1, 1};
    }
    const size_t longest =
        std::min(maxItems, product(grid.global) / (hasLoops ? device.computeUnits * groupsPerCore : 1));
    for (cl_uint dimension = 0; dimension < grid.dimensions; ++dimension) {
        for (const size_t side : {longestSide, longestSide / 8, size_t{8}}) {
            if (side <= std::min({longest, grid.global[dimension], device.maxGroupSides[dimension]})) {
                Triple group{1, 1, 1};
                group[dimension] = side;
                return group;
            }
        }
    }
    return {1, 1, 1};
}

// Items with loops share more of what they read in a tile. Those without stream through memory, which a row does best.
Triple groupForGpu(const Grid& grid, const Device& device, size_t maxItems, bool hasLoops)
{
    constexpr size_t warp = 32;
    const size_t items = std::min<size_t>(maxItems, 256);
    Triple group{1, 1, 1};
    const auto grow = [&](cl_uint dimension, size_t side) {
        while (group[dimension] < std::min(side, grid.global[dimension]) && 2 * product(group) <= items &&
               2 * group[dimension] <= device.maxGroupSides[dimension]) {
            group[dimension] *= 2;
        }
    };
    grow(0, hasLoops ? warp : items);
    for (const cl_uint dimension : {1, 2, 0}) {
        grow(dimension, items);
    }
    return group;
}

} // namespace

Grid padded(const Grid& grid, const Device& device, size_t maxItems, bool hasLoops)
{
    Grid whole = grid;
    whole.hasOffset = false;
    whole.offset = {};
    if (!grid.hasLocal) {
        whole.hasLocal = true;
        whole.local = (device.isCpu() ? groupForCpu : groupForGpu)(grid, device, maxItems, hasLoops);
    }
    for (cl_uint dimension = 0; dimension < grid.dimensions; ++dimension) {
        const size_t side = whole.local[dimension];
        whole.global[dimension] = saturatingAdd(grid.global[dimension], side - 1) / side * side;
    }
    return whole;
}

} // namespace rindow::cl
