#pragma once

#include "array/operations/npy.hpp"
#include "classes/arrays/array_object.hpp"

namespace rindow::classes {

// Where the elements in a file come from.
struct ElementSource {
    // It gives fewer bytes than it is asked for only at the end.
    FunctionRef<size_t(char*, size_t)> read;
    // How many bytes are surely there, or 0 if that is not known.
    size_t knownSize;
};

// What the caller of load() or loadAll() has asked for. A null dtype is that of the file.
struct LoadTarget {
    // Reads $dtype and $queue.
    explicit LoadTarget(zend::Call& call);

    cl::QueuePtr queue;
    const cl::DType* dtype;
};

// Reads the elements that a header promises. What is wrong with them is refused as $file.
array::Array loadElements(const array::NpyHeader& header, const ElementSource& source, const LoadTarget& target);
[[noreturn]] void refuseTruncated(size_t promised, size_t found);

} // namespace rindow::classes
