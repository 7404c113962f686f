#pragma once

#include "array/graph/node.hpp"

// Elements that only change their place need no lanes, so they are copied as bytes, in runs as long as the views allow.
namespace rindow::host {

// Returns the view of a stored node or of a Scalar whose elements these are, if they are mere copies. It is not empty.
std::optional<array::Array> originalOf(const array::Array& copy);

// Along one axis, the source or the target goes through these indexes, and not through 0, 1, 2.
struct Lookup {
    const int64_t* indexes = nullptr;
    size_t axis = 0;
    bool isOfTarget = false;
};

// Copies into one storage. They advance side by side, so that parts which share its cache lines meet in the cache.
class Copies {
public:
    // The host may write the target, which shares no bytes with any source.
    Copies(cl::Queue& queue, const cl::DType& dtype, array::Storage& target);

    // Returns the elements of a stored int64 array that lies in order, for a Lookup.
    const int64_t* indexesOf(const array::Array& list);
    // The source is as originalOf() gives it, has the shape of `place`, and lives until run() has returned.
    void add(const array::Layout& place, const array::Array& source, Lookup lookup = {});
    // Returns the errors of the sources. With `lastWins`, of several elements for one place the last one stays.
    array::PendingErrors run(bool lastWins = false);

    // The strides are in bytes.
    struct Axis {
        int64_t length;
        int64_t targetStride;
        int64_t sourceStride;
        const int64_t* targetIndexes;
        const int64_t* sourceIndexes;
    };
    // Copies *units*, which are elements or short runs of them.
    struct Copy {
        char* target;
        const char* source;
        int64_t unitBytes;
        int64_t units;
        void (*copyUnits)(const Copy& copy, int64_t first, int64_t end);
        // The fastest is last. There is at least one.
        size_t axisCount;
        std::array<Axis, array::maxAxes> axes;
    };

private:
    // Returns a view's first element, from which the positions of that extent may be read.
    const char* bytesOf(const array::Array& stored, std::pair<int64_t, int64_t> extent);
    void addByLongLines(Copy copy, int64_t maxCopies);

    cl::Queue& queue_;
    const cl::DType& dtype_;
    char* target_;
    SmallVector<Copy, 4> copies_;
    std::vector<array::HostBytes> windows_;
    array::PendingErrors errors_;
};

} // namespace rindow::host
