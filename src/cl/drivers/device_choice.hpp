#pragma once

#include "cl/core/device.hpp"

namespace rindow::cl {

// The devices of a type on the first platform that has any, and one of OpenCL 1.1 only if no other has.
Devices firstDevicesOfType(cl_device_type type);

// `wish`, or RINDOW_OPENCL_DEVICE if that is empty.
std::string deviceWish(std::string_view wish);

// The best device that matches a type's name, "platform:device" indexes, or part of a name. Empty matches all.
DevicePtr chooseDevice(const std::string& wish);

} // namespace rindow::cl
