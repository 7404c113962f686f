#pragma once

#include "cl/memory/host_memory.hpp"
#include "classes/arrays/array_object.hpp"
#include "zend/output_file.hpp"

namespace rindow::classes {

// Throws what has gone wrong with an array's elements. That must come before anything is written to a stream.
void requireValues(const array::Array& source);

// The bytes of an array in C order, for a file. It computes the array at the first read, and lets go after the last.
class ElementBytes {
public:
    explicit ElementBytes(array::Array source);

    size_t size() const { return size_; }
    // Both go on from where the last call has ended.
    void read(char* target, size_t size);
    void writeTo(zend::OutputFile& file);

private:
    void fetchPart();

    array::Array source_;
    // Held, so that a stream's own code cannot give it to a concat() between two parts.
    std::shared_ptr<array::Storage> storage_;
    size_t size_;
    size_t fetched_ = 0;
    // All the bytes where they can be mapped, and else a copy of some.
    cl::HostMemoryPtr part_;
    std::string_view unread_;
};

} // namespace rindow::classes
