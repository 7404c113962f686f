#pragma once

#include "cl/core/error.hpp"

#include <atomic>

// Every OpenCL function that the extension calls. Those of 2.0 and later, and sub-devices, are behind a Feature.
#define RINDOW_OPENCL_FUNCTIONS(X)                                                                                     \
    X(clGetPlatformIDs)                                                                                                \
    X(clGetPlatformInfo)                                                                                               \
    X(clGetDeviceIDs)                                                                                                  \
    X(clGetDeviceInfo)                                                                                                 \
    X(clCreateSubDevices)                                                                                              \
    X(clReleaseDevice)                                                                                                 \
    X(clGetDeviceAndHostTimer)                                                                                         \
    X(clCreateContext)                                                                                                 \
    X(clReleaseContext)                                                                                                \
    X(clGetContextInfo)                                                                                                \
    X(clCreateCommandQueue)                                                                                            \
    X(clCreateCommandQueueWithProperties)                                                                              \
    X(clReleaseCommandQueue)                                                                                           \
    X(clGetCommandQueueInfo)                                                                                           \
    X(clSetDefaultDeviceCommandQueue)                                                                                  \
    X(clFlush)                                                                                                         \
    X(clFinish)                                                                                                        \
    X(clCreateBuffer)                                                                                                  \
    X(clCreateSubBuffer)                                                                                               \
    X(clCreatePipe)                                                                                                    \
    X(clReleaseMemObject)                                                                                              \
    X(clGetMemObjectInfo)                                                                                              \
    X(clGetImageInfo)                                                                                                  \
    X(clGetPipeInfo)                                                                                                   \
    X(clGetSupportedImageFormats)                                                                                      \
    X(clSVMAlloc)                                                                                                      \
    X(clSVMFree)                                                                                                       \
    X(clCreateSampler)                                                                                                 \
    X(clReleaseSampler)                                                                                                \
    X(clGetSamplerInfo)                                                                                                \
    X(clCreateProgramWithSource)                                                                                       \
    X(clCreateProgramWithBinary)                                                                                       \
    X(clCreateProgramWithIL)                                                                                           \
    X(clSetProgramSpecializationConstant)                                                                              \
    X(clReleaseProgram)                                                                                                \
    X(clBuildProgram)                                                                                                  \
    X(clGetProgramInfo)                                                                                                \
    X(clGetProgramBuildInfo)                                                                                           \
    X(clCreateKernel)                                                                                                  \
    X(clReleaseKernel)                                                                                                 \
    X(clSetKernelArg)                                                                                                  \
    X(clSetKernelArgSVMPointer)                                                                                        \
    X(clSetKernelExecInfo)                                                                                             \
    X(clGetKernelInfo)                                                                                                 \
    X(clGetKernelWorkGroupInfo)                                                                                        \
    X(clGetKernelSubGroupInfo)                                                                                         \
    X(clCreateUserEvent)                                                                                               \
    X(clSetUserEventStatus)                                                                                            \
    X(clRetainEvent)                                                                                                   \
    X(clReleaseEvent)                                                                                                  \
    X(clWaitForEvents)                                                                                                 \
    X(clGetEventInfo)                                                                                                  \
    X(clGetEventProfilingInfo)                                                                                         \
    X(clSetEventCallback)                                                                                              \
    X(clEnqueueReadBuffer)                                                                                             \
    X(clEnqueueWriteBuffer)                                                                                            \
    X(clEnqueueReadBufferRect)                                                                                         \
    X(clEnqueueWriteBufferRect)                                                                                        \
    X(clEnqueueCopyBuffer)                                                                                             \
    X(clEnqueueCopyBufferRect)                                                                                         \
    X(clEnqueueReadImage)                                                                                              \
    X(clEnqueueWriteImage)                                                                                             \
    X(clEnqueueCopyImage)                                                                                              \
    X(clEnqueueCopyImageToBuffer)                                                                                      \
    X(clEnqueueCopyBufferToImage)                                                                                      \
    X(clEnqueueMapBuffer)                                                                                              \
    X(clEnqueueMapImage)                                                                                               \
    X(clEnqueueUnmapMemObject)                                                                                         \
    X(clEnqueueNDRangeKernel)                                                                                          \
    X(clEnqueueSVMMemcpy)                                                                                              \
    X(clEnqueueSVMMemFill)                                                                                             \
    X(clEnqueueSVMMap)                                                                                                 \
    X(clEnqueueSVMUnmap)                                                                                               \
    X(clEnqueueSVMMigrateMem)

