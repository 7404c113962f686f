#include "zip/library.hpp"

#include "os/libraries.hpp"
#include "support/text.hpp"

#include <stdexcept>

namespace rindow::zip {
namespace {

#if defined(_WIN32)
constexpr const char* systemNames[] = {"zip.dll", "libzip.dll"};
#elif defined(__APPLE__)
constexpr const char* systemNames[] = {"libzip.5.dylib"};
#else
// Up to version 1.7, Debian and Ubuntu give the same library the number 4.
constexpr const char* systemNames[] = {"libzip.so.5", "libzip.so.4"};
#endif

[[noreturn]] void failToOpen()
{
    throw std::runtime_error(
        join({".npz files need libzip 1.6 or later: install libzip4 or libzip5, or name the library "
              "in rindow_opencl.zip_library (",
              os::libraryError(), ")"}));
}

Library opened(const char* path)
{
    void* handle = nullptr;
    for (const char* name : systemNames) {
        handle = handle != nullptr ? handle : os::openLibrary(*path != '\0' ? path : name);
    }
    const auto find = [handle](auto& function, const char* name) {
        void* symbol = handle != nullptr ? os::findSymbol(handle, name) : nullptr;
        if (symbol == nullptr) {
            failToOpen();
        }
        function = reinterpret_cast<std::remove_reference_t<decltype(function)>>(symbol);
    };
    Library found{};
    find(found.createSource, "zip_source_function_create");
    find(found.freeSource, "zip_source_free");
    find(found.offsetForSeek, "zip_source_seek_compute_offset");
    find(found.open, "zip_open_from_source");
    find(found.close, "zip_close");
    find(found.discard, "zip_discard");
    find(found.countEntries, "zip_get_num_entries");
    find(found.statEntry, "zip_stat_index");
    find(found.openEntry, "zip_fopen_index");
    find(found.read, "zip_fread");
    find(found.closeEntry, "zip_fclose");
    find(found.addEntry, "zip_file_add");
    find(found.setCompression, "zip_set_file_compression");
    find(found.setDosTime, "zip_file_set_dostime");
    find(found.errorOfArchive, "zip_get_error");
    find(found.errorOfFile, "zip_file_get_error");
    find(found.describeError, "zip_error_strerror");
    find(found.freeError, "zip_error_fini");
    return found;
}

} // namespace

const Library& library(const char* path)
{
    static const Library found = opened(path);
    return found;
}

} // namespace rindow::zip
