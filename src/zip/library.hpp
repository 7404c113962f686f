#pragma once

#include <cstdint>
#include <ctime>

// The part of libzip's interface that we call. The library is opened at first use, so its header is not needed.
namespace rindow::zip {

struct Archive;
struct File;
struct Source;

// zip_error_t
struct Error {
    int code = 0;
    int detail = 0;
    char* text = nullptr;
};

// zip_stat_t
struct Status {
    static constexpr uint64_t hasSize = 4;

    uint64_t valid;
    const char* name;
    uint64_t index;
    uint64_t size;
    uint64_t packedSize;
    time_t modified;
    uint32_t checksum;
    uint16_t method;
    uint16_t encryption;
    uint32_t flags;
};

// zip_source_cmd_t
enum class Request : int { // NOLINT(performance-enum-size): libzip passes an int
    Open,
    Read,
    Close,
    Stat,
    Error,
    Free,
    Seek,
    Tell,
    BeginWrite,
    CommitWrite,
    RollbackWrite,
    Write,
    SeekWrite,
    TellWrite,
    Supports,
    Remove
};

constexpr int methodStore = 0;
constexpr int methodDeflate = 8;

struct Library {
    Source* (*createSource)(int64_t (*answer)(void*, void*, uint64_t, Request), void* state, Error*);
    void (*freeSource)(Source*);
    int64_t (*offsetForSeek)(uint64_t position, uint64_t size, void* data, uint64_t dataSize, Error*);
    Archive* (*open)(Source*, int flags, Error*);
    int (*close)(Archive*);
    void (*discard)(Archive*);
    int64_t (*countEntries)(Archive*, uint32_t flags);
    int (*statEntry)(Archive*, uint64_t index, uint32_t flags, Status*);
    File* (*openEntry)(Archive*, uint64_t index, uint32_t flags);
    int64_t (*read)(File*, void* target, uint64_t size);
    int (*closeEntry)(File*);
    int64_t (*addEntry)(Archive*, const char* name, Source*, uint32_t flags);
    int (*setCompression)(Archive*, uint64_t index, int32_t method, uint32_t level);
    int (*setDosTime)(Archive*, uint64_t index, uint16_t time, uint16_t date, uint32_t flags);
    Error* (*errorOfArchive)(Archive*);
    Error* (*errorOfFile)(File*);
    const char* (*describeError)(Error*);
    void (*freeError)(Error*);
};

// The first call that succeeds opens `path`, or the system's libzip if that is empty. A failure says what to install.
const Library& library(const char* path);

} // namespace rindow::zip
