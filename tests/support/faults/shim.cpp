// Stands in front of the real OpenCL loader, logs every call, and fails the ones it is told to.
//
// ENTRY_POINTS   a macro given to the compiler: X(clFoo) X(clBar) ...
// SHIM_LOG       a file that gets one line a call: its name, "fault" or "real", and the references taken and dropped
// SHIM_FAULT     "serial pattern first last code": counting from this value's first use, the first-th to last-th calls
//                whose names match the shell pattern fail with code
// SHIM_RUNNING   while it is set, every event seems to be running
// SHIM_PLATFORM  the name that every platform seems to have
// SHIM_VERSION   the version that every platform and device seems to have
// SHIM_BOARD     the board name that every device seems to have, as on AMD's driver
// SHIM_TWICE     while it is set, the first platform is listed twice, and no other
#define CL_TARGET_OPENCL_VERSION 300
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#include <CL/cl_ext.h>

#include <dlfcn.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <type_traits>

namespace {

bool startsWith(const char* text, const char* prefix)
{
    return std::strncmp(text, prefix, std::strlen(prefix)) == 0;
}

// Driver threads must not read the environment while PHP changes it. PHP waits for the thread that builds a program.
const char* setting(const char* name, const char* call = "")
{
    return gettid() == getpid() || std::strstr(call, "Program") != nullptr ? std::getenv(name) : nullptr;
}

cl_int plannedFault(const char* name)
{
    static long lastSerial = -1;
    static long count = 0;
    const char* plan = setting("SHIM_FAULT", name);
    long serial = 0;
    long first = 0;
    long last = 0;
    char pattern[64];
    cl_int code = CL_SUCCESS;
    // NOLINTNEXTLINE(cert-err34-c): the tests write these small numbers themselves
    if (plan == nullptr || std::sscanf(plan, "%ld %63s %ld %ld %d", &serial, pattern, &first, &last, &code) != 5 ||
        fnmatch(pattern, name, 0) != 0) {
        return CL_SUCCESS;
    }
    count = serial == lastSerial ? count + 1 : 1;
    lastSerial = serial;
    return count >= first && count <= last ? code : CL_SUCCESS;
}

void record(const char* name, cl_int fault, long references)
{
    static const int log = open(std::getenv("SHIM_LOG"), O_WRONLY | O_APPEND | O_CLOEXEC);
    dprintf(log, "%s %s %ld\n", name, fault == CL_SUCCESS ? "real" : "fault", references);
}

void* realEntryPoint(const char* name)
{
    static void* const loader = dlopen("libOpenCL.so.1", RTLD_NOW);
    return dlsym(loader, name);
}

/** The references that a successful call hands out through one of its parameters. */
template <class T>
long handedOut(T /*other*/)
{
    return 0;
}

long handedOut(cl_event* event)
{
    return event != nullptr ? 1 : 0;
}

template <class... Args>
long referencesOf(const char* name, Args... args)
{
    return startsWith(name, "clRetain") ? 1 : startsWith(name, "clRelease") ? -1 : (handedOut(args) + ... + 0);
}

// clCreateSubDevices
long referencesOf(const char* /*name*/, cl_device_id /*parent*/, const cl_device_partition_property* /*how*/,
                  cl_uint count, cl_device_id* /*devices*/, cl_uint* /*available*/)
{
    return count;
}

template <class T>
void report(cl_int /*fault*/, T /*other*/)
{
}

void report(cl_int fault, cl_int* status)
{
    if (fault != CL_SUCCESS && status != nullptr) {
        *status = fault;
    }
}

template <class... Args>
void disguise(Args... /*other*/)
{
}

void disguise(cl_event /*event*/, cl_event_info query, size_t /*size*/, void* answer, size_t* /*written*/)
{
    if (query == CL_EVENT_COMMAND_EXECUTION_STATUS && answer != nullptr && setting("SHIM_RUNNING") != nullptr) {
        *static_cast<cl_int*>(answer) = CL_RUNNING;
    }
}

// Whether the call was answered in the driver's place.
template <class... Args>
bool pretend(Args... /*other*/)
{
    return false;
}

bool pretendText(const char* text, size_t size, void* answer, size_t* written)
{
    if (text != nullptr && answer != nullptr) {
        std::strncpy(static_cast<char*>(answer), text, size);
    }
    if (text != nullptr && written != nullptr) {
        *written = std::strlen(text) + 1;
    }
    return text != nullptr;
}

bool pretend(cl_platform_id /*platform*/, cl_platform_info query, size_t size, void* answer, size_t* written)
{
    return (query == CL_PLATFORM_NAME && pretendText(setting("SHIM_PLATFORM"), size, answer, written)) ||
           (query == CL_PLATFORM_VERSION && pretendText(setting("SHIM_VERSION"), size, answer, written));
}

bool pretend(cl_device_id /*device*/, cl_device_info query, size_t size, void* answer, size_t* written)
{
    const char* board = setting("SHIM_BOARD");
    const char* extensions = board != nullptr ? "cl_amd_device_attribute_query" : nullptr;
    return (query == CL_DEVICE_BOARD_NAME_AMD && pretendText(board, size, answer, written)) ||
           (query == CL_DEVICE_EXTENSIONS && pretendText(extensions, size, answer, written)) ||
           (query == CL_DEVICE_VERSION && pretendText(setting("SHIM_VERSION"), size, answer, written));
}

// clGetPlatformIDs
bool pretend(cl_uint room, cl_platform_id* platforms, cl_uint* count)
{
    if (setting("SHIM_TWICE") == nullptr) {
        return false;
    }
    const auto list = reinterpret_cast<decltype(&clGetPlatformIDs)>(realEntryPoint("clGetPlatformIDs"));
    for (cl_uint index = 0; index < room; ++index) {
        list(1, platforms + index, nullptr);
    }
    if (count != nullptr) {
        *count = 2;
    }
    return true;
}

template <const char* Name, class Result, class... Args>
Result intercept(Args... args)
{
    static const auto real = reinterpret_cast<Result (*)(Args...)>(realEntryPoint(Name));
    const cl_int fault = plannedFault(Name);
    if constexpr (std::is_void_v<Result>) {
        real(args...); // clSVMFree has no way to fail
        record(Name, fault, -1);
    } else if constexpr (std::is_same_v<Result, cl_int>) {
        // Nobody can repeat a failed release, so it takes effect all the same.
        const bool passesOn = fault == CL_SUCCESS || startsWith(Name, "clRelease");
        const cl_int status = !passesOn ? fault : pretend(args...) ? CL_SUCCESS : real(args...);
        disguise(args...);
        record(Name, fault, status == CL_SUCCESS ? referencesOf(Name, args...) : 0);
        return fault == CL_SUCCESS ? status : fault;
    } else {
        const Result result = fault == CL_SUCCESS ? real(args...) : nullptr;
        (report(fault, args), ...);
        record(Name, fault, result == nullptr ? 0 : startsWith(Name, "clEnqueueMap") ? referencesOf(Name, args...) : 1);
        return result;
    }
}

template <const char* Name, class Result, class... Args>
constexpr auto interceptorFor(Result (* /*declaration*/)(Args...))
{
    return &intercept<Name, Result, Args...>;
}

} // namespace

// An indirect function exports the template under the entry point's name, with the type from the Khronos header.
#define X(name)                                                                                                        \
    constexpr char name##Name[] = #name;                                                                               \
    extern "C" decltype(&name) name##Resolver()                                                                        \
    {                                                                                                                  \
        return interceptorFor<name##Name>(decltype (&name)(nullptr));                                                  \
    }                                                                                                                  \
    extern "C" decltype(name) name __attribute__((ifunc(#name "Resolver")));
#ifndef ENTRY_POINTS // so that the file also compiles alone, for the linter
// clang-format off
#define ENTRY_POINTS X(clFinish) X(clCreateBuffer) X(clGetEventInfo) X(clGetPlatformInfo) X(clCreateSubDevices) \
    X(clEnqueueMarker) X(clGetDeviceInfo) X(clGetPlatformIDs)
// clang-format on
#endif
ENTRY_POINTS
