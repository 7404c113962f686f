// Stands in front of the real OpenCL loader, and makes its device a GPU with the least that OpenCL promises. What a
// call does not keep to fails, as it would there. All other calls are found in the loader, which this is linked to.
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>

#include <dlfcn.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string_view>
#include <utility>

namespace {

constexpr size_t deviceGroup = 256;
constexpr size_t kernelGroup = 64;
constexpr cl_ulong bufferBytes = 2 << 20;
// Of eight bytes each.
constexpr cl_uint parameters = 128;
constexpr size_t constantVariables = 8;

// A launch that goes on where the last has ended differs from it only in its first group.
size_t argumentsSinceLaunch = 0;
cl_kernel lastLaunched = nullptr;
bool hasSeenSplit = false;

template <class Function>
Function* real(Function* /*ours*/, const char* name)
{
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

template <class Value>
void replace(bool isAsked, void* answer, Value value)
{
    if (isAsked && answer != nullptr) {
        *static_cast<Value*>(answer) = value;
    }
}

template <class Handle>
Handle failed(cl_int* status, cl_int code)
{
    replace(true, status, code);
    return nullptr;
}

} // namespace

#define REAL(name) real(name, #name)

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
cl_int clGetDeviceInfo(cl_device_id device, cl_device_info query, size_t size, void* answer, size_t* written)
{
    const cl_int status = REAL(clGetDeviceInfo)(device, query, size, answer, written);
    replace<cl_device_type>(query == CL_DEVICE_TYPE, answer, CL_DEVICE_TYPE_GPU);
    replace<cl_uint>(query == CL_DEVICE_MAX_COMPUTE_UNITS, answer, 1);
    replace(query == CL_DEVICE_MAX_WORK_GROUP_SIZE, answer, deviceGroup);
    replace(query == CL_DEVICE_MAX_MEM_ALLOC_SIZE, answer, bufferBytes);
    if (query == CL_DEVICE_EXTENSIONS && answer != nullptr && std::getenv("WITHOUT_FLOAT64") != nullptr) {
        if (char* name = std::strstr(static_cast<char*>(answer), "cl_khr_fp64")) {
            *name = '_';
        }
    }
    return status;
}

cl_int clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device, cl_kernel_work_group_info query, size_t size,
                                void* answer, size_t* written)
{
    const cl_int status = REAL(clGetKernelWorkGroupInfo)(kernel, device, query, size, answer, written);
    replace(query == CL_KERNEL_WORK_GROUP_SIZE, answer, kernelGroup);
    return status;
}

cl_mem clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void* host, cl_int* status)
{
    return size > bufferBytes ? failed<cl_mem>(status, CL_INVALID_BUFFER_SIZE)
                              : REAL(clCreateBuffer)(context, flags, size, host, status);
}

cl_program clCreateProgramWithSource(cl_context context, cl_uint count, const char** texts, const size_t* lengths,
                                     cl_int* status)
{
    const std::string_view text = lengths != nullptr ? std::string_view(*texts, *lengths) : *texts;
    size_t variables = 0;
    for (size_t at = 0; (at = text.find("\nconstant ", at)) != std::string_view::npos; ++at) {
        ++variables;
    }
    return variables > constantVariables ? failed<cl_program>(status, CL_OUT_OF_RESOURCES)
                                         : REAL(clCreateProgramWithSource)(context, count, texts, lengths, status);
}

cl_int clSetKernelArg(cl_kernel kernel, cl_uint index, size_t size, const void* value)
{
    // A later part of a launch differs only in its first group, which is a uint.
    argumentsSinceLaunch += size == sizeof(cl_uint) ? 1 : 2;
    return index >= parameters ? CL_OUT_OF_RESOURCES : REAL(clSetKernelArg)(kernel, index, size, value);
}

cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t* offset,
                              const size_t* global, const size_t* local, cl_uint waitCount, const cl_event* waits,
                              cl_event* event)
{
    const bool goesOn = std::exchange(lastLaunched, kernel) == kernel && argumentsSinceLaunch == 1;
    argumentsSinceLaunch = 0;
    if (goesOn && !std::exchange(hasSeenSplit, true)) {
        std::fputs("a launch is split\n", stderr);
    }
    return local != nullptr && *local > kernelGroup
               ? CL_INVALID_WORK_GROUP_SIZE
               : REAL(clEnqueueNDRangeKernel)(queue, kernel, dimensions, offset, global, local, waitCount, waits,
                                              event);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
