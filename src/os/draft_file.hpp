#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <string>

namespace rindow::os {

// A new file that takes the place of another in one step, and is removed if it never does. Failures throw
// std::system_error.
class DraftFile {
public:
    // Where the links of an absolute path lead, if that is a writable regular file or does not exist. Nothing for a
    // device, a pipe or a folder.
    static std::optional<std::string> targetFor(std::string path);
    // An unused name in the target's folder.
    static std::string pathBeside(const std::string& target)
    {
        std::random_device entropy;
        const uint64_t number = std::uniform_int_distribution<uint64_t>()(entropy);
        return target.substr(0, target.find_last_of(separators) + 1) + ".rindow-" + std::to_string(number) + ".tmp";
    }

    // Creates it empty, for the caller to open and write.
    DraftFile(std::string path, std::string target);
    ~DraftFile();
    DraftFile(const DraftFile&) = delete;
    DraftFile& operator=(const DraftFile&) = delete;

    const std::string& path() const { return path_; }
    // It gets the permissions of the file that it replaces, and its owner and group where the system allows.
    void replaceTarget();

private:
    static const char* const separators;

    std::string path_;
    std::string target_;
    bool isInPlace_ = false;
};

} // namespace rindow::os
