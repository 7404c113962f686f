#pragma once

#include "support/function_ref.hpp"
#include "zip/source.hpp"

#include <vector>

namespace rindow::zip {

struct Entry {
    // In UTF-8.
    std::string name;
    uint64_t index;
    // What the directory claims. Unless the entry is compressed, the archive does hold so many bytes.
    uint64_t size;
    bool isCompressed;
};

[[noreturn]] void refuseMissingEnd();

// Reads a zip archive. What is wrong with it is refused as $file.
class Reader {
public:
    // It gives fewer bytes than it is asked for only at the end.
    using Read = FunctionRef<size_t(char*, size_t)>;

    Reader(const Library& library, uint64_t size, ReadAt read);

    const std::vector<Entry>& entries() const { return entries_; }
    // The checksum is compared when `consume` asks for more than there is.
    void unpack(const Entry& entry, FunctionRef<void(Read)> consume);

private:
    [[noreturn]] void refuse(const Error& error) const;
    Status statusOf(uint64_t index, uint32_t flags) const;
    void listEntries(uint64_t size);

    Trouble trouble_;
    CallbackSource source_;
    ArchivePtr archive_{nullptr, nullptr};
    std::vector<Entry> entries_;
};

} // namespace rindow::zip
