#include "os/libraries.hpp"

#include "os/wide_path_windows.hpp"

#include <filesystem>
#include <system_error>

namespace rindow::os {

const char* loaderName()
{
    return "OpenCL.dll";
}

// A bare name is looked for beside php.exe and in System32, never in the current folder.
void* openLibrary(const char* path)
{
    const std::filesystem::path file = widePath(path);
    const DWORD beside = file.is_absolute() ? LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR : 0;
    return LoadLibraryExW(file.c_str(), nullptr, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS | beside);
}

std::string libraryError()
{
    return std::system_category().message(static_cast<int>(GetLastError()));
}

void* findSymbol(void* library, const char* name)
{
    return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(library), name));
}

void pinOwnLibrary()
{
    HMODULE self = nullptr;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN,
                       reinterpret_cast<const wchar_t*>(&pinOwnLibrary), &self);
}

} // namespace rindow::os
