#include "classes/files/element_bytes.hpp"

#include "classes/arrays/array_transfers.hpp"

namespace rindow::classes {
namespace {

// A part that stays in the cache is written faster, where a transfer costs little to start.
constexpr size_t partBytesOnCpu = size_t{1} << 20U;

} // namespace

void requireValues(const array::Array& source)
{
    if (source.node->mayFail()) {
        readBytes(readyToRead(source), {0, 0}, nullptr);
    }
}

ElementBytes::ElementBytes(array::Array source)
    : source_(std::move(source)), size_(static_cast<size_t>(source_.count()) * source_.dtype().size)
{
}

void ElementBytes::fetchPart()
{
    if (fetched_ == 0) {
        source_ = readyToRead(source_);
        part_ = array::HostBytes(std::min(source_.queue()->device()->isCpu() ? partBytesOnCpu : arrayPartBytes, size_));
    }
    unread_ = {part_.data(), std::min(part_.size(), size_ - fetched_)};
    readBytes(source_, {fetched_, unread_.size()}, part_.data());
    fetched_ += unread_.size();
    if (fetched_ == size_) {
        source_ = {};
    }
}

void ElementBytes::read(char* target, size_t size)
{
    for (size_t done = 0; done < size;) {
        if (unread_.empty()) {
            fetchPart();
        }
        const size_t copied = unread_.copy(target + done, size - done);
        unread_.remove_prefix(copied);
        done += copied;
    }
    if (fetched_ == size_ && unread_.empty()) {
        part_ = {};
    }
}

void ElementBytes::writeTo(zend::OutputFile& file)
{
    while (fetched_ < size_) {
        fetchPart();
        file.write(std::exchange(unread_, {}));
    }
}

} // namespace rindow::classes
