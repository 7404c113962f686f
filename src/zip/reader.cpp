#include "zip/reader.hpp"

#include "cl/core/error.hpp"

namespace rindow::zip {
namespace {

constexpr uint32_t nameAsStored = 64;
// Two bits stand for at most 258 bytes.
constexpr uint64_t maxDeflateRatio = 1032;

// The codes of libzip's errors.
constexpr int errorOfMemory = 14;
constexpr int errorsOfFeatures[] = {16, 24, 26};
constexpr int errorsOfMissingEnd[] = {19, 21, 35};

template <size_t Count>
bool isOneOf(const Error& error, const int (&codes)[Count])
{
    return std::find(codes, codes + Count, error.code) != codes + Count;
}

} // namespace

void refuseMissingEnd()
{
    cl::refuse("file", {"must end with the directory of a zip archive, but is truncated or damaged"});
}

Reader::Reader(const Library& library, uint64_t size, ReadAt read)
    : trouble_{library}, source_(trouble_, size, std::move(read))
{
    Error error;
    archive_ = source_.openArchive(error);
    if (!archive_ || trouble_.thrown) {
        refuse(error);
    }
    listEntries(size);
}

void Reader::refuse(const Error& error) const
{
    const std::string reason = trouble_.rethrowOrDescribe(error);
    if (error.code == errorOfMemory) {
        throw std::bad_alloc();
    }
    if (!archive_ && isOneOf(error, errorsOfMissingEnd)) {
        refuseMissingEnd();
    }
    cl::refuse("file", {isOneOf(error, errorsOfFeatures) ? "must be a zip archive that libzip can unpack, but is not ("
                                                         : "must be a sound zip archive, but is damaged (",
                        reason, ")"});
}

Status Reader::statusOf(uint64_t index, uint32_t flags) const
{
    Status status{};
    if (trouble_.library.statEntry(archive_.get(), index, flags, &status) != 0) {
        refuse(*trouble_.library.errorOfArchive(archive_.get()));
    }
    return status;
}

void Reader::listEntries(uint64_t size)
{
    const auto count = static_cast<uint64_t>(trouble_.library.countEntries(archive_.get(), 0));
    uint64_t unclaimed = size;
    for (uint64_t index = 0; index < count; ++index) {
        const Status status = statusOf(index, nameAsStored);
        // That also stops entries which overlap, and so make a small file unpack without bound.
        if (status.packedSize > unclaimed) {
            cl::refuse("file", {"must hold what its directory promises, but has only ", size, " bytes"});
        }
        unclaimed -= status.packedSize;
        if (status.method == methodStore
                ? status.size > status.packedSize
                : status.method == methodDeflate && status.size / maxDeflateRatio > status.packedSize) {
            cl::refuse("file", {"must hold what its directory promises, but ", status.packedSize,
                                " bytes cannot unpack to ", status.size});
        }
        // libzip takes a name with a control character for one in the code page of DOS.
        entries_.push_back({isUtf8(status.name) ? status.name : statusOf(index, 0).name, index, status.size,
                            status.method != methodStore});
    }
}

void Reader::unpack(const Entry& entry, FunctionRef<void(Read)> consume)
{
    const Library& library = trouble_.library;
    const std::unique_ptr<File, int (*)(File*)> file(library.openEntry(archive_.get(), entry.index, 0),
                                                     library.closeEntry);
    if (!file) {
        refuse(*library.errorOfArchive(archive_.get()));
    }
    consume([&](char* target, size_t size) {
        size_t done = 0;
        // A read that fails part of the way gives what it has, and leaves the error to the next.
        for (int64_t got = 1; got != 0 && done < size; done += static_cast<size_t>(got)) {
            got = library.read(file.get(), target + done, size - done);
            if (got < 0 || trouble_.thrown) {
                refuse(*library.errorOfFile(file.get()));
            }
        }
        return done;
    });
}

} // namespace rindow::zip
