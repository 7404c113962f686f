#pragma once

#include "array/graph/failure.hpp"
#include "array/graph/host_copy.hpp"

namespace rindow::array {

// A forked child refuses work on the host as it must on the device, so that no program works only for small inputs.
inline void requireNotForked()
{
    if (cl::isForkedChild()) {
        cl::failUnavailable("Using a DeviceArray");
    }
}

inline cl::Span bytesBetween(int64_t first, int64_t end, const cl::DType& dtype)
{
    return {static_cast<size_t>(first) * dtype.size, static_cast<size_t>(end - first) * dtype.size};
}

// Elements in C order: on the host, in a device's memory, or both. They move when the other side needs them.
struct Storage {
    static Storage onHost(size_t size)
    {
        requireNotForked();
        return {nullptr, {}, false, false, 0, HostBytes(size), nullptr, true};
    }

    size_t size() const { return whole ? whole.size() : memory->size(); }
    // True if something besides arrays has its buffer, as a Kernel does while it is bound.
    bool isShared() const { return memory && (memory.use_count() > 1 || memory->parent() || memory->usesHostMemory()); }
    // True if commands that arrays do not see may write it.
    bool isExposed() const { return wasExposed && isShared(); }
    // True if the host may keep no copy.
    bool mayChangeUnseen() const;
    bool sharesBytesWith(const Storage& other) const
    {
        return this == &other || (memory && other.memory && memory->sharesBytesWith(*other.memory));
    }
    // Call it after queuing a command that uses this memory. It waits if a Buffer shares the memory, since PHP, a
    // mapping or another queue could then write it before that command has run.
    void awaitIfShared(const cl::Queue& queue) const;

    // These bring the buffer up to date, for a command that reads or writes it. Neither waits.
    const cl::MemoryPtr& readOnDevice(cl::Queue& queue);
    const cl::MemoryPtr& writeOnDevice(cl::Queue& queue);

    // True if the host reads and writes the buffer itself, and so needs no copy.
    bool liesInPlace(const cl::Queue& queue) const
    {
        return hasLastingAddresses(queue) && (!memory || (!memory->parent() && !memory->usesHostMemory() &&
                                                          (memory->flags() & cl::hostAccessFlags) == 0));
    }
    // Returns the first byte of a span, and waits for it if need be. What is not worth keeping goes into `window`.
    const char* readOnHost(cl::Queue& queue, cl::Span span, HostBytes& window);
    // False if the device must do it, since others would not see a write to the host's copy.
    bool isWritableOnHost() const
    {
        return !memory || (!isShared() && !mayChangeUnseen() && (memory->flags() & CL_MEM_READ_ONLY) == 0);
    }
    // Returns all the bytes. They must be writable here.
    char* writeOnHost(cl::Queue& queue);

    // These are for single elements, and may wait. They give null if the device must do it.
    const char* readElement(cl::Queue& queue, size_t offset);
    char* writeElement(cl::Queue& queue, cl::Span element);

    // Null until a device needs the elements.
    cl::MemoryPtr memory;
    PendingErrors errors = {};
    bool wasExposed = false;
    // It was exposed to a Buffer, and not only to kernels, which run in the array's queue.
    bool hadBuffer = false;
    // Counts the writes that arrays do see.
    uint64_t version = 0;
    // The host has all the elements, or some pages, or nothing.
    HostBytes whole = {};
    std::shared_ptr<HostPages> pages = {};
    // Its values come from the host's work, and not from a device's.
    bool isOfHost = false;
};

} // namespace rindow::array