// Those of OpenCL 1.2, which refuse the objects of an older platform: the loader would jump to a null pointer.
#define RINDOW_OPENCL_1_2_FUNCTIONS(X)                                                                                 \
    X(clUnloadPlatformCompiler)                                                                                        \
    X(clCreateImage)                                                                                                   \
    X(clCreateProgramWithBuiltInKernels)                                                                               \
    X(clCompileProgram)                                                                                                \
    X(clLinkProgram)                                                                                                   \
    X(clGetKernelArgInfo)                                                                                              \
    X(clEnqueueFillBuffer)                                                                                             \
    X(clEnqueueFillImage)                                                                                              \
    X(clEnqueueMigrateMemObjects)                                                                                      \
    X(clEnqueueMarkerWithWaitList)                                                                                     \
    X(clEnqueueBarrierWithWaitList)

namespace rindow::cl {

[[noreturn]] void failUnavailable(const char* call);
[[noreturn]] void failOnOldPlatform(const char* call);

inline std::atomic<bool> hasOldPlatforms{false};
void noteOldPlatform(cl_platform_id platform);
bool isOfOldPlatform(cl_platform_id platform) noexcept;
bool isOfOldPlatform(cl_context context) noexcept;
bool isOfOldPlatform(cl_command_queue queue) noexcept;
bool isOfOldPlatform(cl_program program) noexcept;
bool isOfOldPlatform(cl_kernel kernel) noexcept;

// An entry point of the loader. Its pointer is null if the loader lacks it, and in a forked child.
template <class Signature, bool needs12 = false>
struct Function {
    const char* name;
    Signature* pointer = nullptr;

    template <class Subject, class... Others>
    bool isTooNewFor([[maybe_unused]] Subject subject, Others... /*others*/) const noexcept
    {
        if constexpr (needs12) {
            return hasOldPlatforms.load(std::memory_order_relaxed) && isOfOldPlatform(subject);
        }
        return false;
    }

    template <class... Arguments>
    auto unchecked(Arguments... arguments) const
    {
        if (pointer == nullptr) {
            failUnavailable(name);
        }
        if (isTooNewFor(arguments...)) {
            failOnOldPlatform(name);
        }
        return pointer(arguments...);
    }

    template <class... Arguments>
    void operator()(Arguments... arguments) const
    {
        check(unchecked(arguments...));
    }

    // For the functions that return an object and report through their last parameter.
    template <class... Arguments>
    auto create(Arguments... arguments) const
    {
        cl_int status = CL_SUCCESS;
        auto created = unchecked(arguments..., &status);
        check(status);
        return created;
    }

    // For clean-up and hints, where a failure must not throw.
    template <class... Arguments>
    cl_int attempt(Arguments... arguments) const noexcept
    {
        return pointer != nullptr && !isTooNewFor(arguments...) ? pointer(arguments...) : CL_INVALID_OPERATION;
    }

    void check(cl_int status) const
    {
        if (status != CL_SUCCESS) {
            fail(name, status);
        }
    }
};

struct Api {
#define RINDOW_OPENCL_DECLARE(function) Function<decltype(::function)> function{#function};
    RINDOW_OPENCL_FUNCTIONS(RINDOW_OPENCL_DECLARE)
#undef RINDOW_OPENCL_DECLARE
#define RINDOW_OPENCL_DECLARE(function) Function<decltype(::function), true> function{#function};
    RINDOW_OPENCL_1_2_FUNCTIONS(RINDOW_OPENCL_DECLARE)
#undef RINDOW_OPENCL_DECLARE
};

extern Api api;

// Fills `api` at first use. The loader is never closed: its drivers keep threads running.
void openLoader();
bool isLoaderOpen();

// Whether this process was forked after the loader was opened, and so has drivers without their threads.
bool isForkedChild();

} // namespace rindow::cl
