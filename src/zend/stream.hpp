#pragma once

#include "zend/call.hpp"

namespace rindow::zend {

// A readable stream given as an argument. Reading may run a user's wrapper.
class InputStream {
public:
    explicit InputStream(const Argument& argument);

    // Fewer than `size` bytes only at the end of the stream.
    size_t read(char* target, size_t size) const;
    // What is left of a plain file; 0 for other streams.
    size_t sizeHint() const;

private:
    Argument argument_;
};

// The same for writing.
class OutputStream {
public:
    explicit OutputStream(const Argument& argument);

    void write(std::string_view bytes) const;
    void flush() const;

private:
    Argument argument_;
};

// The argument if it is a resource, and else the stream at that path, which closes with the result.
Value streamFor(const Argument& argument, const char* mode);

// Under the rules of `include`, open_basedir among them. False if it cannot be opened.
bool readSourceFile(const std::string& path, std::string& bytes, std::string& realPath);
// With the script's current folder in front, if it is relative.
std::string wholePath(const std::string& path);

// Makes `target` a stream that owns the socket. False if that failed.
bool openSocketStream(zval* target, intptr_t socket);

} // namespace rindow::zend
