#include "os/system.hpp"

#include "os/wide_path_windows.hpp"

#include <filesystem>
#include <system_error>

namespace rindow::cl::system {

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

// Windows has no fork, and no signal masks.
void onForkInChild(void (*)()) {}
void skipExitHandlers() {}
SignalsBlocked::SignalsBlocked() = default;
SignalsBlocked::~SignalsBlocked() = default;
SignalHandlersKept::SignalHandlersKept() = default;
SignalHandlersKept::~SignalHandlersKept() = default;

bool runWithStack(size_t bytes, FunctionRef<void()> work)
{
    const auto start = [](void* data) -> DWORD {
        (*static_cast<FunctionRef<void()>*>(data))();
        return 0;
    };
    HANDLE thread = CreateThread(nullptr, bytes, start, &work, STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr);
    if (thread != nullptr) {
        WaitForSingleObject(thread, INFINITE);
        CloseHandle(thread);
    }
    return thread != nullptr;
}

uint64_t processId()
{
    return GetCurrentProcessId();
}

} // namespace rindow::cl::system
