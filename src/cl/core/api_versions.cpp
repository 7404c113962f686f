#include "cl/core/api.hpp"

#include <algorithm>
#include <mutex>
#include <vector>

namespace rindow::cl {
namespace {

std::mutex oldPlatformsMutex;
std::vector<cl_platform_id> oldPlatforms;

template <class Parent, class Getter, class Child>
Parent parentOf(const Getter& getter, Child child, cl_uint query)
{
    // A context answers with all its devices.
    constexpr size_t width = sizeof(void*);
    size_t bytes = width;
    getter.attempt(child, query, size_t{0}, nullptr, &bytes);
    std::vector<Parent> parents(std::max<size_t>(bytes / width, 1));
    getter.attempt(child, query, parents.size() * width, parents.data(), nullptr);
    return parents.front();
}

} // namespace

void noteOldPlatform(cl_platform_id platform)
{
    if (!isOfOldPlatform(platform)) {
        const std::lock_guard<std::mutex> lock(oldPlatformsMutex);
        oldPlatforms.push_back(platform);
        hasOldPlatforms = true;
    }
}

bool isOfOldPlatform(cl_platform_id platform) noexcept
{
    const std::lock_guard<std::mutex> lock(oldPlatformsMutex);
    return std::count(oldPlatforms.begin(), oldPlatforms.end(), platform) != 0;
}

bool isOfOldPlatform(cl_context context) noexcept
{
    auto* device = parentOf<cl_device_id>(api.clGetContextInfo, context, CL_CONTEXT_DEVICES);
    return isOfOldPlatform(parentOf<cl_platform_id>(api.clGetDeviceInfo, device, CL_DEVICE_PLATFORM));
}

bool isOfOldPlatform(cl_command_queue queue) noexcept
{
    return isOfOldPlatform(parentOf<cl_context>(api.clGetCommandQueueInfo, queue, CL_QUEUE_CONTEXT));
}

bool isOfOldPlatform(cl_program program) noexcept
{
    return isOfOldPlatform(parentOf<cl_context>(api.clGetProgramInfo, program, CL_PROGRAM_CONTEXT));
}

bool isOfOldPlatform(cl_kernel kernel) noexcept
{
    return isOfOldPlatform(parentOf<cl_context>(api.clGetKernelInfo, kernel, CL_KERNEL_CONTEXT));
}

void failOnOldPlatform(const char* call)
{
    fail(call, CL_INVALID_OPERATION,
         {"this needs OpenCL 1.2, and the device's driver has only 1.1; install a newer one"});
}

} // namespace rindow::cl
