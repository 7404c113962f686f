#pragma once

#include "zend/call.hpp"

namespace rindow::zend {

// Wrappers and filters buffer this much within PHP's memory limit.
constexpr size_t maxBytesPerStreamCall = size_t{1} << 20U;

// A readable stream given as an argument. Reading may run a user's wrapper.
class InputStream {
public:
    explicit InputStream(const Argument& argument);

    // Fewer than `size` bytes only at the end of the stream.
    size_t read(char* target, size_t size) const;
    // What is left of a plain file, php://memory or php://temp; 0 for other streams.
    size_t sizeHint() const;
    // Only for a stream that has a sizeHint().
    void seekBy(zend_off_t distance) const;

private:
    Argument argument_;
};

// The stream that an argument is. Ask for each use, as user code may have closed it.
php_stream* streamIn(const Argument& argument);
// Moves from the current position. A failure is blamed on the argument.
void seekStream(php_stream* stream, zend_off_t distance, const Argument& argument);
// The path that an argument is, unless it is a resource.
std::string pathIn(const Argument& argument);
// Says that the file that an argument names cannot be used in that mode. The reason may be empty.
[[noreturn]] void refuseFile(const Argument& argument, const char* mode, std::string_view reason);
// The stream at `path`, which closes with the result. A failure is blamed on the argument.
Value openStream(const Argument& argument, const std::string& path, const char* mode);
// The argument if it is a resource, and else the stream at that path.
Value openForReading(const Argument& argument);

// Under the rules of `include`, open_basedir among them. False if it cannot be opened.
bool readSourceFile(const std::string& path, std::string& bytes, std::string& realPath);
// With the script's current folder in front, if it is relative.
std::string wholePath(const std::string& path);

// Makes `target` a stream that owns the socket. False if that failed.
bool openSocketStream(zval* target, intptr_t socket);

} // namespace rindow::zend
