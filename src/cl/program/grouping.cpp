#include "cl/program/grouping.hpp"

#include "support/text.hpp"

#include <algorithm>

namespace rindow::cl {
namespace {

constexpr size_t widestGroup = 256;
// Fewer would leave compute units idle.
constexpr size_t fewestGroups = 1024;

size_t largestDivisor(size_t number, size_t limit)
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
    size_t room = std::min({widestGroup, device.maxGroupSize, product(grid.global) / fewestGroups});
    if (room < 2 * grid.global[0]) {
        return wide;
    }
    for (cl_uint dimension = 0; dimension < grid.dimensions; ++dimension) {
        wide.local[dimension] = largestDivisor(grid.global[dimension], std::min(room, device.maxGroupSides[dimension]));
        room /= wide.local[dimension];
    }
    wide.hasLocal = true;
    return wide;
}

} // namespace rindow::cl
