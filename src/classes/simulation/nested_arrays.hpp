#pragma once

#include "zend/value.hpp"

namespace rindow::classes::simulation {

// Deeper than any kernel's array, and it stops the walk through one that holds itself.
constexpr size_t maxRank = 32;

// A value with no PHP reference at any depth, so that writing to it changes nothing else.
struct Detached {
    zend::Value value;
    // 0 for a scalar, 1 for a flat array.
    size_t rank = 0;
};

// It copies only the arrays that hold a reference. Empty if the rank exceeds maxRank.
std::optional<Detached> detach(const zval* value);

// Equal rows share their memory until they are written.
zend::Value filledArray(const std::vector<size_t>& shape, const zval* element);

// Looks for a key that an array has gained.
class NewKeySearch {
public:
    // The arrays on the last of the `levels` are only counted, unless they have grown.
    bool finds(HashTable* now, HashTable* before, size_t levels);

    // Such as "[1][5]".
    std::string path;
    size_t depth = 0;
    size_t keysVisited = 0;
};

} // namespace rindow::classes::simulation
