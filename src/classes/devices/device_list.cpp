#include "classes/devices/device_list.hpp"

#include "cl/drivers/discovery.hpp"
#include "cl/drivers/features.hpp"
#include "classes/common/arguments.hpp"
#include "classes/common/classes.hpp"
#include "classes/common/info.hpp"
#include "classes/devices/platform_list.hpp"

#include <algorithm>

namespace rindow::classes {

#include "arginfo/DeviceList_arginfo.h"

namespace {

using Partition = std::vector<cl_device_partition_property>;

// Appending a list to itself doubles it.
constexpr size_t maxDevices = size_t{1} << 16U;

// PoCL divides by the counts, and adds them in 32 bits.
void checkUnits(const zend::Argument& argument, const Partition& properties, const cl::Device& device)
{
    const auto units = cl::queryValue<cl_uint>(cl::api.clGetDeviceInfo, device.id, CL_DEVICE_MAX_COMPUTE_UNITS);
    size_t total = 0;
    for (size_t index = 1; index < properties.size(); ++index) {
        total = cl::saturatingAdd(total, properties[index] > 0 ? static_cast<size_t>(properties[index]) : SIZE_MAX);
    }
    if (total > units) {
        argument.refuse({"must give each part at least 1 compute unit, and all together at most the device's ", units},
                        CL_INVALID_DEVICE_PARTITION_COUNT);
    }
}

Partition readPartition(const zend::Argument& argument, const cl::Device& device)
{
    Partition properties;
    zend::forEachValue(argument.array(), [&](const zval* element) {
        if (Z_TYPE_P(element) != IS_LONG) {
            argument.refuseElement("int", element);
        }
        properties.push_back(Z_LVAL_P(element));
    });
    // The terminators of the C API are optional.
    while (properties.size() > 2 && properties.back() == 0) {
        properties.pop_back();
    }
    const auto scheme = properties.size() >= 2 ? properties.front() : 0;
    const bool takesOneValue =
        scheme == CL_DEVICE_PARTITION_EQUALLY || scheme == CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN;
    if (takesOneValue ? properties.size() != 2 : scheme != CL_DEVICE_PARTITION_BY_COUNTS) {
        argument.refuse({"must be a CL_DEVICE_PARTITION_* scheme followed by its values"});
    }
    const char* call = cl::api.clCreateSubDevices.name;
    cl::require(device, cl::Feature::SubDevices, call);
    const auto schemes =
        cl::queryList<cl_device_partition_property>(cl::api.clGetDeviceInfo, device.id, CL_DEVICE_PARTITION_PROPERTIES);
    if (std::find(schemes.begin(), schemes.end(), scheme) == schemes.end()) {
        cl::fail(call, CL_INVALID_VALUE, {"the device \"", device.name, "\" does not support this partition scheme"});
    }
    if (scheme != CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN) {
        checkUnits(argument, properties, device);
    }
    properties.insert(properties.end(), {0, 0});
    return properties;
}

cl::DevicePtr deviceAt(const zend::Call& call, const zend::Argument& argument, zend_long index)
{
    const cl::Devices& devices = call.self<DeviceListObject>().devices;
    return devices[argument.checkIndex(index, devices.size())];
}

} // namespace

void DeviceListObject::wrap(zval* target, const cl::Devices& devices)
{
    DeviceListObject& list = create(target);
    list.devices = devices;
    list.constructed = true;
}

void DeviceListObject::describe(zend::Fields& fields)
{
    fields.add("devices", namesOf(devices));
}

cl::Devices readDevicesAmong(const zend::Argument& argument, const cl::Devices& allowed, const char* owner)
{
    const auto* list = argument.objectOrNull<DeviceListObject>();
    if (list == nullptr) {
        return allowed;
    }
    for (const cl::DevicePtr& device : list->devices) {
        if (!cl::includes(allowed, *device)) {
            argument.refuse({"must hold only devices of the ", owner, ", which \"", device->name, "\" is not"},
                            CL_INVALID_DEVICE);
        }
    }
    return list->devices;
}

std::vector<std::string> namesOf(const cl::Devices& devices)
{
    std::vector<std::string> names;
    for (const cl::DevicePtr& device : devices) {
        names.push_back(device->name);
    }
    return names;
}

RINDOW_METHOD(DeviceList, __construct)
{
    const auto& platforms = call.next().object<PlatformListObject>().platforms;
    cl_platform_id platform = platforms[call.next().indexOrFirst(platforms.size())];
    const zend::Argument type = call.next();
    cl::Devices devices = cl::listDevices(platform, readDeviceType(type, type.integerOr(0)));
    if (devices.empty()) {
        cl::fail(cl::api.clGetDeviceIDs.name, CL_DEVICE_NOT_FOUND);
    }
    auto& self = call.unconstructed<DeviceListObject>();
    self.devices = std::move(devices);
    self.constructed = true;
}

RINDOW_METHOD(DeviceList, count)
{
    call.returns(call.self<DeviceListObject>().devices.size());
}

RINDOW_METHOD(DeviceList, getOne)
{
    const zend::Argument index = call.next();
    DeviceListObject::wrap(call.result, {deviceAt(call, index, index.integer())});
}

RINDOW_METHOD(DeviceList, append)
{
    cl::Devices& devices = call.self<DeviceListObject>().devices;
    const zend::Argument argument = call.next();
    const cl::Devices more = argument.object<DeviceListObject>().devices;
    if (devices.size() + more.size() > maxDevices) {
        argument.refuse({"must not make the list longer than ", maxDevices, " devices"});
    }
    devices.insert(devices.end(), more.begin(), more.end());
}

RINDOW_METHOD(DeviceList, getInfo)
{
    const zend::Argument index = call.next();
    const cl::DevicePtr device = deviceAt(call, index, index.integer());
    switch (const zend_long parameter = call.next().integer()) {
    case CL_DEVICE_PLATFORM:
        return PlatformListObject::wrap(call.result, device->platform);
    case CL_DEVICE_PARENT_DEVICE:
        return device->parent ? DeviceListObject::wrap(call.result, {device->parent}) : void();
    default:
        return returnInfo(call.result, cl::InfoSubject::Device, parameter, cl::api.clGetDeviceInfo, device->id);
    }
}

RINDOW_METHOD(DeviceList, partition)
{
    const zend::Argument properties = call.next();
    const zend::Argument index = call.next();
    const cl::DevicePtr device = deviceAt(call, index, index.integerOr(0));
    DeviceListObject::wrap(call.result, cl::partition(device, readPartition(properties, *device)));
}

RINDOW_METHOD(DeviceList, getTimers)
{
    const zend::Argument index = call.next();
    const cl::DevicePtr device = deviceAt(call, index, index.integerOr(0));
    cl::require(*device, cl::Feature::Timers, cl::api.clGetDeviceAndHostTimer.name);
    cl_ulong deviceTime = 0;
    cl_ulong hostTime = 0;
    cl::api.clGetDeviceAndHostTimer(device->id, &deviceTime, &hostTime);
    array_init(call.result);
    zend::Fields timers(call.result);
    timers.add("device", deviceTime);
    timers.add("host", hostTime);
}

void registerDeviceList()
{
    DeviceListObject::install(register_class_Rindow_OpenCL_DeviceList(zend_ce_countable));
}

} // namespace rindow::classes
