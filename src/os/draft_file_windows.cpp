#include "os/draft_file.hpp"

#include "os/wide_path_windows.hpp"

#include <filesystem>
#include <system_error>

namespace rindow::os {
namespace {

[[noreturn]] void throwLastError()
{
    throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

} // namespace

const char* const DraftFile::separators = "/\\";

std::optional<std::string> DraftFile::targetFor(std::string path)
{
    std::error_code error;
    const std::filesystem::path target = std::filesystem::weakly_canonical(widePath(path), error);
    if (error) {
        return std::nullopt;
    }
    const std::filesystem::file_status status = std::filesystem::status(target, error);
    const bool isWritable =
        std::filesystem::is_regular_file(status) && (GetFileAttributesW(target.c_str()) & FILE_ATTRIBUTE_READONLY) == 0;
    const bool isNew = status.type() == std::filesystem::file_type::not_found;
    return isWritable || isNew ? std::optional(target.u8string()) : std::nullopt;
}

DraftFile::DraftFile(std::string path, std::string target) : path_(std::move(path)), target_(std::move(target))
{
    HANDLE file =
        CreateFileW(widePath(path_).c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        throwLastError();
    }
    CloseHandle(file);
}

DraftFile::~DraftFile()
{
    if (!isInPlace_) {
        DeleteFileW(widePath(path_).c_str());
    }
}

void DraftFile::replaceTarget()
{
    const std::wstring draft = widePath(path_);
    const std::wstring target = widePath(target_);
    // ReplaceFileW() keeps the permissions of the old file, but needs there to be one.
    if (!ReplaceFileW(target.c_str(), draft.c_str(), nullptr, REPLACEFILE_IGNORE_MERGE_ERRORS, nullptr, nullptr) &&
        !MoveFileExW(draft.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
        throwLastError();
    }
    isInPlace_ = true;
}

} // namespace rindow::os
