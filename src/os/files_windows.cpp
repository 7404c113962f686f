#include "os/files.hpp"

#include "os/process.hpp"
#include "os/wide_path_windows.hpp"

#include <aclapi.h>
#include <atomic>
#include <memory>
#include <sddl.h>
#include <utility>

namespace rindow::os {
namespace {

std::string narrow(const wchar_t* wide)
{
    const int length = lstrlenW(wide);
    std::string text(3 * static_cast<size_t>(length), '\0');
    text.resize(WideCharToMultiByte(CP_UTF8, 0, wide, length, text.data(), 3 * length, nullptr, nullptr));
    return text;
}

uint64_t join(DWORD high, DWORD low)
{
    return (static_cast<uint64_t>(high) << 32) | low;
}

using LocalAllocation = std::unique_ptr<void, decltype(&LocalFree)>;

class File {
public:
    File(const std::string& path, DWORD access, DWORD disposition, DWORD flags = FILE_ATTRIBUTE_NORMAL)
        : handle_(CreateFileW(widePath(path).c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, disposition,
                              flags, nullptr))
    {
    }
    ~File()
    {
        if (isOpen()) {
            CloseHandle(handle_);
        }
    }
    File(const File&) = delete;
    File& operator=(const File&) = delete;

    bool isOpen() const { return handle_ != INVALID_HANDLE_VALUE; }
    HANDLE handle() const { return handle_; }
    HANDLE release() { return std::exchange(handle_, INVALID_HANDLE_VALUE); }
    bool status(BY_HANDLE_FILE_INFORMATION& status) const
    {
        return isOpen() && GetFileInformationByHandle(handle_, &status);
    }

    bool writeAt(uint64_t offset, std::string_view bytes) const
    {
        OVERLAPPED position = {};
        position.Offset = static_cast<DWORD>(offset);
        position.OffsetHigh = static_cast<DWORD>(offset >> 32);
        DWORD written = 0;
        return WriteFile(handle_, bytes.data(), static_cast<DWORD>(bytes.size()), &written, &position) &&
               written == bytes.size();
    }

private:
    HANDLE handle_;
};

// The account that this thread acts as: a web server may impersonate one.
class CurrentUser {
public:
    CurrentUser()
    {
        HANDLE token = nullptr;
        if (OpenThreadToken(GetCurrentThread(), TOKEN_QUERY, TRUE, &token) ||
            OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token)) {
            DWORD length = 0;
            known_ = GetTokenInformation(token, TokenUser, buffer_, sizeof(buffer_), &length);
            CloseHandle(token);
        }
    }

    // The system and the administrators can change any file anyway.
    bool trusts(PSID other) const
    {
        return known_ && other != nullptr &&
               (EqualSid(other, sid()) || IsWellKnownSid(other, WinLocalSystemSid) ||
                IsWellKnownSid(other, WinBuiltinAdministratorsSid));
    }

    // A security descriptor that admits this user alone, or null.
    LocalAllocation exclusiveAccess() const
    {
        wchar_t* name = nullptr;
        PSECURITY_DESCRIPTOR descriptor = nullptr;
        if (known_ && ConvertSidToStringSidW(sid(), &name)) {
            const LocalAllocation owned(name, LocalFree);
            const std::wstring rule = L"D:P(A;OICI;FA;;;" + std::wstring(name) + L")";
            ConvertStringSecurityDescriptorToSecurityDescriptorW(rule.c_str(), SDDL_REVISION_1, &descriptor, nullptr);
        }
        return {descriptor, LocalFree};
    }

private:
    PSID sid() const { return reinterpret_cast<const TOKEN_USER*>(buffer_)->User.Sid; }

