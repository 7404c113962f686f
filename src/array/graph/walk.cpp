#include "array/graph/walk.hpp"

#include "array/graph/aliases.hpp"

namespace rindow::array {

size_t bytesKeptBy(const Node& node, NodeSet& seen)
{
    size_t bytes = 0;
    walkBelow(node, seen, [&bytes](const Node& below) {
        const auto& storage = below.storage;
        const bool isNeeded = isAnySharerHeld(below) || (storage && (isKeptElsewhere(below) || storage->isExposed()));
        bytes += !isNeeded && storage ? below.bytes() : 0;
        return !isNeeded;
    });
    return bytes;
}

bool isBlowUp(const Node& node, int64_t largestInput)
{
    return largestInput != 0 && node.count >= 4 * largestInput;
}

bool isBlowUp(const Node& node)
{
    int64_t largestInput = 0;
    NodeSet seen;
    walkBelow(node, seen, [&](const Node& below) {
        const bool isInput =
            below.storage || below.isPendingCollective() || (below.isPending() && isBlowUp(node, below.count));
        largestInput = std::max(largestInput, isInput ? below.count : 0);
        return !isInput;
    });
    return isBlowUp(node, largestInput);
}

} // namespace rindow::array
