#pragma once

#include "zend/output_file.hpp"
#include "zend/stream.hpp"

// Reading and writing at any offset. A stream that cannot do that goes through php://temp. A failure is blamed on the
// first argument.
namespace rindow::zend {

class RandomAccessInput {
public:
    // Offset 0 is that of `start`, which is what has just been read of the stream.
    RandomAccessInput(const InputStream& stream, std::string_view start);
    RandomAccessInput(const RandomAccessInput&) = delete;
    RandomAccessInput& operator=(const RandomAccessInput&) = delete;

    size_t size() const { return size_; }
    // The bytes lie within size().
    void read(size_t offset, char* target, size_t size);

private:
    Value copy_;
    InputStream stream_;
    size_t size_;
    size_t position_;
};

class RandomAccessOutput {
public:
    explicit RandomAccessOutput(OutputFile& file);
    RandomAccessOutput(const RandomAccessOutput&) = delete;
    RandomAccessOutput& operator=(const RandomAccessOutput&) = delete;

    // It leaves no gap.
    void write(size_t offset, std::string_view bytes);
    // Call it before the file is committed.
    void finish();

private:
    OutputFile& target() { return draft_ ? *draft_ : file_; }
    void flush();

    OutputFile& file_;
    Value temporary_;
    std::optional<OutputFile> draft_;
    // Small writes gather here. They belong at position_.
    std::string pending_;
    size_t position_ = 0;
};

} // namespace rindow::zend
