#pragma once

#include "cl/core/device.hpp"

namespace rindow::cl {

// Opens the loader. Never empty.
std::vector<cl_platform_id> listPlatforms();
// Empty if none has the type.
Devices listDevices(cl_platform_id platform, cl_device_type type);
Devices partition(const DevicePtr& device, const std::vector<cl_device_partition_property>& properties);

} // namespace rindow::cl
