#include "zip/source.hpp"

#include <algorithm>
#include <cstring>

namespace rindow::zip {
namespace {

constexpr int openToReplace = 8;
constexpr int openToRead = 16;
constexpr int errorInconsistent = 21;

constexpr int64_t bitOf(Request request)
{
    return int64_t{1} << static_cast<unsigned>(request);
}

} // namespace

std::string Trouble::rethrowOrDescribe(Error error) const
{
    if (thrown) {
        std::rethrow_exception(thrown);
    }
    // The copy must not free the text of the original.
    error.text = nullptr;
    const std::unique_ptr<Error, void (*)(Error*)> owner(&error, library.freeError);
    return library.describeError(&error);
}

Source* CallbackSource::create()
{
    const auto answer = [](void* state, void* data, uint64_t size, Request request) -> int64_t {
        auto& self = *static_cast<CallbackSource*>(state);
        try {
            return self.answer(request, data, size);
        } catch (...) {
            self.trouble_.thrown = std::current_exception();
            return -1;
        }
    };
    Error unused;
    Source* source = trouble_.library.createSource(answer, this, &unused);
    return source != nullptr ? source : throw std::bad_alloc();
}

ArchivePtr CallbackSource::openArchive(Error& error)
{
    const Library& library = trouble_.library;
    Source* source = create();
    ArchivePtr archive(library.open(source, write_ ? openToReplace : openToRead, &error), library.discard);
    if (!archive) {
        library.freeSource(source);
    }
    return archive;
}

int64_t CallbackSource::seek(void* data, uint64_t size)
{
    Error unused;
    const int64_t offset = trouble_.library.offsetForSeek(position_, size_, data, size, &unused);
    position_ = offset >= 0 ? static_cast<uint64_t>(offset) : position_;
    return std::min<int64_t>(offset, 0);
}

int64_t CallbackSource::answer(Request request, void* data, uint64_t size)
{
    // Once PHP has thrown, none of its code may run.
    if (trouble_.thrown && (request == Request::Read || request == Request::Write)) {
        return -1;
    }
    switch (request) {
    case Request::Supports:
        return write_ ? 2 * bitOf(Request::Remove) - 1 : (bitOf(Request::BeginWrite) - 1) | bitOf(Request::Supports);
    case Request::Stat:
        static_cast<Status*>(data)->size = size_;
        static_cast<Status*>(data)->valid |= Status::hasSize;
        return sizeof(Status);
    case Request::Open:
    case Request::BeginWrite:
        position_ = 0;
        return 0;
    case Request::Read:
        size = std::min(size, size_ - position_);
        if (size != 0) {
            read_(position_, static_cast<char*>(data), size);
        }
        position_ += size;
        return static_cast<int64_t>(size);
    case Request::Write:
        write_(position_, {static_cast<const char*>(data), size});
        position_ += size;
        size_ = std::max(size_, position_);
        return static_cast<int64_t>(size);
    case Request::Seek:
    case Request::SeekWrite:
        return seek(data, size);
    case Request::Tell:
    case Request::TellWrite:
        return static_cast<int64_t>(position_);
    case Request::Error: {
        // Unless a callback has thrown, the archive has named a place outside itself.
        const int codes[] = {errorInconsistent, 0};
        std::memcpy(data, codes, sizeof(codes));
        return sizeof(codes);
    }
    case Request::Close:
    case Request::Free:
    case Request::CommitWrite:
    case Request::RollbackWrite:
    case Request::Remove:
        return 0;
    }
    return -1;
}

} // namespace rindow::zip
