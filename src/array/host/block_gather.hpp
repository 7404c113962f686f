#pragma once

#include "array/graph/node.hpp"

// Along most axes, the positions of a Gather such as that of take() grow evenly. Only the rest of them are computed,
// and each is the start of a block that is copied.
namespace rindow::host {

// True if the indexes are few and at hand, and all lie from 0 up to `length`, so that they need no step to check them.
bool areSurelyWithin(const array::Array& indexes, int64_t length);

// Returns those starts for a pending Gather from a stored array, if they are few enough for that to pay.
std::optional<array::Array> blockStartsOf(const array::Node& node);
// `starts` has their elements.
array::Storage gatherBlocks(const array::Node& node, array::Storage starts);

} // namespace rindow::host
