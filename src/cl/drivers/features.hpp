#pragma once

#include "cl/core/device.hpp"

namespace rindow::cl {

enum class Feature {
    SubBuffers,
    Images,
    RowAndArrayImages,
    ImagesFromBuffers,
    ImagesFromSubBuffers,
    LoneBufferImage,
    Profiling,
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
    Timers
};

// Ask before making a call that a driver may lack: some hang or crash on it.
bool supports(const Device& device, Feature feature);
void require(const Device& device, Feature feature, const char* call);
// Throws unless every device has the feature.
void require(const Devices& devices, Feature feature, const char* call);

} // namespace rindow::cl
