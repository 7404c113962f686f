#pragma once

#include "zip/library.hpp"

#include <exception>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace rindow::zip {

// Both take all of `size` bytes, or throw.
using ReadAt = std::function<void(uint64_t offset, char* target, size_t size)>;
using WriteAt = std::function<void(uint64_t offset, std::string_view bytes)>;

using ArchivePtr = std::unique_ptr<Archive, void (*)(Archive*)>;

// What went wrong in a call of libzip. No exception may pass through its frames, so a callback leaves it here.
struct Trouble {
    // Throws what a callback has thrown, if one has. Otherwise it returns libzip's words for the error.
    std::string rethrowOrDescribe(Error error) const;

    const Library& library;
    std::exception_ptr thrown = nullptr;
};

// Lends our reads and writes to libzip. It must outlive the archive that uses it.
class CallbackSource {
public:
    CallbackSource(Trouble& trouble, uint64_t size, ReadAt read, WriteAt write = nullptr)
        : trouble_(trouble), size_(size), read_(std::move(read)), write_(std::move(write))
    {
    }
    CallbackSource(const CallbackSource&) = delete;
    CallbackSource& operator=(const CallbackSource&) = delete;

    // The caller owns it.
    Source* create();
    // For writing if it has a WriteAt. Null on failure, which `error` then explains.
    ArchivePtr openArchive(Error& error);

private:
    int64_t answer(Request request, void* data, uint64_t size);
    int64_t seek(void* data, uint64_t size);

    Trouble& trouble_;
    uint64_t size_;
    uint64_t position_ = 0;
    ReadAt read_;
    WriteAt write_;
};

} // namespace rindow::zip
