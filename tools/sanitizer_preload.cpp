// Preloaded by `tools/test --sanitize`. A stock PHP opens extensions with RTLD_DEEPBIND, which AddressSanitizer
// refuses because it would bypass its malloc.
#include <dlfcn.h>

extern "C" void* dlopen(const char* file, int mode) noexcept
{
    static const auto next = reinterpret_cast<decltype(&dlopen)>(dlsym(RTLD_NEXT, "dlopen"));
    return next(file, mode & ~RTLD_DEEPBIND);
}
