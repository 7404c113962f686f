#include "os/libraries.hpp"

#include "os/imports_posix.hpp"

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

void* globalSymbolsWith(const char* name)
{
    void* global = dlopen(nullptr, RTLD_NOW);
    Dl_info owner = {};
    // Opened once more, since whoever loaded the library may close it.
    const bool isKept =
        dladdr(dlsym(global, name), &owner) != 0 && dlopen(owner.dli_fname, RTLD_LAZY | RTLD_NOLOAD) != nullptr;
    return isKept ? global : nullptr;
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

bool mayReach(void* library, const char* function)
{
    return findSymbol(library, function) != nullptr || mayImport(library, "dlsym");
}

void pinOwnLibrary()
{
    Dl_info self = {};
    if (dladdr(reinterpret_cast<void*>(&pinOwnLibrary), &self) != 0) {
        dlopen(self.dli_fname, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
    }
}

} // namespace rindow::os
