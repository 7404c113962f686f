#pragma once

#include "cl/program/build_options.hpp"

#include <map>
#include <optional>

// Drivers cannot look beside a file, take a folder with a space, read UTF-16 or heed open_basedir. So we find the
// headers as a C compiler would, and hand them over under plain names. All else is left to the driver's preprocessor.
namespace rindow::cl {

struct SourceFile {
    // The same for every spelling of its path.
    std::string identity;
    std::string bytes;
};

// The files that the running script may read.
struct FileAccess {
    // Gives nothing for a file that is absent or forbidden. It may run PHP code.
    std::optional<SourceFile> (*read)(const std::string& path);
    // In front of a relative path, the script's current folder.
    std::string (*wholePath)(const std::string& path);
    // Whether some are forbidden, so that the driver must open none.
    bool isRestricted;
};

// By include name.
using HeaderTexts = std::map<std::string, std::string>;

struct SourceBundle {
    struct File {
        // Empty for source that was given as a string.
        std::string path;
        std::string text;
    };

    // What the driver knows a file by.
    static std::string nameOf(size_t index);
    // The source that includes the first file, and changes whenever any file does.
    std::string stub() const;
    // All the texts together.
    std::string contents() const;

    // The main one first.
    std::vector<File> files;
    std::string compilerOptions;
    std::string linkerOptions;
    // Whether the driver is left to find a header.
    bool needsDriverSearch = false;
};

// The source of a program, and the headers that it was last built with.
class Source {
public:
    explicit Source(std::string text = {}) : text_(std::move(text)) {}
    // Refuses $path unless it names a readable file with text in it.
    static Source ofFile(const std::string& path, const FileAccess& access);

    // Of a file, with its name for the compiler's messages, and the whole path of each header beside it.
    const std::string& text() const { return text_; }
    const std::string& path() const { return path_; }
    // Nothing if the driver can take text() and the options as they are.
    std::optional<SourceBundle> bundle(const std::string& options, const HeaderTexts& given, const FileAccess& access);
    // The same for any source.
    SourceBundle withHeaders(const std::string& options, const HeaderTexts& given, const FileAccess& access);

private:
    std::string text_;
    std::string path_;
    // Where its headers are looked for, whatever the current folder is by then.
    std::string folder_;
    // Of a file's headers, by path, so that it can be built again after they are gone.
    std::map<std::string, SourceFile> seen_;
};

} // namespace rindow::cl
