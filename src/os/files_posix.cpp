#include "os/files.hpp"
#include "os/process.hpp"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace rindow::os {
namespace {

class File {
public:
    explicit File(int descriptor) : descriptor_(descriptor) {}
    ~File()
    {
        if (descriptor_ >= 0) {
            close(descriptor_);
        }
    }
    File(const File&) = delete;
    File& operator=(const File&) = delete;

    int descriptor() const { return descriptor_; }
    bool status(struct stat& status) const { return descriptor_ >= 0 && fstat(descriptor_, &status) == 0; }

    bool writeAt(off_t offset, std::string_view bytes) const
    {
        while (!bytes.empty()) {
            const ssize_t written = pwrite(descriptor_, bytes.data(), bytes.size(), offset);
            if (written <= 0) {
                return false;
            }
            bytes.remove_prefix(static_cast<size_t>(written));
            offset += written;
        }
        return true;
    }

private:
    int descriptor_;
};

bool isPrivate(const struct stat& status)
{
    return status.st_uid == geteuid() && (status.st_mode & (S_IWGRP | S_IWOTH)) == 0;
}

bool isOwnDirectory(const char* path)
{
    struct stat status = {};
    return path != nullptr && path[0] == '/' && stat(path, &status) == 0 && status.st_uid == geteuid();
}

} // namespace

void emptyFileIfPresent(const std::string& path)
{
    const File emptied(open(path.c_str(), O_WRONLY | O_TRUNC | O_NONBLOCK | O_CLOEXEC));
}

bool extendFile(const std::string& path, std::string_view first, size_t overlap, std::string_view next)
{
    const File file(open(path.c_str(), O_WRONLY | O_CREAT | O_NONBLOCK | O_CLOEXEC, 0666));
    struct stat status = {};
    if (flock(file.descriptor(), LOCK_EX) != 0 || !file.status(status)) {
        return false;
    }
    const auto back = static_cast<off_t>(overlap);
    return status.st_size < back ? file.writeAt(0, first) : file.writeAt(status.st_size - back, next);
}

SharedTally::SharedTally(const std::string& path)
    : descriptor_(open(path.c_str(), O_RDWR | O_CREAT | O_APPEND | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0666))
{
    while (flock(descriptor_, LOCK_SH) != 0 && errno == EINTR) {
    }
}

SharedTally::~SharedTally()
{
    const File closed(descriptor_);
}

uint64_t SharedTally::add(uint64_t number) const
{
    std::vector<uint64_t> known(std::max<off_t>(lseek(descriptor_, 0, SEEK_END), 0) / sizeof(number));
    const bool isKnown = pread(descriptor_, known.data(), known.size() * sizeof(number), 0) > 0 &&
                         std::find(known.begin(), known.end(), number) != known.end();
    // An append is atomic. Two processes may add the same number, which only makes the count a little too high.
    const bool isAdded = !isKnown && write(descriptor_, &number, sizeof(number)) > 0;
    return known.size() + (isAdded ? 1 : 0);
}

bool SharedTally::resetAlone() const
{
    return flock(descriptor_, LOCK_EX | LOCK_NB) == 0 && ftruncate(descriptor_, 0) == 0;
}

std::string PrivateDirectory::defaultPath()
{
    if (const char* caches = getenv("XDG_CACHE_HOME"); isOwnDirectory(caches)) {
        return std::string(caches) + "/rindow_opencl";
    }
    if (const char* home = getenv("HOME"); isOwnDirectory(home)) {
#ifdef __APPLE__
        return std::string(home) + "/Library/Caches/rindow_opencl";
#else
        return std::string(home) + "/.cache/rindow_opencl";
#endif
    }
    return "/tmp/rindow_opencl-" + std::to_string(geteuid());
}

PrivateDirectory::PrivateDirectory(const std::string& path) : path_(path)
{
    // A trailing slash would make open() follow a symlink despite O_NOFOLLOW.
    path_.erase(path_.find_last_not_of('/') + 1);
    const auto openIt = [this] { return open(path_.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC); };
    int descriptor = openIt();
    if (descriptor < 0 && errno == ENOENT) {
        for (size_t end = path_.find('/', 1); end != std::string::npos; end = path_.find('/', end + 1)) {
            mkdir(path_.substr(0, end).c_str(), 0700);
        }
        mkdir(path_.c_str(), 0700);
        descriptor = openIt();
    }
    const File directory(descriptor);
    struct stat status = {};
    if (directory.status(status) && isPrivate(status)) {
        handle_ = fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
    }
}

PrivateDirectory::~PrivateDirectory()
{
    const File closed(static_cast<int>(handle_));
}

bool PrivateDirectory::isWritable() const
{
    return faccessat(static_cast<int>(handle_), ".", W_OK, AT_EACCESS) == 0;
}

std::optional<std::string> PrivateDirectory::read(const std::string& name, uint64_t maxBytes) const
{
    const File file(openat(static_cast<int>(handle_), name.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    struct stat status = {};
    if (!file.status(status) || !S_ISREG(status.st_mode) || !isPrivate(status) ||
        static_cast<uint64_t>(status.st_size) > maxBytes) {
        return std::nullopt;
    }
    std::string bytes(static_cast<size_t>(status.st_size), '\0');
    if (::read(file.descriptor(), bytes.data(), bytes.size()) != status.st_size) {
        return std::nullopt;
    }
    futimens(file.descriptor(), nullptr);
    return bytes;
}

void PrivateDirectory::write(const std::string& name, std::string_view bytes) const
{
    static std::atomic<unsigned> serial{0};
    const int directory = static_cast<int>(handle_);
    const std::string draft = name + "." + std::to_string(processId()) + "-" + std::to_string(serial++);
    const File file(openat(directory, draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
    if (file.descriptor() >= 0 &&
        !(file.writeAt(0, bytes) && renameat(directory, draft.c_str(), directory, name.c_str()) == 0)) {
        remove(draft);
    }
}

void PrivateDirectory::remove(const std::string& name) const
{
    unlinkat(static_cast<int>(handle_), name.c_str(), 0);
}

std::vector<FileEntry> PrivateDirectory::list() const
{
    std::vector<FileEntry> files;
    const int directory = static_cast<int>(handle_);
    DIR* listing = fdopendir(openat(directory, ".", O_RDONLY | O_CLOEXEC));
    if (listing == nullptr) {
        return files;
    }
    while (const dirent* entry = readdir(listing)) {
        struct stat status = {};
        if (fstatat(directory, entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0 && S_ISREG(status.st_mode)) {
            files.push_back({entry->d_name, static_cast<uint64_t>(status.st_size), status.st_mtime});
        }
    }
    closedir(listing);
    return files;
}

} // namespace rindow::os
