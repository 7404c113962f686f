#include "os/draft_file.hpp"

#include <cerrno>
#include <climits>
#include <cstdio>
#include <fcntl.h>
#include <sys/stat.h>
#include <system_error>
#include <unistd.h>

namespace rindow::os {
namespace {

constexpr int maxLinks = 40;

[[noreturn]] void throwSystemError(int reason)
{
    throw std::system_error(reason, std::generic_category());
}

// Whoever has opened such a file, as a shell has for /dev/stdout, would not see one that replaces it.
bool namesDescriptor(const std::string& path, const struct stat& status)
{
    struct stat ofProc = {};
    return path.rfind("/dev/fd/", 0) == 0 || (lstat("/proc/self", &ofProc) == 0 && ofProc.st_dev == status.st_dev);
}

// Returns 0 or an errno.
int takeOver(int descriptor, const struct stat& old)
{
    // Only root may give a file away. If the group cannot be kept either, the new one gets no more than all others.
    const bool keepsGroup = fchown(descriptor, old.st_uid, old.st_gid) == 0 || fchown(descriptor, -1, old.st_gid) == 0;
    const mode_t mode = old.st_mode & 0777;
    // Some file systems have no permissions.
    fchmod(descriptor, keepsGroup ? mode : (mode & 0707) | ((mode & 07) << 3));
    // A crash must not find the name changed and the bytes unwritten.
    return fsync(descriptor) == 0 || errno == EINVAL ? 0 : errno;
}

} // namespace

const char* const DraftFile::separators = "/";

std::optional<std::string> DraftFile::targetFor(std::string path)
{
    for (int links = 0; links < maxLinks; ++links) {
        struct stat status = {};
        if (lstat(path.c_str(), &status) != 0) {
            return errno == ENOENT ? std::optional(path) : std::nullopt;
        }
        if (namesDescriptor(path, status)) {
            break;
        }
        if (!S_ISLNK(status.st_mode)) {
            const bool isWritable = S_ISREG(status.st_mode) && faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) == 0;
            return isWritable ? std::optional(path) : std::nullopt;
        }
        char next[PATH_MAX];
        const ssize_t length = readlink(path.c_str(), next, sizeof(next));
        if (length <= 0) {
            break;
        }
        path.erase(next[0] == '/' ? 0 : path.rfind('/') + 1).append(next, static_cast<size_t>(length));
    }
    return std::nullopt;
}

DraftFile::DraftFile(std::string path, std::string target) : path_(std::move(path)), target_(std::move(target))
{
    // Until it has the permissions of the old file, nobody else may read it.
    const mode_t mode = access(target_.c_str(), F_OK) == 0 ? 0600 : 0666;
    const int descriptor = open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (descriptor < 0) {
        throwSystemError(errno);
    }
    close(descriptor);
}

DraftFile::~DraftFile()
{
    if (!isInPlace_) {
        unlink(path_.c_str());
    }
}

void DraftFile::replaceTarget()
{
    if (struct stat old = {}; stat(target_.c_str(), &old) == 0) {
        const int descriptor = open(path_.c_str(), O_WRONLY | O_NOFOLLOW | O_CLOEXEC);
        if (descriptor < 0) {
            throwSystemError(errno);
        }
        const int reason = takeOver(descriptor, old);
        close(descriptor);
        if (reason != 0) {
            throwSystemError(reason);
        }
    }
    if (rename(path_.c_str(), target_.c_str()) != 0) {
        throwSystemError(errno);
    }
    isInPlace_ = true;
}

} // namespace rindow::os
