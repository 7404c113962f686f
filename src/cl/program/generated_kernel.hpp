#pragma once

#include "cl/memory/memory.hpp"
#include "cl/program/context_programs.hpp"
#include "cl/program/grid.hpp"
#include "support/lru_cache.hpp"

namespace rindow::cl {

// A kernel whose source we wrote, so its arguments need no checks. It keeps none of them alive.
class GeneratedKernel {
public:
    GeneratedKernel(ExecutablePtr executable, std::string_view name, const Device& device);

    // These call the driver only if the argument has changed.
    void setNumber(cl_uint index, const void* bytes, size_t size);
    void setMemory(cl_uint index, const MemoryPtr& memory);
    void setHandle(cl_uint index, cl_mem handle);

    // The most work-items that a group is sure to hold.
    size_t maxItems() const { return maxItems_; }
    void launch(const Queue& queue, const Grid& grid, EventSpan waits, cl_event* event);

private:
    struct Argument {
        std::optional<uint64_t> bits;
        std::weak_ptr<Memory> memory;
    };

    ExecutablePtr executable_;
    std::string name_;
    CompiledKernel& compiled_;
    Handle<cl_kernel> handle_;
    std::vector<Argument> arguments_;
    size_t maxItems_;
};

// Those that a context has built, by a number that stands for their source.
class GeneratedKernels {
public:
    explicit GeneratedKernels(ContextPrograms& programs);

    // It lasts until the next call. `dividesExactly` asks for correctly rounded floats, where the device has them.
    GeneratedKernel& get(uint64_t serial, const DevicePtr& device, const std::string& source, std::string_view name,
                         bool dividesExactly = false);

private:
    using Key = std::pair<uint64_t, cl_device_id>;
    struct HashOfSerial {
        size_t operator()(const Key& key) const noexcept { return static_cast<size_t>(key.first); }
    };

    ContextPrograms& programs_;
    LruCache<Key, std::shared_ptr<GeneratedKernel>, HashOfSerial> kernels_;
};

} // namespace rindow::cl
