#include "cl/drivers/discovery.hpp"

#include "cl/drivers/workarounds.hpp"
#include "os/threads.hpp"

#include <CL/cl_ext.h>
#include <algorithm>
#include <cstdlib>
#include <mutex>

namespace rindow::cl {
namespace {

// Drivers start their threads while they are first listed, and not all of them allow two threads to do that at once.
class Discovery {
    static inline std::mutex mutex_;
    const std::lock_guard<std::mutex> lock_{mutex_};
    const os::SignalsBlocked signals_;
    const os::SignalHandlersKept handlers_;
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
        devices.push_back(std::make_shared<Device>(id, nullptr, workaroundsFor(id)));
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
        parts.push_back(std::make_shared<Device>(part.detach(), device, device->workarounds));
    }
    return parts;
}

} // namespace rindow::cl
