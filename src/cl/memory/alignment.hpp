#pragma once

#include "cl/core/query.hpp"
#include "cl/memory/memory.hpp"

#include <algorithm>

namespace rindow::cl {

// A CPU driver may compute in the host's memory as it lies, and crashes when it loads a misaligned vector.
inline bool isMisalignedForCpu(const Memory& memory, size_t alignment)
{
    const Devices& devices = memory.context().devices();
    const auto isCpu = [](const DevicePtr& device) { return device->isCpu(); };
    if (!memory.usesHostMemory() || std::none_of(devices.begin(), devices.end(), isCpu)) {
        return false;
    }
    const void* host = queryValue<void*>(api.clGetMemObjectInfo, memory.handle(), CL_MEM_HOST_PTR);
    return reinterpret_cast<uintptr_t>(host) % alignment != 0;
}

} // namespace rindow::cl
