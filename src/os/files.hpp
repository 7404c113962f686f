#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rindow::os {

void emptyFileIfPresent(const std::string& path);
// Under a lock that other processes respect: writes `first` into an empty file, or `next` over the last `overlap`
// bytes of any other. False if the file cannot be written.
bool extendFile(const std::string& path, std::string_view first, size_t overlap, std::string_view next);

// Counts distinct numbers in a file, which any number of processes hold at once. Where the file cannot be had, and on
// Windows, the count stays 0.
class SharedTally {
public:
    // Waits while another process holds it alone.
    explicit SharedTally(const std::string& path);
    ~SharedTally();
    SharedTally(const SharedTally&) = delete;
    SharedTally& operator=(const SharedTally&) = delete;

    // Adds the number unless it is there, and returns the count.
    uint64_t add(uint64_t number) const;
    // If no one else holds it, sets it to 0, holds it alone from now on, and returns true. If not, it is let go.
    bool resetAlone() const;

private:
    int descriptor_ = -1;
};

struct FileEntry {
    std::string name;
    uint64_t bytes;
    int64_t modified;
};

// A directory that only the effective user can write. It follows no symlink, and no failure throws.
class PrivateDirectory {
public:
    // Empty if this user has no place for caches.
    static std::string defaultPath();

    // Creates it if need be.
    explicit PrivateDirectory(const std::string& path);
    ~PrivateDirectory();
    PrivateDirectory(const PrivateDirectory&) = delete;
    PrivateDirectory& operator=(const PrivateDirectory&) = delete;

    bool isOpen() const { return handle_ != -1; }
    bool isWritable() const;
    // Also marks the file as just modified, so that the least used one is the oldest.
    std::optional<std::string> read(const std::string& name, uint64_t maxBytes) const;
    // Atomic: through a file whose name starts with `name`.
    void write(const std::string& name, std::string_view bytes) const;
    void remove(const std::string& name) const;
    std::vector<FileEntry> list() const;

private:
    std::string path_;
    intptr_t handle_ = -1;
};

} // namespace rindow::os
