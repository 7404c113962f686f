#include "cl/program/source_bundle.hpp"

#include "cl/core/error.hpp"
#include "cl/program/envelope.hpp"
#include "cl/program/header_names.hpp"
#include "cl/program/source_text.hpp"

#include <deque>
#include <filesystem>

namespace rindow::cl {
namespace {

constexpr size_t maxHeaders = 4096;

bool isWholePath(const std::string& path)
{
    return contains(path, "://") || std::filesystem::u8path(path).has_root_directory();
}

// With its slash, or empty.
std::string folderOf(const std::string& path)
{
    return path.substr(0, path.find_last_of("/\\") + 1);
}

std::string normalPath(const std::string& path)
{
    return std::filesystem::u8path(path).lexically_normal().generic_u8string();
}

// Whether the path can stand in an #include for the driver to open, even one within a comment.
bool isQuotable(const std::string& path)
{
    return !contains(path, "://") && !contains(path, "*/") && path.find_first_of("\"\r\n") == std::string::npos;
}

using ReadHeader = FunctionRef<std::optional<SourceFile>(const std::string&)>;

class Bundler {
public:
    Bundler(const BuildOptions& options, const HeaderTexts& given, bool isRestricted, ReadHeader read)
        : options_(options), given_(given), isRestricted_(isRestricted), read_(read), searched_(options.folders)
    {
    }

    // Whether a macro names a header, which only the driver can then find.
    bool sawMacro = false;
    // A header with #pragma once must then be the driver's own file, or it would count as two.
    bool leavesOnceToDriver = false;

    SourceBundle run(const std::string& path, const std::string& folder, const std::string& text)
    {
        places_.push_back({folder, false, 0});
        bundle_.files.push_back({path, text});
        // Each file adds the headers that are new to the end.
        for (size_t index = 0; index < places_.size(); ++index) {
            const std::string original = std::move(bundle_.files[index].text);
            std::string renamed =
                withHeaderUses(original, [&](const HeaderUse& use) { return rename(use, places_[index]); });
            bundle_.files[index].text = std::move(renamed);
        }
        bundle_.compilerOptions = options_.forCompiler(isRestricted_ ? std::vector<std::string>() : searched_);
        bundle_.linkerOptions = options_.forLinker();
        return std::move(bundle_);
    }

private:
    struct Place {
        std::string folder;
        // Among the headers that compile() was given, and not on a disk.
        bool isGiven;
        // The first -I folder that #include_next searches.
        size_t nextFolder;
        // Empty unless the driver reads the file itself.
        std::string pathForDriver = {};
    };

    std::optional<std::string> rename(const HeaderUse& use, const Place& from)
    {
        const auto found = use.name.empty() || use.word == "embed" ? std::nullopt : find(use, from);
        if (use.isQuestion() && (found || isRestricted_)) {
            return found ? " 1 " : " 0 ";
        }
        if (found && !places_[*found].pathForDriver.empty()) {
            return join({"include \"", places_[*found].pathForDriver, "\""});
        }
        if (found) {
            return join({use.word == "import" ? "import" : "include", " \"", SourceBundle::nameOf(*found), "\""});
        }
        if (isRestricted_) {
            return use.name.empty() || use.word == "embed"
                       ? "error while open_basedir is set, only headers that are named in quotes or angle brackets are "
                         "read: "
                       : join({"error the header \"", use.name, "\" is missing, or outside open_basedir"});
        }
        bundle_.needsDriverSearch = true;
        sawMacro = sawMacro || use.name.empty();
        if (use.name.empty() && !from.isGiven && !contains(from.folder, "://")) {
            searched_.push_back(from.folder);
        }
        return std::nullopt;
    }

    std::optional<size_t> find(const HeaderUse& use, const Place& from)
    {
        const bool isNext = use.word == "include_next";
        std::vector<Place> places;
        if (!use.isAngled && !isNext) {
            places.push_back(from);
        }
        places.push_back({"", true, 0});
        for (size_t index = isNext ? from.nextFolder : 0; index < options_.folders.size(); ++index) {
            places.push_back({options_.folders[index] + "/", false, index + 1});
        }
        // C stops here. These three only find what would otherwise be missing.
        if (!isNext) {
            places.insert(places.end(), {from, places_.front(), {"", false, 0}});
        }
        for (const Place& place : places) {
            // Source must not choose a stream wrapper.
            const std::string path = isWholePath(use.name) && !contains(use.name, "://") ? use.name
                                     : place.folder.empty() && !place.isGiven            ? "./" + use.name
                                                                                         : place.folder + use.name;
            if (const std::optional<SourceFile> file = place.isGiven ? readGiven(path) : read_(path)) {
                return add(path, *file, {folderOf(path), place.isGiven, place.nextFolder});
            }
        }
        return std::nullopt;
    }

