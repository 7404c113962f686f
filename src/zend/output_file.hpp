#pragma once

#include "os/draft_file.hpp"
#include "zend/call.hpp"

namespace rindow::zend {

// Writes to the stream or the path that an argument gives. A local file stays as it was until commit() replaces it.
// Each method may run a user's wrapper.
class OutputFile {
public:
    explicit OutputFile(const Argument& argument);

    void write(std::string_view bytes);
    // True if nothing but what is written here is in the file, and unchanged, so that seekBy() is safe.
    bool isNewPlainFile() const { return isNewPlainFile_; }
    void seekBy(zend_off_t distance);
    // Flushes the stream, and closes one that was opened here. It throws unless all has been written.
    void commit();

private:
    void open(const std::string& path);
    php_stream* stream();
    [[noreturn]] void refuseWrite(int reason) const;

    Argument argument_;
    bool isGiven_;
    bool isNewPlainFile_ = false;
    // Before the stream, which must be closed when the draft is removed.
    std::optional<os::DraftFile> draft_;
    Value stream_;
};

} // namespace rindow::zend
