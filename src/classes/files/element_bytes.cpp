#include "classes/files/element_bytes.hpp"

#include "classes/arrays/array_transfers.hpp"
#include "classes/common/allocation.hpp"
#include "classes/files/mapped_elements.hpp"

namespace rindow::classes {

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
        storage_ = source_.node->storage;
        // A read reports what has failed, which a mapping would not.
        char first = 0;
        readBytes(source_, {0, 1}, &first);
        part_ = mapElements(source_, CL_MAP_READ);
        unread_ = part_ ? std::string_view(part_->data(), size_) : "";
    }
    if (unread_.empty()) {
        part_ = part_ ? part_ : allocateHost(std::min(arrayPartBytes, size_));
        unread_ = {part_->data(), std::min(part_->size(), size_ - fetched_)};
        readBytes(source_, {fetched_, unread_.size()}, part_->data());
    }
    fetched_ += unread_.size();
    if (fetched_ == size_) {
        source_ = {};
        storage_.reset();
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
