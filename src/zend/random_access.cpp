#include "zend/random_access.hpp"

namespace rindow::zend {
namespace {

constexpr size_t gatheredBytes = size_t{256} << 10U;

Value temporaryStream()
{
    Value opened;
    guarded([&] {
        php_stream* stream = php_stream_temp_create(TEMP_STREAM_DEFAULT, PHP_STREAM_MAX_MEM);
        php_stream_to_zval(stream, opened.get());
    });
    return opened;
}

// Returns how many bytes there were.
size_t copyRest(const InputStream& source, OutputFile& target)
{
    std::string part(gatheredBytes, '\0');
    size_t total = 0;
    for (size_t got = part.size(); got == part.size(); total += got) {
        got = source.read(part.data(), part.size());
        target.write({part.data(), got});
    }
    return total;
}

} // namespace

RandomAccessInput::RandomAccessInput(const InputStream& stream, std::string_view start)
    : stream_(stream), size_(start.size() + stream.sizeHint()), position_(start.size())
{
    if (size_ != start.size()) {
        return;
    }
    copy_ = temporaryStream();
    const Argument copy(copy_.get(), 1);
    OutputFile file(copy);
    file.write(start);
    position_ = size_ += copyRest(stream, file);
    file.commit();
    stream_ = InputStream(copy);
}

void RandomAccessInput::read(size_t offset, char* target, size_t size)
{
    if (offset != position_) {
        stream_.seekBy(static_cast<zend_off_t>(offset - position_));
    }
    if (stream_.read(target, size) != size) {
        raiseForArgument(spl_ce_RuntimeException, 1,
                         {"must keep its ", size_, " bytes while it is read, but was truncated"});
    }
    position_ = offset + size;
}

RandomAccessOutput::RandomAccessOutput(OutputFile& file) : file_(file)
{
    if (!file.isNewPlainFile()) {
        temporary_ = temporaryStream();
        draft_.emplace(Argument(temporary_.get(), 1));
    }
}

void RandomAccessOutput::write(size_t offset, std::string_view bytes)
{
    if (offset < position_ || offset > position_ + pending_.size()) {
        flush();
        target().seekBy(static_cast<zend_off_t>(offset - position_));
        position_ = offset;
    }
    pending_.replace(offset - position_, bytes.size(), bytes);
    if (pending_.size() >= gatheredBytes) {
        flush();
    }
}

void RandomAccessOutput::flush()
{
    target().write(pending_);
    position_ += pending_.size();
    pending_.clear();
}

void RandomAccessOutput::finish()
{
    flush();
    if (draft_) {
        draft_->commit();
        draft_->seekBy(-static_cast<zend_off_t>(position_));
        copyRest(InputStream({temporary_.get(), 1}), file_);
    }
}

} // namespace rindow::zend