    std::optional<SourceFile> readGiven(const std::string& path) const
    {
        for (const auto& [name, text] : given_) {
            if (normalPath(name) == normalPath(path)) {
                return SourceFile{'\0' + name, text};
            }
        }
        return std::nullopt;
    }

    size_t add(const std::string& path, const SourceFile& file, Place place)
    {
        const auto [known, isNew] = indexes_.try_emplace(file.identity, places_.size());
        if (isNew) {
            if (places_.size() > maxHeaders) {
                fail("clBuildProgram", CL_OUT_OF_RESOURCES, {"a program may include at most ", maxHeaders, " files"});
            }
            if (leavesOnceToDriver && !place.isGiven && contains(file.bytes, "pragma once") &&
                isQuotable(file.identity)) {
                place.pathForDriver = file.identity;
            }
            places_.push_back(std::move(place));
            bundle_.files.push_back({path, textOf(path, file)});
        }
        return known->second;
    }

    // A header that is no text matters only if the preprocessor reaches it.
    static std::string textOf(const std::string& path, const SourceFile& file)
    {
        try {
            return lineDirective(path) + decodeSource(path, file.bytes);
        } catch (const BadArgument&) {
            return lineDirective(path) + "#error this header is not text in UTF-8 or UTF-16\n";
        }
    }

    const BuildOptions& options_;
    const HeaderTexts& given_;
    bool isRestricted_;
    ReadHeader read_;
    std::vector<std::string> searched_;
    // Of each file of the bundle. A deque, so that one stays where it is while others are added.
    std::deque<Place> places_;
    std::map<std::string, size_t> indexes_;
    SourceBundle bundle_;
};

} // namespace

std::string SourceBundle::nameOf(size_t index)
{
    return join({"rindow_opencl_file_", index, ".h"});
}

std::string SourceBundle::stub() const
{
    // A driver's own cache may look at no more than this.
    return join({"#define RINDOW_OPENCL_FILES ", checksum(contents()), "\n#include \"", nameOf(0), "\"\n"});
}

std::string SourceBundle::contents() const
{
    std::string all;
    for (const File& file : files) {
        all += join({file.text.size(), "\n", file.text});
    }
    return all;
}

Source Source::ofFile(const std::string& path, const FileAccess& access)
{
    const std::optional<SourceFile> file = path.empty() ? std::nullopt : access.read(path);
    if (!file) {
        refuse("path", {"must name a readable file, which \"", path, "\" is not"});
    }
    const std::string text = decodeSource(path, file->bytes);
    if (text.empty()) {
        refuse("path", {"must name a file with source in it, but \"", path, "\" is empty"});
    }
    Source source;
    source.path_ = path;
    source.folder_ = folderOf(isWholePath(path) ? path : access.wholePath(path));
    source.text_ = lineDirective(path) + withHeaderUses(text, [&](const HeaderUse& use) {
                       const std::string beside = source.folder_ + use.name;
                       const bool isBeside = use.word == "include" && !use.isAngled && !use.name.empty() &&
                                             !isWholePath(use.name) && isQuotable(beside) && access.read(beside);
                       return isBeside ? std::optional(join({"include \"", beside, "\""})) : std::nullopt;
                   });
    return source;
}

std::optional<SourceBundle> Source::bundle(const std::string& options, const HeaderTexts& given,
                                           const FileAccess& access)
{
    const BuildOptions parsed(options);
    if (const std::string option = access.isRestricted ? parsed.optionThatReadsFiles() : ""; !option.empty()) {
        refuse("options", {"must not hold ", option, " while open_basedir is set"}, CL_INVALID_BUILD_OPTIONS);
    }
    if (path_.empty() && !access.isRestricted && !parsed.hasFolderWithSpace()) {
        return std::nullopt;
    }
    bool namesFiles = parsed.hasFolderWithSpace();
    withHeaderUses(text_, [&namesFiles](const HeaderUse& /*use*/) {
        namesFiles = true;
        return std::optional<std::string>();
    });
    return namesFiles ? std::optional(withHeaders(options, given, access)) : std::nullopt;
}

SourceBundle Source::withHeaders(const std::string& options, const HeaderTexts& given, const FileAccess& access)
{
    const BuildOptions parsed(options);
    const auto read = [&](const std::string& path) {
        std::optional<SourceFile> file = access.read(path);
        if (file && !path_.empty()) {
            seen_[path] = *file;
        }
        const auto seen = seen_.find(path);
        return file || seen == seen_.end() ? file : seen->second;
    };
    Bundler bundler(parsed, given, access.isRestricted, read);
    SourceBundle bundle = bundler.run(path_, folder_, text_);
    if (!bundler.sawMacro) {
        return bundle;
    }
    Bundler again(parsed, given, access.isRestricted, read);
    again.leavesOnceToDriver = true;
    return again.run(path_, folder_, text_);
}

} // namespace rindow::cl
