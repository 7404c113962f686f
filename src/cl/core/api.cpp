#include "cl/core/api.hpp"

#include "cl/core/settings.hpp"
#include "os/libraries.hpp"
#include "os/process.hpp"

#include <atomic>
#include <mutex>

namespace rindow::cl {

Api api;

namespace {

std::atomic<bool> loaderOpen{false};
bool forked = false;

// With every pointer null, the check that each call makes anyway also stops a child.
void forgetDrivers()
{
    forked = true;
    api = Api();
}

void* openLoaderLibrary()
{
    const std::string& chosen = processSettings.openclLibrary;
    // Tools such as Oclgrind preload an OpenCL of their own, which every other library of the process then calls.
    if (void* preloaded = chosen.empty() ? os::globalSymbolsWith("clGetPlatformIDs") : nullptr) {
        return preloaded;
    }
    void* library = os::openLibrary(chosen.empty() ? os::loaderName() : chosen.c_str());
    if (library == nullptr) {
        fail("clGetPlatformIDs", CL_PLATFORM_NOT_FOUND_KHR,
             {"the OpenCL loader could not be opened (", os::libraryError(),
              "); install ocl-icd-libopencl1 and a driver: your GPU vendor's, or pocl-opencl-icd for the CPU"});
    }
    return library;
}

} // namespace

void openLoader()
{
    if (loaderOpen) {
        return;
    }
    static std::mutex opening;
    const std::lock_guard<std::mutex> lock(opening);
    if (loaderOpen) {
        return;
    }
    void* library = openLoaderLibrary();
#define RINDOW_OPENCL_FIND(function)                                                                                   \
    api.function.pointer = reinterpret_cast<decltype(api.function.pointer)>(os::findSymbol(library, #function));
    RINDOW_OPENCL_FUNCTIONS(RINDOW_OPENCL_FIND)
    RINDOW_OPENCL_1_2_FUNCTIONS(RINDOW_OPENCL_FIND)
#undef RINDOW_OPENCL_FIND
    os::pinOwnLibrary();
    os::onForkInChild(forgetDrivers);
    loaderOpen = true;
}

bool isLoaderOpen()
{
    return loaderOpen;
}

bool isForkedChild()
{
    return forked;
}

void failUnavailable(const char* call)
{
    if (forked) {
        fail(call, CL_INVALID_OPERATION,
             {"OpenCL cannot be used in a child that was forked after its first use; fork first, or start a new "
              "process"});
    }
    fail(call, CL_INVALID_OPERATION, {"the OpenCL loader lacks this function; install a newer ocl-icd-libopencl1"});
}

} // namespace rindow::cl
