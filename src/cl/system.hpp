#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// All that differs between operating systems: system_posix.cpp and system_windows.cpp implement it.
namespace rindow::cl::system {

const char* loaderName();
// Null on failure, which libraryError() then explains.
void* openLibrary(const char* path);
std::string libraryError();
void* findSymbol(void* library, const char* name);
// Keeps our code mapped after PHP unloads the extension, for a driver callback that comes late.
void pinOwnLibrary();

void onForkInChild(void (*handler)());
// Makes exit() flush the C streams and then end the process, without the exit handlers that exist by now.
void skipExitHandlers();
uint64_t processId();

// Threads started meanwhile inherit the mask, so PHP's timeouts and pcntl's signals never run on them.
class SignalsBlocked {
public:
    SignalsBlocked();
    ~SignalsBlocked();
    SignalsBlocked(const SignalsBlocked&) = delete;
    SignalsBlocked& operator=(const SignalsBlocked&) = delete;

private:
    alignas(8) unsigned char previous_[128] = {};
};

// Puts back the signal handlers that a driver replaces meanwhile, as LLVM does with those of PHP, pcntl and php-fpm.
class SignalHandlersKept {
public:
    SignalHandlersKept();
    ~SignalHandlersKept();
    SignalHandlersKept(const SignalHandlersKept&) = delete;
    SignalHandlersKept& operator=(const SignalHandlersKept&) = delete;

private:
    std::vector<unsigned char> saved_;
};

using Socket = intptr_t;
struct SocketPair {
    Socket reader;
    Socket writer;
};
// Throws std::system_error.
SocketPair openSocketPair();
// Sends one byte. It is safe on any thread, and after the reader has closed.
void signalSocket(Socket socket);
void closeSocket(Socket socket);

void emptyFileIfPresent(const std::string& path);
// Under a lock that other processes respect: writes `first` into an empty file, or `next` over the last `overlap`
// bytes of any other. False if the file cannot be written.
bool extendFile(const std::string& path, std::string_view first, size_t overlap, std::string_view next);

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

} // namespace rindow::cl::system
