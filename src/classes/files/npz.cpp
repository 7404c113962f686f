#include "classes/files/npz.hpp"

#include "classes/files/element_bytes.hpp"
#include "zend/random_access.hpp"
#include "zip/reader.hpp"
#include "zip/writer.hpp"

namespace rindow::classes {
namespace {

constexpr std::string_view npyExtension = ".npy";

const zip::Library& libzip()
{
    return zip::library(INI_STR("rindow_opencl.zip_library"));
}

// Folders, and what macOS adds to an archive, hold no array.
bool isClutter(const zip::Entry& entry)
{
    const std::string& name = entry.name;
    return (entry.size == 0 && endsWith(name, "/")) || (startsWith(name, "__MACOSX/") && contains(name, "/._"));
}

std::string_view arrayNameOf(const zip::Entry& entry)
{
    const std::string_view name = entry.name;
    return name.substr(0, name.size() - (endsWith(name, npyExtension) ? npyExtension.size() : 0));
}

array::Array loadEntry(const zip::Entry& entry, zip::Reader::Read read, const LoadTarget& target)
{
    size_t left = entry.size;
    const array::NpyHeader header = array::readNpyHeader([&](char* bytes, size_t size) {
        const size_t got = read(bytes, std::min(size, left));
        left -= got;
        return got;
    });
    if (left < header.bytes()) {
        refuseTruncated(header.bytes(), left);
    }
    const auto refuseSurplus = [&header] {
        cl::refuse("file", {"must hold just the ", header.bytes(), " bytes that its header promises, but holds more"});
    };
    if (left > header.bytes()) {
        refuseSurplus();
    }
    array::Array loaded = loadElements(header, {read, entry.isCompressed ? 0 : left}, target);
    // This read compares the checksum.
    if (char surplus = 0; read(&surplus, 1) != 0) {
        refuseSurplus();
    }
    return loaded;
}

zip::NewEntry entryFor(const NamedArray& named)
{
    const std::string& name = named.name;
    if (std::any_of(name.begin(), name.end(), [](unsigned char byte) { return byte < ' '; })) {
        cl::refuse("arrays", {"must have no control character in a name for .npz, but has ", quotedName(name)});
    }
    if (constexpr size_t longest = zip::maxNameBytes - npyExtension.size(); name.size() > longest) {
        cl::refuse("arrays", {"must have names of at most ", longest, " bytes for .npz, but has ", quotedName(name)});
    }
    const std::string header = array::npyHeaderFor(named.array.dtype(), named.array.shape());
    const auto elements = std::make_shared<ElementBytes>(named.array);
    return {join({name, npyExtension}), header.size() + elements->size(),
            [header, elements](uint64_t offset, char* target, size_t size) {
                const size_t ofHeader = offset < header.size() ? header.copy(target, size, offset) : 0;
                elements->read(target + ofHeader, size - ofHeader);
            }};
}

} // namespace

void loadNpz(const zend::InputStream& stream, std::string_view start, LoadedArrays& result)
{
    const zip::Library& library = libzip();
    zend::RandomAccessInput input(stream, start);
    zip::Reader archive(library, input.size(),
                        [&input](uint64_t offset, char* target, size_t size) { input.read(offset, target, size); });
    // Elements can look like the end of an empty archive, which libzip believes if the true end is missing.
    if (archive.entries().empty() && !startsWith(start, "PK\5\6")) {
        zip::refuseMissingEnd();
    }
    std::vector<const zip::Entry*> wanted;
    for (const zip::Entry& entry : archive.entries()) {
        if (endsWith(entry.name, "/data.pkl")) {
            cl::refuse("file", {"must be a .npz or .safetensors file, but is PyTorch's own; save it as .safetensors"});
        }
        if (!isClutter(entry) && result.announce(arrayNameOf(entry))) {
            wanted.push_back(&entry);
        }
    }
    result.requireAllFound();
    for (const zip::Entry* entry : wanted) {
        aboutArray(arrayNameOf(*entry), [&] {
            archive.unpack(*entry, [&](zip::Reader::Read read) {
                result.set(arrayNameOf(*entry), loadEntry(*entry, read, result.target));
            });
        });
    }
}

void saveNpz(const zend::Argument& path, const std::vector<NamedArray>& arrays, bool compresses)
{
    const zip::Library& library = libzip();
    std::vector<zip::NewEntry> entries(arrays.size());
    std::transform(arrays.begin(), arrays.end(), entries.begin(), entryFor);
    zend::OutputFile file(path);
    zend::RandomAccessOutput output(file);
    zip::writeArchive(library, std::move(entries), compresses,
                      [&output](uint64_t offset, std::string_view bytes) { output.write(offset, bytes); });
    output.finish();
    file.commit();
}

} // namespace rindow::classes
