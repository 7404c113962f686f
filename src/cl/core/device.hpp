#pragma once

#include "cl/core/handle.hpp"
#include "cl/core/range.hpp"

#include <memory>
#include <vector>

namespace rindow::cl {

enum class Feature {
    Images,
    ImagesFromBuffers,
    ImagesFromSubBuffers,
    LoneBufferImage,
    SubDevices,
    Svm,
    SvmFineGrain,
    SvmMigration,
    Pipes,
    DeviceQueues,
    DefaultDeviceQueues,
    SpirV,
    SpecializationConstants,
    SubGroups,
    Timers,
    NonUniformGroups
};

// Those with faults or habits that we allow for.
enum class Driver { Pocl, Nvidia, IntelCpu, Oclgrind, Other };

struct Device;
using DevicePtr = std::shared_ptr<const Device>;
using Devices = std::vector<DevicePtr>;

// A device, with the facts that checks need on every call.
struct Device {
    // With a parent, it takes over the reference to a sub-device.
    Device(cl_device_id device, DevicePtr parentDevice);

    // Asks the driver: some hang or crash when a call that they lack is made anyway.
    bool has(Feature feature) const;
    void require(Feature feature, const char* call) const;
    cl_device_id rootId() const { return parent ? parent->rootId() : id; }

    cl_device_id id;
    DevicePtr parent;
    Handle<cl_device_id> subDevice;
    cl_platform_id platform;
    Driver driver;
    std::string name;
    // 120 for OpenCL 1.2: the lower of the device's version and its platform's.
    int version;
    cl_device_type type;
    size_t maxGroupSize;
    Triple maxGroupSides{1, 1, 1};
    size_t maxIndex;
    size_t localBytes;
    size_t globalBytes;
    size_t alignment;
    bool unifiedMemory;
    bool nonUniformGroups;
};

// Opens the loader. Never empty.
std::vector<cl_platform_id> listPlatforms();
std::string platformName(cl_platform_id platform);
Driver driverOf(cl_platform_id platform);
// Empty if none has the type.
Devices listDevices(cl_platform_id platform, cl_device_type type);
Devices partition(const DevicePtr& device, const std::vector<cl_device_partition_property>& properties);

// NVIDIA takes a buffer of any size, and fails at first use. It can exceed CL_DEVICE_MAX_MEM_ALLOC_SIZE.
void requireRoomFor(size_t bufferBytes, const Devices& devices);

std::vector<cl_device_id> idsOf(const Devices& devices);
bool includes(const Devices& devices, const Device& device);
Devices withoutRepeats(const Devices& devices);

} // namespace rindow::cl
