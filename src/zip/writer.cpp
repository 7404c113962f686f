#include "zip/writer.hpp"

#include <deque>
#include <stdexcept>

namespace rindow::zip {
namespace {

// On arrays it comes within 3% of the size that zlib's default of 6 gives, in as little as a fifth of the time.
constexpr uint32_t deflateLevel = 4;
// 1 January 1980, the first day that a zip archive knows.
constexpr uint16_t firstDosDate = 0x21;

} // namespace

void writeArchive(const Library& library, std::vector<NewEntry> entries, bool compresses, const WriteAt& write)
{
    // libzip writes no archive without entries. Such a one is just the record that ends the directory.
    if (entries.empty()) {
        return write(0, std::string("PK\5\6").append(18, '\0'));
    }
    Trouble trouble{library};
    const auto fail = [&trouble](const Error& error) {
        throw std::runtime_error("libzip cannot write the archive: " + trouble.rethrowOrDescribe(error));
    };
    std::deque<CallbackSource> contents;
    CallbackSource output(trouble, 0, nullptr, write);
    Error error;
    ArchivePtr archive = output.openArchive(error);
    if (!archive) {
        fail(error);
    }
    for (NewEntry& entry : entries) {
        Source* source = contents.emplace_back(trouble, entry.size, std::move(entry.read)).create();
        const auto index = static_cast<uint64_t>(library.addEntry(archive.get(), entry.name.c_str(), source, 0));
        if (index == UINT64_MAX) {
            library.freeSource(source);
        }
        if (index == UINT64_MAX || library.setDosTime(archive.get(), index, 0, firstDosDate, 0) != 0 ||
            library.setCompression(archive.get(), index, compresses ? methodDeflate : methodStore,
                                   compresses ? deflateLevel : 0) != 0) {
            fail(*library.errorOfArchive(archive.get()));
        }
    }
    if (library.close(archive.get()) != 0) {
        fail(*library.errorOfArchive(archive.get()));
    }
    // That has freed it.
    [[maybe_unused]] const Archive* closed = archive.release();
    if (trouble.thrown) {
        fail(error);
    }
}

} // namespace rindow::zip
