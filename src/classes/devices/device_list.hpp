#pragma once

#include "cl/core/device.hpp"
#include "zend/call.hpp"

namespace rindow::classes {

struct DeviceListObject : zend::Object<DeviceListObject> {
    static void wrap(zval* target, const cl::Devices& devices);
    void describe(zend::Fields& fields);

    // Never empty.
    cl::Devices devices;
};

// An optional DeviceList whose devices are all among `allowed`, which is also the default. `owner` is for the message.
cl::Devices readDevicesAmong(const zend::Argument& argument, const cl::Devices& allowed, const char* owner);

std::vector<std::string> namesOf(const cl::Devices& devices);

} // namespace rindow::classes
