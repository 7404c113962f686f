#include "classes/common/arguments.hpp"
#include "classes/host/host_buffer.hpp"
#include "zend/stream.hpp"

#include <cstring>

namespace rindow::classes {
namespace {

constexpr size_t partBytes = size_t{4} << 20U;

struct Part {
    cl::HostMemoryPtr memory;
    size_t filled;
};

// A plain file arrives in one part, and is not copied again.
cl::HostMemoryPtr readToEnd(const zend::InputStream& stream)
{
    std::vector<Part> parts;
    size_t total = 0;
    for (size_t size = stream.sizeHint(); parts.empty() || parts.back().filled == parts.back().memory->size();
         size = 0) {
        cl::HostMemoryPtr memory = cl::HostMemory::allocate(size != 0 ? size : partBytes);
        const size_t filled = stream.read(memory->data(), memory->size());
        parts.push_back({std::move(memory), filled});
        total += filled;
    }
    if (total == parts.front().memory->size()) {
        return parts.front().memory;
    }
    cl::HostMemoryPtr whole = cl::HostMemory::allocate(total);
    char* next = whole->data();
    for (Part& part : parts) {
        std::memcpy(next, part.memory->data(), part.filled);
        next += part.filled;
        part.memory.reset();
    }
    return whole;
}

} // namespace

StreamElements::StreamElements(zend::Call& call) : source(call.next()), dtype(readStorableDType(call.next()))
{
    if (const zend::Argument size = call.next(); !size.isNull()) {
        count = size.positiveSize();
    }
}

cl::HostMemoryPtr StreamElements::read() const
{
    const zend::InputStream stream(source);
    if (count == 0) {
        cl::HostMemoryPtr memory = readToEnd(stream);
        requireWholeElements(source, memory->size(), dtype);
        return memory;
    }
    cl::HostMemoryPtr memory = cl::HostMemory::allocate(cl::saturatingMultiply(count, dtype.size));
    if (const size_t filled = stream.read(memory->data(), memory->size()); filled != memory->size()) {
        source.refuse({"must hold the ", memory->size(), " bytes that $size asks for, but ended after ", filled});
    }
    return memory;
}

} // namespace rindow::classes
