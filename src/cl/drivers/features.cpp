#include "cl/drivers/features.hpp"

#include "cl/core/query.hpp"
#include "cl/drivers/workarounds.hpp"

namespace rindow::cl {
namespace {

const char* featureName(Feature feature)
{
    constexpr const char* names[] = {"sub-buffers",
                                     "images",
                                     "1D images and image arrays",
                                     "2D images over buffers",
                                     "images over sub-buffers",
                                     "a 1D image over a buffer as a kernel's only memory object",
                                     "profiling",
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
                                     "synchronized timers"};
    return names[static_cast<size_t>(feature)];
}

} // namespace

bool supports(const Device& device, Feature feature)
{
    cl_device_id id = device.id;
    const int version = device.version;
    const auto nonZero = [id](cl_device_info parameter) {
        return queryValue<cl_uint>(api.clGetDeviceInfo, id, parameter) != 0;
    };
    const auto hasBits = [id](cl_device_info parameter, cl_bitfield bits) {
        return (queryValue<cl_bitfield>(api.clGetDeviceInfo, id, parameter) & bits) != 0;
    };
    // OpenCL 3.0 made optional what 2.x required.
    const bool optional = version >= 300;
    switch (feature) {
    case Feature::SubBuffers:
        return !device.needs(Workaround::NoSubBuffers);
    case Feature::Images:
        return nonZero(CL_DEVICE_IMAGE_SUPPORT);
    case Feature::RowAndArrayImages:
        return !device.needs(Workaround::OnlyPlainImages);
    case Feature::ImagesFromBuffers:
        return version >= 200 && nonZero(CL_DEVICE_IMAGE_PITCH_ALIGNMENT);
    case Feature::ImagesFromSubBuffers:
        return !device.needs(Workaround::NoImagesOverSubBuffers);
    case Feature::LoneBufferImage:
        return !device.needs(Workaround::NoLoneBufferImage);
    case Feature::Profiling:
        return !device.needs(Workaround::NoProfiling);
    case Feature::SubDevices:
        return version >= 120 && queryValue<cl_uint>(api.clGetDeviceInfo, id, CL_DEVICE_PARTITION_MAX_SUB_DEVICES) > 1;
    case Feature::Svm:
        return version >= 200 && hasBits(CL_DEVICE_SVM_CAPABILITIES, CL_DEVICE_SVM_COARSE_GRAIN_BUFFER);
    case Feature::SvmFineGrain:
        return version >= 200 && hasBits(CL_DEVICE_SVM_CAPABILITIES, CL_DEVICE_SVM_FINE_GRAIN_BUFFER);
    case Feature::SvmMigration:
        return version >= 210 && supports(device, Feature::Svm);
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
        return version >= 220 && supports(device, Feature::SpirV);
    case Feature::SubGroups:
        return version >= 210 && nonZero(CL_DEVICE_MAX_NUM_SUB_GROUPS);
    case Feature::Timers:
        return version >= 210 &&
               queryValue<cl_ulong>(api.clGetPlatformInfo, device.platform, CL_PLATFORM_HOST_TIMER_RESOLUTION) != 0;
    }
    return false;
}

void require(const Device& device, Feature feature, const char* call)
{
    if (!supports(device, feature)) {
        fail(call, CL_INVALID_OPERATION, {"the device \"", device.name, "\" does not support ", featureName(feature)});
    }
}

void require(const Devices& devices, Feature feature, const char* call)
{
    for (const DevicePtr& device : devices) {
        require(*device, feature, call);
    }
}

} // namespace rindow::cl
