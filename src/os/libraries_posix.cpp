#include "os/libraries.hpp"

#include <dlfcn.h>

namespace rindow::os {

const char* loaderName()
{
#ifdef __APPLE__
    return "/System/Library/Frameworks/OpenCL.framework/OpenCL";
#else
    return "libOpenCL.so.1";
#endif
}

void* openLibrary(const char* path)
{
    return dlopen(path, RTLD_NOW | RTLD_LOCAL);
}

std::string libraryError()
{
    const char* error = dlerror();
    return error != nullptr ? error : "no reason given";
}

void* findSymbol(void* library, const char* name)
{
    return dlsym(library, name);
}

void pinOwnLibrary()
{
    Dl_info self = {};
    if (dladdr(reinterpret_cast<void*>(&pinOwnLibrary), &self) != 0) {
        dlopen(self.dli_fname, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
    }
}

} // namespace rindow::os
