// DeviceArray::loadAll() and saveAll().

#include "classes/files/element_bytes.hpp"
#include "classes/files/npz.hpp"
#include "classes/files/safetensors.hpp"

namespace rindow::classes {
namespace {

// The first bytes of files that are often mistaken for one.
constexpr std::pair<std::string_view, const char*> otherFiles[] = {
    {"\x93NUMPY", "is a .npy file; use load()"},
    {"version h", "is Git LFS's pointer to one; run git lfs pull"},
    {"\x1f\x8b", "is compressed with gzip; put compress.zlib:// before its path"},
    {"<", "starts as a web page does"},
};

// Its length can start as any other file does, so the brace after that decides. Spaces may come before the brace.
bool startsSafetensors(std::string_view start)
{
    return start.back() == '{' ||
           (contains(" \t\r\n", start.substr(safetensorsLengthBytes)) && start.substr(4, 4) == std::string(4, '\0'));
}

[[noreturn]] void refuseOtherFile(std::string_view start, bool isWhole)
{
    const auto* other = std::find_if(std::begin(otherFiles), std::end(otherFiles),
                                     [start](const auto& kind) { return startsWith(start, kind.first); });
    const std::string otherwise = isWhole ? join({"has only ", start.size(), " bytes"}) : "does not start as one";
    cl::refuse("file", {"must be a .npz or .safetensors file, but ",
                        !isWhole && other != std::end(otherFiles) ? other->second : otherwise});
}

std::vector<NamedArray> namedArraysIn(const zend::Argument& argument)
{
    std::vector<NamedArray> arrays;
    zend::forEach(argument.array(), [&](const zval* value, const zend_string* key, zend_ulong index) {
        const std::string name = key != nullptr ? join({zend::view(key)}) : join({static_cast<zend_long>(index)});
        if (!isUtf8(name)) {
            argument.refuse({"must have names in UTF-8, but has ", quotedName(name)});
        }
        arrays.push_back({name, argument.objectIn<ArrayObject>(value).array});
    });
    return arrays;
}

// True for .npz, and false for .safetensors.
bool choosesNpz(const zend::Argument& file, const zend::Argument& format)
{
    if (!format.isNull()) {
        const std::string_view name = format.bytes("?string");
        if (!isAmong(name, {"npz", "safetensors"})) {
            format.refuse({R"(must be "npz" or "safetensors", but is )", quotedName(name)});
        }
        return name == "npz";
    }
    const std::string path = Z_TYPE_P(file.value()) != IS_RESOURCE ? lowerCase(zend::pathIn(file)) : "";
    if (!endsWith(path, ".npz") && !endsWith(path, ".safetensors")) {
        file.refuse({"must be a path that ends in .npz or .safetensors, unless $format is given"});
    }
    return endsWith(path, ".npz");
}

} // namespace

RINDOW_METHOD(DeviceArray, loadAll)
{
    const zend::Argument file = call.next();
    LoadedArrays result(call);
    zend::Value opened = zend::openForReading(file);
    const zend::InputStream stream({opened.get(), 1});
    char bytes[safetensorsLengthBytes + 1];
    const std::string_view start(bytes, stream.read(bytes, sizeof(bytes)));
    const bool hasMore = start.size() == sizeof(bytes);
    if (hasMore && startsSafetensors(start)) {
        return loadSafetensors(stream, start, result);
    }
    const bool isZip = startsWith(start, "PK\3\4") || startsWith(start, "PK\5\6");
    isZip ? loadNpz(stream, start, result) : refuseOtherFile(start, !hasMore);
}

RINDOW_METHOD(DeviceArray, saveAll)
{
    const zend::Argument file = call.next();
    const std::vector<NamedArray> arrays = namedArraysIn(call.next());
    const zend::Argument compress = call.next();
    const bool compresses = compress.booleanOr(false);
    const bool isNpz = choosesNpz(file, call.next());
    if (compresses && !isNpz) {
        compress.refuse({"must be false for .safetensors, which has no compression"});
    }
    for (const NamedArray& named : arrays) {
        requireValues(named.array);
    }
    isNpz ? saveNpz(file, arrays, compresses) : saveSafetensors(file, arrays);
}

} // namespace rindow::classes
