#pragma once

#include "cl/exec/queue.hpp"

// VkFFT's header, with its calls of OpenCL turned into ours, since nothing links against the loader.
namespace rindow::vkfft {

// The queue of the transform that is being launched.
inline thread_local cl::Queue* launchingQueue = nullptr;

// Like every command, its launches go through Queue::submit().
inline cl_int submitKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t* offset,
                           const size_t* global, const size_t* local, cl_uint /*waitCount*/, const cl_event* /*waits*/,
                           cl_event* /*event*/)
{
    const auto& call = cl::api.clEnqueueNDRangeKernel;
    if (launchingQueue == nullptr || launchingQueue->handle() != queue) {
        return call.attempt(queue, kernel, dimensions, offset, global, local, 0U, nullptr, nullptr);
    }
    launchingQueue->submit({call.name, {}, false, false, cl::Ordering::None, "VkFFT"},
                           [&](cl_uint waitCount, const cl_event* waits, cl_event* event) {
                               call(queue, kernel, dimensions, offset, global, local, waitCount, waits, event);
                           });
    return CL_SUCCESS;
}

// It sizes its kernels to the limits of the device. Those of a CPU are far beyond any that it was written for.
inline cl_int askDevice(cl_device_id device, cl_device_info name, size_t size, void* value, size_t* written)
{
    constexpr cl_ulong maxLocalBytes = 64 << 10U;
    constexpr size_t maxItems = 1024;
    const cl_int status = cl::api.clGetDeviceInfo.attempt(device, name, size, value, written);
    if (status == CL_SUCCESS && name == CL_DEVICE_LOCAL_MEM_SIZE) {
        *static_cast<cl_ulong*>(value) = std::min(*static_cast<cl_ulong*>(value), maxLocalBytes);
    } else if (status == CL_SUCCESS && name == CL_DEVICE_MAX_WORK_GROUP_SIZE) {
        *static_cast<size_t*>(value) = std::min(*static_cast<size_t*>(value), maxItems);
    }
    return status;
}

// Version 1.2 switches the locale of the whole process, and restores it from a string that is gone by then.
inline char* keepLocale(int /*category*/, const char* /*name*/)
{
    return nullptr;
}

} // namespace rindow::vkfft

#include <clocale>
#include <cmath>

// NOLINTBEGIN(readability-identifier-naming): these are OpenCL's names
#define clEnqueueNDRangeKernel rindow::vkfft::submitKernel
#define clGetDeviceInfo rindow::vkfft::askDevice
#define setlocale rindow::vkfft::keepLocale
#define clBuildProgram rindow::cl::api.clBuildProgram.pointer
#define clCreateBuffer rindow::cl::api.clCreateBuffer.pointer
#define clCreateCommandQueue rindow::cl::api.clCreateCommandQueue.pointer
#define clCreateKernel rindow::cl::api.clCreateKernel.pointer
#define clCreateProgramWithBinary rindow::cl::api.clCreateProgramWithBinary.pointer
#define clCreateProgramWithSource rindow::cl::api.clCreateProgramWithSource.pointer
#define clEnqueueReadBuffer rindow::cl::api.clEnqueueReadBuffer.pointer
#define clEnqueueWriteBuffer rindow::cl::api.clEnqueueWriteBuffer.pointer
#define clFinish rindow::cl::api.clFinish.pointer
#define clGetProgramBuildInfo rindow::cl::api.clGetProgramBuildInfo.pointer
#define clGetProgramInfo rindow::cl::api.clGetProgramInfo.pointer
#define clReleaseCommandQueue rindow::cl::api.clReleaseCommandQueue.pointer
#define clReleaseKernel rindow::cl::api.clReleaseKernel.pointer
#define clReleaseMemObject rindow::cl::api.clReleaseMemObject.pointer
#define clReleaseProgram rindow::cl::api.clReleaseProgram.pointer
#define clSetKernelArg rindow::cl::api.clSetKernelArg.pointer
// NOLINTEND(readability-identifier-naming)

// Optimising its 30,000 lines would take minutes, and they only write text.
#ifdef __clang__
#pragma clang optimize off
#else
#pragma GCC push_options
#pragma GCC optimize("O0")
#endif
#define VKFFT_BACKEND 3
#include <vkFFT.h>
#ifdef __clang__
#pragma clang optimize on
#else
#pragma GCC pop_options
#endif

#undef clReleaseMemObject
