#include "os/driver_process.hpp"

#include "os/imports_posix.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <cerrno>
#include <climits>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <fstream>
#include <pthread.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <unistd.h>

namespace rindow::os {
namespace {

size_t defaultStackBytes()
{
    pthread_attr_t attributes;
    size_t bytes = 0;
    pthread_attr_init(&attributes);
    pthread_attr_getstacksize(&attributes, &bytes);
    pthread_attr_destroy(&attributes);
    return bytes;
}

void setDefaultStackBytes([[maybe_unused]] size_t bytes)
{
#ifdef __GLIBC__
    pthread_attr_t attributes;
    if (pthread_getattr_default_np(&attributes) == 0) {
        pthread_attr_setstacksize(&attributes, bytes);
        pthread_setattr_default_np(&attributes);
        pthread_attr_destroy(&attributes);
    }
#endif
}

// Where address space is limited, the stacks of all cores together take a thirty-second of it.
size_t affordableStackBytes()
{
    size_t bytes = 0;
#ifdef __GLIBC__
    const auto memory = static_cast<size_t>(sysconf(_SC_PHYS_PAGES)) * static_cast<size_t>(sysconf(_SC_PAGESIZE));
    const bool isStrict = std::ifstream("/proc/sys/vm/overcommit_memory").get() == '2';
    size_t space = isStrict ? memory / 8 : SIZE_MAX;
    for (const int resource : {RLIMIT_AS, RLIMIT_DATA}) {
        rlimit limit = {RLIM_INFINITY, RLIM_INFINITY};
        getrlimit(resource, &limit);
        space = std::min<size_t>(space, limit.rlim_cur);
    }
    constexpr size_t mebibyte = size_t{1} << 20U;
    const auto cores = static_cast<size_t>(std::max(sysconf(_SC_NPROCESSORS_CONF), 1L));
    bytes = std::min({1024 * mebibyte, memory / 2, space / 32 / cores}) / mebibyte * mebibyte;
#endif
    return std::max(bytes, defaultStackBytes());
}

char* getenvWithSystemPath(const char* name)
{
    char* value = std::getenv(name);
    if (std::strcmp(name, "PATH") != 0) {
        return value;
    }
    thread_local std::string path;
    path = (value != nullptr && *value != '\0' ? std::string(value) + ":" : "") + "/usr/local/bin:/usr/bin:/bin";
    return path.data();
}

// A child that someone else has reaped has ended. If it failed, the caller finds its output missing.
pid_t wait4Reaped(pid_t child, int* status, int options, rusage* usage)
{
    rusage unwanted = {};
    const pid_t ended = wait4(child, status, options, usage != nullptr ? usage : &unwanted);
    if (ended != -1 || errno != ECHILD || child <= 0) {
        return ended;
    }
    if (status != nullptr) {
        *status = 0;
    }
    if (usage != nullptr) {
        *usage = {};
    }
    return child;
}

pid_t waitpidReaped(pid_t child, int* status, int options)
{
    return wait4Reaped(child, status, options, nullptr);
}

// Whether the command links one kernel of PoCL's, which calls nothing outside itself.
bool linksLoneKernel(const std::vector<char*>& words)
{
    const auto endsWith = [](std::string_view end) {
        return [end](std::string_view word) {
            return word.size() >= end.size() && word.substr(word.size() - end.size()) == end;
        };
    };
    const auto object = std::find_if(words.begin(), words.end(), endsWith(".so.o"));
    return object != words.end() && std::count_if(words.begin(), words.end(), endsWith(".o")) == 1 &&
           importsNothing(*object);
}

int spawnWithoutLibraries(pid_t* child, const char* path, const posix_spawn_file_actions_t* actions,
                          const posix_spawnattr_t* attributes, char* const* arguments, char* const* environment)
{
    std::vector<char*> words;
    for (char* const* word = arguments; *word != nullptr; ++word) {
        words.push_back(*word);
    }
    if (linksLoneKernel(words)) {
        const auto isLibrary = [](const char* word) { return isAmong(word, {"-lc", "-lm", "-lgcc", "-lgcc_s"}); };
        words.erase(std::remove_if(words.begin(), words.end(), isLibrary), words.end());
    }
    words.push_back(nullptr);
    return posix_spawn(child, path, actions, attributes, words.data(), environment);
}

} // namespace

bool canHoldCode(const std::string& folder)
{
    struct stat status = {};
    if (stat(folder.c_str(), &status) != 0) {
        // A link to nowhere is in the way of a new folder.
        const bool isAbsent = errno == ENOENT && lstat(folder.c_str(), &status) != 0;
        const size_t slash = folder.rfind('/');
        return isAbsent && slash != std::string::npos && canHoldCode(folder.substr(0, std::max<size_t>(slash, 1)));
    }
#ifdef ST_NOEXEC
    if (struct statvfs volume = {}; statvfs(folder.c_str(), &volume) == 0 && (volume.f_flag & ST_NOEXEC) != 0) {
        return false;
    }
#endif
    return S_ISDIR(status.st_mode) && faccessat(AT_FDCWD, folder.c_str(), W_OK | X_OK, AT_EACCESS) == 0;
}

uint64_t writableBytes(const std::string& folder)
{
    rlimit limit = {RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(RLIMIT_FSIZE, &limit);
    struct statvfs disk = {};
    if (statvfs(folder.c_str(), &disk) != 0 || disk.f_blocks == 0) {
        return limit.rlim_cur;
    }
    // A kernel takes a few files and folders.
    const bool lacksInodes = disk.f_files != 0 && disk.f_favail < 32;
    return std::min<uint64_t>(limit.rlim_cur, lacksInodes ? 0 : uint64_t{disk.f_bavail} * disk.f_frsize);
}

long freeMappings()
{
    long most = 0;
    if (!(std::ifstream("/proc/sys/vm/max_map_count") >> most)) {
        return LONG_MAX;
    }
    std::ifstream maps("/proc/self/maps");
    return most - std::count(std::istreambuf_iterator<char>(maps), {}, '\n');
}

std::vector<std::string> ownTemporaryFolders()
{
    const std::string name = "/rindow_opencl-" + std::to_string(geteuid());
    return {"/tmp" + name, "/var/tmp" + name};
}

VariableSet::VariableSet(const char* name, const std::string& value) : name_(name)
{
    if (const char* former = std::getenv(name)) {
        former_ = former;
    }
    setenv(name, value.c_str(), 1);
}

VariableSet::~VariableSet()
{
    former_ ? setenv(name_, former_->c_str(), 1) : unsetenv(name_);
}

LargeStacks::LargeStacks() : former_(defaultStackBytes())
{
    setDefaultStackBytes(bytes());
}

LargeStacks::~LargeStacks()
{
    setDefaultStackBytes(former_);
}

size_t LargeStacks::bytes()
{
    static const size_t chosen = affordableStackBytes();
    return chosen;
}

void helpRunPrograms(std::initializer_list<std::string_view> libraries)
{
    redirectImports(libraries, {{"getenv", reinterpret_cast<void*>(&getenvWithSystemPath)},
                                {"wait4", reinterpret_cast<void*>(&wait4Reaped)},
                                {"waitpid", reinterpret_cast<void*>(&waitpidReaped)}});
}

void skipUnusedLibraries(std::initializer_list<std::string_view> libraries)
{
    redirectImports(libraries, {{"posix_spawn", reinterpret_cast<void*>(&spawnWithoutLibraries)}});
}

} // namespace rindow::os
