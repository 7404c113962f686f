#include "cl/core/device.hpp"

#include "cl/core/query.hpp"

#include <algorithm>
#include <thread>

namespace rindow::cl {
namespace {

template <class Value>
Value deviceValue(cl_device_id device, cl_device_info parameter)
{
    return queryValue<Value>(api.clGetDeviceInfo, device, parameter);
}

} // namespace

int parseVersion(std::string_view text)
{
    return text.size() >= 10 && text[8] == '.' ? (text[7] - '0') * 100 + (text[9] - '0') * 10 : 100;
}

Device::Device(cl_device_id device, DevicePtr parentDevice, Workarounds needed)
    : id(device), parent(std::move(parentDevice)), subDevice(adopt(parent ? device : nullptr)),
      platform(deviceValue<cl_platform_id>(id, CL_DEVICE_PLATFORM)), workarounds(needed),
      name(queryString(api.clGetDeviceInfo, id, CL_DEVICE_NAME)),
      version(std::min(parseVersion(queryString(api.clGetDeviceInfo, id, CL_DEVICE_VERSION)),
                       parseVersion(queryString(api.clGetPlatformInfo, platform, CL_PLATFORM_VERSION)))),
      type(deviceValue<cl_device_type>(id, CL_DEVICE_TYPE)),
      maxGroupSize(deviceValue<size_t>(id, CL_DEVICE_MAX_WORK_GROUP_SIZE)),
      maxIndex(deviceValue<cl_uint>(id, CL_DEVICE_ADDRESS_BITS) == 32 ? UINT32_MAX : INT64_MAX),
      localBytes(deviceValue<cl_ulong>(id, CL_DEVICE_LOCAL_MEM_SIZE)),
      globalBytes(deviceValue<cl_ulong>(id, CL_DEVICE_GLOBAL_MEM_SIZE)),
      maxBufferBytes(deviceValue<cl_ulong>(id, CL_DEVICE_MAX_MEM_ALLOC_SIZE)),
      alignment(std::max(deviceValue<cl_uint>(id, CL_DEVICE_MEM_BASE_ADDR_ALIGN) / 8, 1U)),
      unifiedMemory(deviceValue<cl_bool>(id, CL_DEVICE_HOST_UNIFIED_MEMORY) != 0),
      nonUniformGroups(version >= 200 &&
                       (version < 300 || deviceValue<cl_uint>(id, CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT) != 0)),
      computeUnits(deviceValue<cl_uint>(id, CL_DEVICE_MAX_COMPUTE_UNITS)),
      vectorFloats(deviceValue<cl_uint>(id, CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT)),
      hasDouble(hasExtension(id, "cl_khr_fp64")), hasLongAtomics(hasExtension(id, "cl_khr_int64_base_atomics") &&
                                                                 hasExtension(id, "cl_khr_int64_extended_atomics")),
      hasExactDivision((deviceValue<cl_device_fp_config>(id, CL_DEVICE_SINGLE_FP_CONFIG) &
                        CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) != 0),
      ptxGeneration(hasExtension(id, "cl_nv_device_attribute_query")
                        ? deviceValue<cl_uint>(id, CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV)
                        : 0)
{
    const auto sides = queryList<size_t>(api.clGetDeviceInfo, id, CL_DEVICE_MAX_WORK_ITEM_SIZES);
    std::copy_n(sides.begin(), std::min(sides.size(), maxGroupSides.size()), maxGroupSides.begin());
}

// The sizes of groups only keep plans in their usual range, since nothing is launched.
Device::Device()
    : id(nullptr), platform(nullptr), name("the host"), version(120), type(CL_DEVICE_TYPE_CPU), maxGroupSize(256),
      maxIndex(INT64_MAX), localBytes(32768), globalBytes(size_t{16} << 30U), maxBufferBytes(globalBytes), alignment(1),
      unifiedMemory(true), nonUniformGroups(false), computeUnits(std::max(std::thread::hardware_concurrency(), 1U)),
      vectorFloats(8), hasDouble(true), hasLongAtomics(false), hasExactDivision(true), ptxGeneration(0)
{
}

bool hasExtension(cl_device_id device, std::string_view name)
{
    return contains(join({" ", queryString(api.clGetDeviceInfo, device, CL_DEVICE_EXTENSIONS), " "}),
                    join({" ", name, " "}));
}

std::string platformName(cl_platform_id platform)
{
    return queryString(api.clGetPlatformInfo, platform, CL_PLATFORM_NAME);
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
