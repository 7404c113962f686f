#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What a driver that compiles and runs kernels inside our process needs of that process.
namespace rindow::os {

// Whether this user may write in the folder, or create it, and may then load code from it.
bool canHoldCode(const std::string& folder);
// The size of the largest file that this process could write in the folder now; the most if that is unknown.
uint64_t writableBytes(const std::string& folder);
// How many more memory mappings the system allows this process; the most if that is unknown.
long freeMappings();
// Folders for temporary files, each with a name for this user in it. Best first.
std::vector<std::string> ownTemporaryFolders();

// Gives an environment variable a value for as long as it lives.
class VariableSet {
public:
    VariableSet(const char* name, const std::string& value);
    ~VariableSet();
    VariableSet(const VariableSet&) = delete;
    VariableSet& operator=(const VariableSet&) = delete;

private:
    const char* name_;
    std::optional<std::string> former_;
};

// Threads that are started meanwhile with the default stack get a large one. Pages that they do not touch cost nothing.
class LargeStacks {
public:
    LargeStacks();
    ~LargeStacks();
    LargeStacks(const LargeStacks&) = delete;
    LargeStacks& operator=(const LargeStacks&) = delete;

    static size_t bytes();

private:
    size_t former_ = 0;
};

// Lets the loaded libraries whose file names start so find the system's programs whatever PATH is, and wait for them
// even if this process ignores SIGCHLD or reaps all children. Nothing changes for other code.
void helpRunPrograms(std::initializer_list<std::string_view> libraries);
// When those libraries run the linker on a kernel that imports nothing, it is not given the C libraries to read.
void skipUnusedLibraries(std::initializer_list<std::string_view> libraries);

} // namespace rindow::os
