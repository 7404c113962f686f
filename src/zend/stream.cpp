#include "zend/stream.hpp"

extern "C" {
#include <main/php_network.h>
}

#include <algorithm>
#include <system_error>

namespace rindow::zend {
namespace {

bool isPlainFile(php_stream* stream)
{
    return php_stream_is(stream, PHP_STREAM_IS_STDIO) && stream->readfilters.head == nullptr;
}

ssize_t readOnce(php_stream* stream, char* target, size_t size)
{
    if (size < stream->chunk_size || !isPlainFile(stream) || (stream->flags & PHP_STREAM_FLAG_NO_BUFFER) != 0) {
        return php_stream_read(stream, target, size);
    }
    // PHP's buffer would make a system call and a copy for each 8 KiB. An error handler could close the stream, but
    // leaves its resource.
    const zend_resource* resource = stream->res;
    stream->flags |= PHP_STREAM_FLAG_NO_BUFFER;
    const ssize_t got = php_stream_read(stream, target, size);
    if (resource->ptr != nullptr) {
        stream->flags &= ~PHP_STREAM_FLAG_NO_BUFFER;
    }
    return got;
}

} // namespace

php_stream* streamIn(const Argument& argument)
{
    const zval* value = argument.value();
    if (Z_TYPE_P(value) != IS_RESOURCE ||
        (Z_RES_TYPE_P(value) != php_file_le_stream() && Z_RES_TYPE_P(value) != php_file_le_pstream())) {
        argument.raise(zend_ce_type_error, {"must be an open stream, ", typeName(value), " given"});
    }
    return static_cast<php_stream*>(Z_RES_VAL_P(value));
}

InputStream::InputStream(const Argument& argument) : argument_(argument)
{
    if (std::string_view(streamIn(argument_)->mode).find_first_of("r+") == std::string_view::npos) {
        argument_.refuse({"must be open for reading"});
    }
    php_stream* file = streamIn(argument_);
    if (php_stream_statbuf status{};
        php_stream_is(file, PHP_STREAM_IS_STDIO) && php_stream_stat(file, &status) == 0 && S_ISDIR(status.sb.st_mode)) {
        argument_.raise(spl_ce_RuntimeException, {"must be a file, but is a folder"});
    }
}

size_t InputStream::read(char* target, size_t size) const
{
    size_t done = 0;
    for (bool ended = false; done < size && !ended;) {
        ssize_t got = 0;
        guarded([&] {
            got = readOnce(streamIn(argument_), target + done, std::min(size - done, maxBytesPerStreamCall));
            ended = got == 0 && php_stream_eof(streamIn(argument_));
        });
        if (got <= 0 && !ended) {
            argument_.raise(spl_ce_RuntimeException, {"must be readable to its end, but failed or would block"});
        }
        done += static_cast<size_t>(got);
    }
    return done;
}

size_t InputStream::sizeHint() const
{
    php_stream* file = streamIn(argument_);
    php_stream_statbuf status{};
    const bool isKnown = php_stream_is(file, PHP_STREAM_IS_STDIO) || php_stream_is(file, PHP_STREAM_IS_MEMORY) ||
                         php_stream_is(file, PHP_STREAM_IS_TEMP);
    if (!isKnown || file->readfilters.head != nullptr || php_stream_stat(file, &status) != 0) {
        return 0;
    }
    return static_cast<size_t>(std::max<zend_off_t>(status.sb.st_size - php_stream_tell(file), 0));
}

void InputStream::seekBy(zend_off_t distance) const
{
    seekStream(streamIn(argument_), distance, argument_);
}

void seekStream(php_stream* stream, zend_off_t distance, const Argument& argument)
{
    int status = 0;
    guarded([&] { status = php_stream_seek(stream, distance, SEEK_CUR); });
    if (status != 0) {
        argument.raise(spl_ce_RuntimeException, {"must be able to seek, but failed"});
    }
}

std::string pathIn(const Argument& argument)
{
    const std::string_view path = argument.withoutNul(argument.bytes("string or a stream"));
    if (path.empty()) {
        argument.refuse({"must not be empty"});
    }
    return std::string(path);
}

void refuseFile(const Argument& argument, const char* mode, std::string_view reason)
{
    argument.raise(spl_ce_RuntimeException,
                   {"must name a file that can be ", *mode == 'r' ? "read" : "written", ", but \"", pathIn(argument),
                    "\" cannot", reason.empty() ? "" : ": ", reason});
}

Value openStream(const Argument& argument, const std::string& path, const char* mode)
{
    Value opened;
    int reason = 0;
    guarded([&] {
        errno = 0;
        php_stream* file = php_stream_open_wrapper(path.c_str(), mode, 0, nullptr);
        reason = errno;
        if (file != nullptr) {
            php_stream_to_zval(file, opened.get());
        }
    });
    if (!opened) {
        refuseFile(argument, mode, reason != 0 ? std::generic_category().message(reason) : "");
    }
    return opened;
}

Value openForReading(const Argument& argument)
{
    const bool isStream = Z_TYPE_P(argument.value()) == IS_RESOURCE;
    return isStream ? Value(argument.value()) : openStream(argument, pathIn(argument), "rb");
}

bool readSourceFile(const std::string& path, std::string& bytes, std::string& realPath)
{
    // Opening a forbidden file would warn, and a search for a header tries many.
    if (!contains(path, "://") && php_check_open_basedir_ex(path.c_str(), 0) != 0) {
        return false;
    }
    Value contents;
    Value opened;
    guarded([&] {
        zend_string* name = nullptr;
        if (php_stream* file = php_stream_open_wrapper(path.c_str(), "rb", STREAM_OPEN_FOR_INCLUDE, &name)) {
            ZVAL_STR(opened.get(), name != nullptr ? name : zend_string_init(path.data(), path.size(), false));
            zend_string* text = php_stream_copy_to_mem(file, PHP_STREAM_COPY_ALL, 0);
            ZVAL_STR(contents.get(), text != nullptr ? text : ZSTR_EMPTY_ALLOC());
            php_stream_close(file);
        }
    });
    if (contents) {
        bytes = view(Z_STR_P(contents.get()));
        realPath = view(Z_STR_P(opened.get()));
    }
    return static_cast<bool>(contents);
}

std::string wholePath(const std::string& path)
{
    char folder[MAXPATHLEN];
    return VCWD_GETCWD(folder, sizeof(folder)) != nullptr ? join({folder, "/", path}) : path;
}

bool openSocketStream(zval* target, intptr_t socket)
{
    php_stream* stream = php_stream_sock_open_from_socket(static_cast<php_socket_t>(socket), nullptr);
    if (stream != nullptr) {
        php_stream_to_zval(stream, target);
    }
    return stream != nullptr;
}

} // namespace rindow::zend
