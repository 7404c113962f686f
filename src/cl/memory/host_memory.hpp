#pragma once

#include <cstddef>
#include <memory>
#include <string_view>

namespace rindow::cl {

// Host bytes with a shared lifetime: a HostBuffer is one owner, and each command in flight another.
class HostMemory {
public:
    virtual ~HostMemory() = default;
    HostMemory(const HostMemory&) = delete;
    HostMemory& operator=(const HostMemory&) = delete;

    // Zeroed, and aligned for any OpenCL type. Throws std::bad_alloc.
    static std::shared_ptr<HostMemory> allocate(size_t size);
    static std::shared_ptr<HostMemory> copyOf(std::string_view bytes);

    char* data() const { return data_; }
    size_t size() const { return size_; }
    // Pinned or mapped: fast to transfer as it is, and absent from a forked child.
    bool isDriverOwned() const { return driverOwned_; }

    // It came from two or more PHP rows of three elements: see TripleRows.
    bool holdsTriples = false;

protected:
    HostMemory(void* data, size_t size, bool driverOwned)
        : data_(static_cast<char*>(data)), size_(size), driverOwned_(driverOwned)
    {
    }

private:
    char* data_;
    size_t size_;
    bool driverOwned_;
};

using HostMemoryPtr = std::shared_ptr<HostMemory>;

} // namespace rindow::cl
