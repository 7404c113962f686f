#pragma once

#include "cl/core/handle.hpp"
#include "cl/core/range.hpp"

#include <bitset>
#include <memory>
#include <vector>

namespace rindow::cl {

// Its values, and which drivers need each, are in cl/drivers/workarounds.hpp.
enum class Workaround : uint8_t;

class Workarounds {
public:
    static constexpr size_t most = 128;

    bool has(Workaround which) const { return bits_[static_cast<size_t>(which)]; }
    void set(Workaround which, bool isNeeded) { bits_[static_cast<size_t>(which)] = isNeeded; }

private:
    std::bitset<most> bits_;
};

struct Device;
using DevicePtr = std::shared_ptr<const Device>;
using Devices = std::vector<DevicePtr>;

// A device, with the facts that checks need on every call.
struct Device {
    // With a parent, it takes over the reference to a sub-device.
    Device(cl_device_id device, DevicePtr parentDevice, Workarounds needed);
    // The process itself, for a queue that has no device. No driver knows it.
    Device();

    bool needs(Workaround which) const { return workarounds.has(which); }
    bool isCpu() const { return (type & CL_DEVICE_TYPE_CPU) != 0; }
    cl_device_id rootId() const { return parent ? parent->rootId() : id; }

    cl_device_id id;
    DevicePtr parent;
    Handle<cl_device_id> subDevice;
    cl_platform_id platform;
    Workarounds workarounds;
    std::string name;
    // 120 for OpenCL 1.2: the lower of the device's version and its platform's.
    int version;
    cl_device_type type;
    size_t maxGroupSize;
    Triple maxGroupSides{1, 1, 1};
    size_t maxIndex;
    size_t localBytes;
    size_t globalBytes;
    size_t maxBufferBytes;
    size_t alignment;
    bool unifiedMemory;
    bool nonUniformGroups;
    size_t computeUnits;
    // The floats in one of its vector registers.
    size_t vectorFloats;
    bool hasDouble;
    bool hasLongAtomics;
    // It can be asked to round `/` and sqrt() of float32 correctly.
    bool hasExactDivision;
    // The major compute capability, which says what its PTX has; else 0.
    cl_uint ptxGeneration;
};

// 120 for "OpenCL 1.2 vendor text".
int parseVersion(std::string_view text);
bool hasExtension(cl_device_id device, std::string_view name);
std::string platformName(cl_platform_id platform);

// NVIDIA takes a buffer of any size, and fails at first use. It can exceed CL_DEVICE_MAX_MEM_ALLOC_SIZE.
void requireRoomFor(size_t bufferBytes, const Devices& devices);

std::vector<cl_device_id> idsOf(const Devices& devices);
bool includes(const Devices& devices, const Device& device);
Devices withoutRepeats(const Devices& devices);

} // namespace rindow::cl
