#pragma once

#include "classes/arrays/array_object.hpp"

// Matching the rows of PHP's lists by their keys. The keys of a row are those of a PHP array, in its order. An
// undefined value stands for 0, 1, 2 and so on.
namespace rindow::classes {

// For each axis, the keys of its first row.
using AxisKeys = std::array<zend::Value, array::maxAxes>;

// Collects the keys that an iterator gives. If one repeats, as with `yield from`, the row counts as a list.
class IteratedKeys {
public:
    void add(const zval* key);
    zend::Value take() { return std::move(keys_); }

private:
    zend::Value keys_;
    zend_long count_ = 0;
    bool areDistinct_ = true;
};

// `bytes` holds rows of `length` cells with the keys `given`. Puts the cells in the order of `wanted`, or returns false
// if that has other keys.
bool reorderByKey(char* bytes, size_t size, size_t length, size_t cellSize, const zend::Value& given,
                  const zend::Value& wanted);

// Gives the lists of one call the order of the first that has the same keys. A plain list pairs with any by position.
class KeyMatcher {
public:
    // Along `joinedAxis`, lists follow each other, so their keys may differ.
    explicit KeyMatcher(std::optional<int64_t> joinedAxis = std::nullopt) : joinedAxis_(joinedAxis) {}

    void match(array::HostArray& values, AxisKeys keys, const char* parameter);
    // Call it if the lists so far lack the last `count` axes of those that follow.
    void addTrailingAxes(size_t count);
    // For axes that broadcasting does not pair. This matcher has seen only `values`, and `earlier` only one list or
    // none. A negative axis counts from the end, and one that is missing is passed over.
    void matchWith(const KeyMatcher& earlier, int64_t earlierAxis, array::HostArray& values, int64_t axis,
                   const char* parameter) const;

private:
    struct Known {
        // As broadcasting matches axes.
        size_t fromEnd;
        int64_t length;
        zend::Value keys;
    };

    // False if an earlier list has other keys there.
    bool matchAxis(array::HostArray& values, size_t axis, zend::Value keys, bool isJoined);

    std::optional<int64_t> joinedAxis_;
    std::vector<Known> known_;
};

} // namespace rindow::classes
