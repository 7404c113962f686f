#include "cl/core/device.hpp"

#include "cl/core/query.hpp"
#include "os/system.hpp"

#include <CL/cl_ext.h>
#include <algorithm>
#include <cstdlib>
#include <mutex>

namespace rindow::cl {
namespace {

// Versions read "OpenCL 1.2 vendor text".
int parseVersion(const std::string& text)
{
    return text.size() >= 10 && text[8] == '.' ? (text[7] - '0') * 100 + (text[9] - '0') * 10 : 100;
}

template <class Value>
Value deviceValue(cl_device_id device, cl_device_info parameter)
{
    return queryValue<Value>(api.clGetDeviceInfo, device, parameter);
}

const char* featureName(Feature feature)
{
    constexpr const char* names[] = {"images",
                                     "2D images over buffers",
                                     "images over sub-buffers",
                                     "a 1D image over a buffer as a kernel's only memory object",
                                     "sub-devices",
                                     "shared virtual memory",
                                     "fine-grained shared virtual memory",
                                     "migration of shared virtual memory",
                                     "pipes",
                                     "device queues",
                                     "replacing the default device queue",
                                     "SPIR-V",
                                     "specialization constants",
                                     "sub-groups",
                                     "synchronized timers",
                                     "non-uniform work-groups"};
    return names[static_cast<size_t>(feature)];
}

// Drivers start their threads while they are first listed, and not all of them allow two threads to do that at once.
class Discovery {
    static inline std::mutex mutex_;
    const std::lock_guard<std::mutex> lock_{mutex_};
    const system::SignalsBlocked signals_;
    const system::SignalHandlersKept handlers_;
};

// The Khronos loader cuts OCL_ICD_FILENAMES into pieces in place, after which child processes see one driver only.
class DriverListKept {
public:
    DriverListKept() : original_(variable_ != nullptr ? variable_ : "") {}
    ~DriverListKept() { std::copy(original_.begin(), original_.end(), variable_); }
    DriverListKept(const DriverListKept&) = delete;
    DriverListKept& operator=(const DriverListKept&) = delete;

private:
    char* variable_ = std::getenv("OCL_ICD_FILENAMES");
    std::string original_;
};

} // namespace

Device::Device(cl_device_id device, DevicePtr parentDevice)
    : id(device), parent(std::move(parentDevice)), subDevice(adopt(parent ? device : nullptr)),
      platform(deviceValue<cl_platform_id>(id, CL_DEVICE_PLATFORM)), driver(driverOf(platform)),
      name(queryString(api.clGetDeviceInfo, id, CL_DEVICE_NAME)),
      version(std::min(parseVersion(queryString(api.clGetDeviceInfo, id, CL_DEVICE_VERSION)),
                       parseVersion(queryString(api.clGetPlatformInfo, platform, CL_PLATFORM_VERSION)))),
      type(deviceValue<cl_device_type>(id, CL_DEVICE_TYPE)),
      maxGroupSize(deviceValue<size_t>(id, CL_DEVICE_MAX_WORK_GROUP_SIZE)),
      maxIndex(deviceValue<cl_uint>(id, CL_DEVICE_ADDRESS_BITS) == 32 ? UINT32_MAX : INT64_MAX),
      localBytes(deviceValue<cl_ulong>(id, CL_DEVICE_LOCAL_MEM_SIZE)),
      globalBytes(deviceValue<cl_ulong>(id, CL_DEVICE_GLOBAL_MEM_SIZE)),
      alignment(std::max(deviceValue<cl_uint>(id, CL_DEVICE_MEM_BASE_ADDR_ALIGN) / 8, 1U)),
      unifiedMemory(deviceValue<cl_bool>(id, CL_DEVICE_HOST_UNIFIED_MEMORY) != 0),
      nonUniformGroups(has(Feature::NonUniformGroups))
{
    const auto sides = queryList<size_t>(api.clGetDeviceInfo, id, CL_DEVICE_MAX_WORK_ITEM_SIZES);
    std::copy_n(sides.begin(), std::min(sides.size(), maxGroupSides.size()), maxGroupSides.begin());
}

bool Device::has(Feature feature) const
{
    const auto nonZero = [this](cl_device_info parameter) { return deviceValue<cl_uint>(id, parameter) != 0; };
    const auto hasBits = [this](cl_device_info parameter, cl_bitfield bits) {
        return (deviceValue<cl_bitfield>(id, parameter) & bits) != 0;
    };
    const auto isPoclBefore = [this](long major) {
        return driver == Driver::Pocl &&
               std::strtol(queryString(api.clGetDeviceInfo, id, CL_DRIVER_VERSION).c_str(), nullptr, 10) < major;
    };
    // OpenCL 3.0 made optional what 2.x required.
    const bool optional = version >= 300;
    switch (feature) {
    case Feature::Images:
        return nonZero(CL_DEVICE_IMAGE_SUPPORT);
    case Feature::ImagesFromBuffers:
        return version >= 200 && nonZero(CL_DEVICE_IMAGE_PITCH_ALIGNMENT);
    case Feature::ImagesFromSubBuffers:
        return !isPoclBefore(8);
    case Feature::LoneBufferImage:
        // The launch crashes.
        return !isPoclBefore(7);
    case Feature::SubDevices:
        return version >= 120 && deviceValue<cl_uint>(id, CL_DEVICE_PARTITION_MAX_SUB_DEVICES) > 1;
    case Feature::Svm:
        return version >= 200 && hasBits(CL_DEVICE_SVM_CAPABILITIES, CL_DEVICE_SVM_COARSE_GRAIN_BUFFER);
    case Feature::SvmFineGrain:
        return version >= 200 && hasBits(CL_DEVICE_SVM_CAPABILITIES, CL_DEVICE_SVM_FINE_GRAIN_BUFFER);
    case Feature::SvmMigration:
        return version >= 210 && has(Feature::Svm);
    case Feature::Pipes:
        return version >= 200 && nonZero(optional ? CL_DEVICE_PIPE_SUPPORT : CL_DEVICE_MAX_PIPE_ARGS);
    case Feature::DeviceQueues:
        return version >= 200 && nonZero(CL_DEVICE_MAX_ON_DEVICE_QUEUES);
    case Feature::DefaultDeviceQueues:
        return version >= 210 &&
               (!optional || hasBits(CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES, CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT));
    case Feature::SpirV:
        return version >= 210 && contains(queryString(api.clGetDeviceInfo, id, CL_DEVICE_IL_VERSION), "SPIR-V");
    case Feature::SpecializationConstants:
        return version >= 220 && has(Feature::SpirV);
    case Feature::SubGroups:
        return version >= 210 && nonZero(CL_DEVICE_MAX_NUM_SUB_GROUPS);
    case Feature::Timers:
        return version >= 210 &&
               queryValue<cl_ulong>(api.clGetPlatformInfo, platform, CL_PLATFORM_HOST_TIMER_RESOLUTION) != 0;
    case Feature::NonUniformGroups:
        return version >= 200 && (!optional || nonZero(CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT));
    }
    return false;
}

void Device::require(Feature feature, const char* call) const
{
    if (!has(feature)) {
        fail(call, CL_INVALID_OPERATION, {"the device \"", name, "\" does not support ", featureName(feature)});
    }
}

std::vector<cl_platform_id> listPlatforms()
{
    const Discovery discovery;
    const DriverListKept driverList;
    openLoader();
    cl_uint count = 0;
    api.clGetPlatformIDs(0U, nullptr, &count);
    if (count == 0) {
        fail(api.clGetPlatformIDs.name, CL_PLATFORM_NOT_FOUND_KHR);
    }
    std::vector<cl_platform_id> platforms(count);
    api.clGetPlatformIDs(count, platforms.data(), nullptr);
    return platforms;
}

std::string platformName(cl_platform_id platform)
{
    return queryString(api.clGetPlatformInfo, platform, CL_PLATFORM_NAME);
}

Driver driverOf(cl_platform_id platform)
{
    constexpr std::pair<const char*, Driver> known[] = {{"Portable Computing Language", Driver::Pocl},
                                                        {"NVIDIA CUDA", Driver::Nvidia},
                                                        {"Intel(R) OpenCL", Driver::IntelCpu},
                                                        {"Oclgrind", Driver::Oclgrind}};
    const std::string name = platformName(platform);
    for (const auto& [knownName, driver] : known) {
        if (name == knownName) {
            return driver;
        }
    }
    return Driver::Other;
}

Devices listDevices(cl_platform_id platform, cl_device_type type)
{
    const Discovery discovery;
    cl_uint count = 0;
    const cl_int status = api.clGetDeviceIDs.unchecked(platform, type, 0U, nullptr, &count);
    // Our callers pass only valid types, but NVIDIA does not know CL_DEVICE_TYPE_CUSTOM.
    if (status == CL_DEVICE_NOT_FOUND || status == CL_INVALID_DEVICE_TYPE || (status == CL_SUCCESS && count == 0)) {
        return {};
    }
    api.clGetDeviceIDs.check(status);
    std::vector<cl_device_id> ids(count);
    api.clGetDeviceIDs(platform, type, count, ids.data(), nullptr);
    Devices devices;
    for (cl_device_id id : ids) {
        devices.push_back(std::make_shared<Device>(id, nullptr));
    }
    return devices;
}

Devices partition(const DevicePtr& device, const std::vector<cl_device_partition_property>& properties)
{
    cl_uint count = 0;
    api.clCreateSubDevices(device->id, properties.data(), 0U, nullptr, &count);
    std::vector<cl_device_id> ids(count);
    api.clCreateSubDevices(device->id, properties.data(), count, ids.data(), nullptr);
    // Owned at once, so that none leaks if describing an earlier one fails.
    std::vector<Handle<cl_device_id>> owned;
    std::transform(ids.begin(), ids.end(), std::back_inserter(owned), adopt<cl_device_id>);
    Devices parts;
    for (auto& part : owned) {
        parts.push_back(std::make_shared<Device>(part.detach(), device));
    }
    return parts;
}

void requireRoomFor(size_t bufferBytes, const Devices& devices)
{
    if (std::all_of(devices.begin(), devices.end(),
                    [=](const DevicePtr& each) { return bufferBytes > each->globalBytes; })) {
        fail(api.clCreateBuffer.name, CL_INVALID_BUFFER_SIZE);
    }
}

std::vector<cl_device_id> idsOf(const Devices& devices)
{
    std::vector<cl_device_id> ids;
    for (const DevicePtr& device : devices) {
        ids.push_back(device->id);
    }
    return ids;
}

bool includes(const Devices& devices, const Device& device)
{
    return std::any_of(devices.begin(), devices.end(), [&](const DevicePtr& each) { return each->id == device.id; });
}

Devices withoutRepeats(const Devices& devices)
{
    Devices unique;
    for (const DevicePtr& device : devices) {
        if (!includes(unique, *device)) {
            unique.push_back(device);
        }
    }
    return unique;
}

} // namespace rindow::cl
