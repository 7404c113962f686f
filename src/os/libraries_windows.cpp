#include "os/libraries.hpp"

#include "os/wide_path_windows.hpp"

#include <algorithm>
#include <filesystem>
#include <sstream>
#include <system_error>

namespace rindow::os {

const char* loaderName()
{
    return "OpenCL.dll";
}

// A bare name is looked for beside php.exe, in System32 and then on PATH, never in the current folder.
void* openLibrary(const char* path)
{
    const auto load = [](const std::filesystem::path& file) {
        const DWORD beside = file.is_absolute() ? LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR : 0;
        return LoadLibraryExW(file.c_str(), nullptr, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS | beside);
    };
    const std::filesystem::path file = widePath(path);
    HMODULE library = load(file);
    const wchar_t* variable = _wgetenv(L"PATH");
    std::wistringstream folders(variable != nullptr && !file.has_parent_path() ? variable : L"");
    for (std::wstring folder; library == nullptr && std::getline(folders, folder, L';');) {
        folder.erase(std::remove(folder.begin(), folder.end(), L'"'), folder.end());
        if (std::filesystem::path(folder).is_absolute()) {
            library = load((folder / file).make_preferred());
        }
    }
    return library;
}

void* globalSymbolsWith(const char* /*name*/)
{
    return nullptr;
}

std::string libraryError()
{
    return std::system_category().message(static_cast<int>(GetLastError()));
}

void* findSymbol(void* library, const char* name)
{
    return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(library), name));
}

bool mayReach(void* /*library*/, const char* /*function*/)
{
    return true;
}

void pinOwnLibrary()
{
    HMODULE self = nullptr;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN,
                       reinterpret_cast<const wchar_t*>(&pinOwnLibrary), &self);
}

} // namespace rindow::os