    alignas(TOKEN_USER) unsigned char buffer_[sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE] = {};
    bool known_ = false;
};

bool letsOthersWrite(ACL* rules, const CurrentUser& user)
{
    constexpr ACCESS_MASK writing = GENERIC_ALL | GENERIC_WRITE | FILE_WRITE_DATA | FILE_APPEND_DATA |
                                    FILE_DELETE_CHILD | DELETE | WRITE_DAC | WRITE_OWNER;
    for (DWORD i = 0; i < rules->AceCount; ++i) {
        ACCESS_ALLOWED_ACE* rule = nullptr;
        if (!GetAce(rules, i, reinterpret_cast<void**>(&rule))) {
            return true;
        }
        const ACE_HEADER& header = rule->Header;
        const bool grants = header.AceType != ACCESS_DENIED_ACE_TYPE && (header.AceFlags & INHERIT_ONLY_ACE) == 0;
        if (grants && (rule->Mask & writing) != 0 &&
            (header.AceType != ACCESS_ALLOWED_ACE_TYPE || !user.trusts(&rule->SidStart))) {
            return true;
        }
    }
    return false;
}

// Whether it is no link, and only this user can write it.
bool isPrivate(const File& file, BY_HANDLE_FILE_INFORMATION& status)
{
    PSID owner = nullptr;
    ACL* rules = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    if (!file.status(status) || (status.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 ||
        GetSecurityInfo(file.handle(), SE_FILE_OBJECT, OWNER_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION, &owner,
                        nullptr, &rules, nullptr, &descriptor) != ERROR_SUCCESS) {
        return false;
    }
    const LocalAllocation owned(descriptor, LocalFree);
    const CurrentUser user;
    return user.trusts(owner) && rules != nullptr && !letsOthersWrite(rules, user);
}

constexpr DWORD directoryItself = FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT;

} // namespace

void emptyFileIfPresent(const std::string& path)
{
    const File emptied(path, GENERIC_WRITE, TRUNCATE_EXISTING);
}

bool extendFile(const std::string& path, std::string_view first, size_t overlap, std::string_view next)
{
    const File file(path, GENERIC_WRITE | FILE_READ_ATTRIBUTES, OPEN_ALWAYS);
    OVERLAPPED whole = {};
    if (!file.isOpen() || !LockFileEx(file.handle(), LOCKFILE_EXCLUSIVE_LOCK, 0, MAXDWORD, MAXDWORD, &whole)) {
        return false;
    }
    LARGE_INTEGER end = {};
    bool written = GetFileSizeEx(file.handle(), &end);
    const auto size = static_cast<uint64_t>(end.QuadPart);
    written = written && (size < overlap ? file.writeAt(0, first) : file.writeAt(size - overlap, next));
    UnlockFileEx(file.handle(), 0, MAXDWORD, MAXDWORD, &whole);
    return written;
}

SharedTally::SharedTally(const std::string& /*path*/) {}

SharedTally::~SharedTally() = default;

uint64_t SharedTally::add(uint64_t /*number*/) const
{
    return 0;
}

bool SharedTally::resetAlone() const
{
    return descriptor_ != -1;
}

std::string PrivateDirectory::defaultPath()
{
    wchar_t folder[MAX_PATH];
    const DWORD length = GetEnvironmentVariableW(L"LOCALAPPDATA", folder, MAX_PATH);
    return length == 0 || length >= MAX_PATH ? "" : narrow(folder) + "\\rindow_opencl";
}

// The open handle denies renaming and deleting, so the path keeps naming the directory that was checked.
PrivateDirectory::PrivateDirectory(const std::string& path) : path_(path)
{
    path_.erase(path_.find_last_not_of("/\\") + 1);
    const LocalAllocation exclusive = CurrentUser().exclusiveAccess();
    SECURITY_ATTRIBUTES security = {sizeof(security), exclusive.get(), FALSE};
    for (size_t end = 0; end != std::string::npos;) {
        end = path_.find_first_of("/\\", end + 1);
        CreateDirectoryW(widePath(path_.substr(0, end)).c_str(), &security);
    }
    File directory(path_, GENERIC_READ, OPEN_EXISTING, directoryItself);
    BY_HANDLE_FILE_INFORMATION status = {};
    if (isPrivate(directory, status) && (status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
        handle_ = reinterpret_cast<intptr_t>(directory.release());
    }
    path_ += '\\';
}

PrivateDirectory::~PrivateDirectory()
{
    if (isOpen()) {
        CloseHandle(reinterpret_cast<HANDLE>(handle_));
    }
}

bool PrivateDirectory::isWritable() const
{
    return isOpen() && File(path_, FILE_ADD_FILE, OPEN_EXISTING, directoryItself).isOpen();
}

std::optional<std::string> PrivateDirectory::read(const std::string& name, uint64_t maxBytes) const
{
    if (!isOpen()) {
        return std::nullopt;
    }
    const File file(path_ + name, GENERIC_READ, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT);
    BY_HANDLE_FILE_INFORMATION status = {};
    if (!isPrivate(file, status) || status.nFileSizeHigh != 0 || status.nFileSizeLow > maxBytes) {
        return std::nullopt;
    }
    std::string bytes(status.nFileSizeLow, '\0');
    DWORD length = 0;
    if (!ReadFile(file.handle(), bytes.data(), status.nFileSizeLow, &length, nullptr) || length != bytes.size()) {
        return std::nullopt;
    }
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    SetFileTime(File(path_ + name, FILE_WRITE_ATTRIBUTES, OPEN_EXISTING).handle(), nullptr, nullptr, &now);
    return bytes;
}

void PrivateDirectory::write(const std::string& name, std::string_view bytes) const
{
    if (!isOpen()) {
        return;
    }
    static std::atomic<unsigned> serial{0};
    const std::string draft = name + "." + std::to_string(processId()) + "-" + std::to_string(serial++);
    // The draft must be closed before it is renamed.
    const bool written = File(path_ + draft, GENERIC_WRITE, CREATE_NEW).writeAt(0, bytes);
    if (!written ||
        !MoveFileExW(widePath(path_ + draft).c_str(), widePath(path_ + name).c_str(), MOVEFILE_REPLACE_EXISTING)) {
        remove(draft);
    }
}

void PrivateDirectory::remove(const std::string& name) const
{
    if (isOpen()) {
        DeleteFileW(widePath(path_ + name).c_str());
    }
}

std::vector<FileEntry> PrivateDirectory::list() const
{
    constexpr uint64_t ticksPerSecond = 10'000'000;
    constexpr int64_t secondsFrom1601To1970 = 11'644'473'600;

    std::vector<FileEntry> files;
    WIN32_FIND_DATAW entry;
    HANDLE listing = isOpen() ? FindFirstFileW(widePath(path_ + '*').c_str(), &entry) : INVALID_HANDLE_VALUE;
    if (listing == INVALID_HANDLE_VALUE) {
        return files;
    }
    const std::unique_ptr<void, decltype(&FindClose)> owned(listing, FindClose);
    do {
        if ((entry.dwFileAttributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT)) == 0) {
            const uint64_t ticks = join(entry.ftLastWriteTime.dwHighDateTime, entry.ftLastWriteTime.dwLowDateTime);
            files.push_back({narrow(entry.cFileName), join(entry.nFileSizeHigh, entry.nFileSizeLow),
                             static_cast<int64_t>(ticks / ticksPerSecond) - secondsFrom1601To1970});
        }
    } while (FindNextFileW(listing, &entry));
    return files;
}

} // namespace rindow::os
