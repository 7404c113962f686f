#pragma once

#include "array/graph/node.hpp"

// The bytes of a stored array of any size, for code on the host. A device's memory is mapped, which waits for its
// queue, and on a CPU copies nothing.
namespace rindow::host {

class MappedSource {
public:
    // The array is stored and not empty.
    explicit MappedSource(const array::Array& stored);

    // Returns the element with the least position.
    const char* data() const { return bytes_; }

private:
    array::HostBytes window_;
    std::unique_ptr<cl::Mapping> mapping_;
    const char* bytes_;
};

class MappedTarget {
public:
    // The array is new. All of it must be written.
    explicit MappedTarget(array::Array allocated);

    char* data() const { return bytes_; }
    array::Array finish();

private:
    array::Array array_;
    std::unique_ptr<cl::Mapping> mapping_;
    char* bytes_ = nullptr;
};

} // namespace rindow::host
