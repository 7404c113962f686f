#include "zend/output_file.hpp"

#include "zend/stream.hpp"

extern "C" {
#include <ext/standard/php_filestat.h>
}

#include <system_error>

namespace rindow::zend {
namespace {

bool skipScheme(std::string_view& path, std::string_view scheme)
{
    const bool hasIt =
        zend_binary_strncasecmp(path.data(), path.size(), scheme.data(), scheme.size(), scheme.size()) == 0;
    path.remove_prefix(hasIt ? scheme.size() : 0);
    return hasIt;
}

// What is left after the wrappers that only encode the bytes for another path.
std::string_view withoutEncoders(std::string_view path)
{
    constexpr std::string_view resource = "/resource=";
    if (std::string_view rest = path; skipScheme(rest, "php://filter") && contains(rest, resource)) {
        return withoutEncoders(rest.substr(rest.find(resource) + resource.size()));
    }
    return skipScheme(path, "compress.zlib://") || skipScheme(path, "compress.bzip2://") ? withoutEncoders(path) : path;
}

// The file that PHP's own wrapper would write, if it is one that can be replaced and open_basedir allows it.
std::optional<std::string> localFileAt(const std::string& path)
{
    if (std::string_view rest = path; contains(path, "://") && !skipScheme(rest, "file://")) {
        return std::nullopt;
    }
    const char* local = nullptr;
    bool isLocal = false;
    guarded([&] { isLocal = php_stream_locate_url_wrapper(path.c_str(), &local, 0) == &php_plain_files_wrapper; });
    if (!isLocal || php_check_open_basedir_ex(local, 0) != 0) {
        return std::nullopt;
    }
    return os::DraftFile::targetFor(IS_ABSOLUTE_PATH(local, strlen(local)) ? local : wholePath(local));
}

// Filters, and many wrappers, drop the error of a write that they make as they flush or close. Only errno keeps it.
bool meansLostBytes(int reason)
{
#ifdef EDQUOT
    if (reason == EDQUOT) {
        return true;
    }
#endif
    return reason == ENOSPC || reason == EFBIG || reason == EIO || reason == EPIPE;
}

// PHP reports a failed flush for a user's wrapper that has nothing to flush.
bool canFlush(const php_stream* stream)
{
    return Z_TYPE(stream->wrapperdata) != IS_OBJECT ||
           findMethod(Z_OBJ(stream->wrapperdata), "stream_flush") != nullptr;
}

} // namespace

OutputFile::OutputFile(const Argument& argument)
    : argument_(argument), isGiven_(Z_TYPE_P(argument.value()) == IS_RESOURCE)
{
    if (!isGiven_) {
        open(pathIn(argument));
        return;
    }
    stream_ = Value(argument.value());
    if (std::string_view(stream()->mode).find_first_of("waxc+") == std::string_view::npos) {
        argument_.refuse({"must be open for writing"});
    }
}

void OutputFile::open(const std::string& path)
{
    const std::string inner(withoutEncoders(path));
    const std::optional<std::string> target = localFileAt(inner);
    if (!target) {
        // PHP cannot follow the link /dev/stdout to a pipe.
        stream_ = openStream(argument_, path == "/dev/stdout" ? "php://stdout" : path, "wb");
        return;
    }
    const std::string draftPath = os::DraftFile::pathBeside(*target);
    try {
        if (php_check_open_basedir_ex(draftPath.c_str(), 0) != 0) {
            throw std::system_error(std::make_error_code(std::errc::operation_not_permitted));
        }
        draft_.emplace(draftPath, *target);
    } catch (const std::system_error& error) {
        const bool exists = VCWD_ACCESS(target->c_str(), F_OK) == 0;
        refuseFile(argument_, "wb",
                   join({error.code().message(), exists ? "; it is replaced through a new file in its folder, and only "
                                                          "a stream from fopen() is written in place"
                                                        : ""}));
    }
    isNewPlainFile_ = inner == path;
    // The draft is empty. If it were truncated all the same, ext4 would write it to the disk as it is closed.
    stream_ =
        openStream(argument_, path.substr(0, path.size() - inner.size()) + draftPath, isNewPlainFile_ ? "cb" : "wb");
}

php_stream* OutputFile::stream()
{
    return streamIn(isGiven_ ? argument_ : Argument(stream_.get(), 0));
}

void OutputFile::refuseWrite(int reason) const
{
    argument_.raise(spl_ce_RuntimeException,
                    {"must take all that is written, but failed",
                     meansLostBytes(reason) ? ": " + std::generic_category().message(reason) : " or would block"});
}

void OutputFile::write(std::string_view bytes)
{
    for (ssize_t written = 0; !bytes.empty(); bytes.remove_prefix(static_cast<size_t>(written))) {
        php_stream* target = stream();
        guarded([&] {
            errno = 0;
            written = php_stream_write(target, bytes.data(), std::min(bytes.size(), maxBytesPerStreamCall));
        });
        if (written <= 0) {
            refuseWrite(errno);
        }
    }
}

void OutputFile::seekBy(zend_off_t distance)
{
    seekStream(stream(), distance, argument_);
}

void OutputFile::commit()
{
    php_stream* target = stream();
    const bool reportsFlush = canFlush(target);
    bool hasFailed = false;
    errno = 0;
    guarded([&] { hasFailed = php_stream_flush(target) != 0 && reportsFlush; });
    if (!isGiven_ && !hasFailed && !meansLostBytes(errno)) {
        target = stream();
        errno = 0;
        // Some wrappers return an error from every close.
        guarded([&] {
            hasFailed = php_stream_free(target, PHP_STREAM_FREE_KEEP_RSRC | PHP_STREAM_FREE_CLOSE) != 0 && errno != 0;
        });
    }
    if (hasFailed || meansLostBytes(errno)) {
        refuseWrite(errno);
    }
    if (draft_) {
        try {
            draft_->replaceTarget();
        } catch (const std::system_error& error) {
            refuseFile(argument_, "wb", error.code().message());
        }
        php_clear_stat_cache(true, draft_->path().c_str(), draft_->path().size());
    }
}

} // namespace rindow::zend
