#include "classes/files/safetensors.hpp"
#include "classes/files/safetensors_types.hpp"
#include "zend/json.hpp"

#include <cstring>

namespace rindow::classes {
namespace {

// Enough for some 400,000 arrays. It holds where there is no memory_limit.
constexpr size_t maxBytesToParse = size_t{1} << 30U;
constexpr int maxHeaderDepth = 16;

struct Tensor {
    std::string name;
    // Its bytes lie between these, counted from the end of the header.
    size_t begin;
    size_t end;
    // Null if it is not wanted.
    const TensorType* type = nullptr;
    array::Shape shape = {};
};

std::string readHeaderText(const zend::InputStream& stream, std::string_view start)
{
    uint64_t size = 0;
    std::memcpy(&size, start.data(), sizeof(size));
    if (size > maxSafetensorsHeaderBytes) {
        cl::refuse("file", {"must have a header of at most ", maxSafetensorsHeaderBytes, " bytes, but claims ", size});
    }
    // It grows as the bytes come, so a wrong length costs no memory.
    std::string text(start.substr(safetensorsLengthBytes, size));
    while (text.size() < size) {
        const size_t done = text.size();
        text.resize(std::min<size_t>(size, done + zend::maxBytesPerStreamCall));
        if (const size_t got = stream.read(&text[done], text.size() - done); got != text.size() - done) {
            cl::refuse("file", {"must have the header of ", size, " bytes that it claims, but is truncated after ",
                                done + got});
        }
    }
    return text;
}

zend::Value parseHeader(const std::string& text)
{
    const size_t needed = zend::memoryToDecodeJson(text);
    const size_t limit = PG(memory_limit) > 0 ? static_cast<size_t>(PG(memory_limit)) : SIZE_MAX;
    if (needed > maxBytesToParse || (needed > ZEND_MM_CHUNK_SIZE && zend_memory_usage(true) + needed > limit)) {
        cl::refuse("file", {"must have a header that can be parsed within ",
                            needed > maxBytesToParse ? "1 GiB" : "memory_limit", ", but its header may need ", needed,
                            " bytes"});
    }
    zend::Value header = zend::decodeJson(text, maxHeaderDepth);
    if (!header || text[text.find_first_not_of(" \t\r\n")] != '{') {
        cl::refuse("file", {"must have a JSON object in UTF-8 as its header, but its header is damaged"});
    }
    return header;
}

const zval* fieldOf(const zval* description, std::string_view name)
{
    return Z_TYPE_P(description) == IS_ARRAY ? zend_hash_str_find(Z_ARRVAL_P(description), name.data(), name.size())
                                             : nullptr;
}

array::Axes sizesIn(const zval* description, const char* name, size_t leastCount, size_t mostCount)
{
    const zval* field = fieldOf(description, name);
    array::Axes sizes;
    bool isSound = field != nullptr && Z_TYPE_P(field) == IS_ARRAY && zend_array_is_list(Z_ARRVAL_P(field)) &&
                   zend_hash_num_elements(Z_ARRVAL_P(field)) <= mostCount;
    if (isSound) {
        zend::forEachValue(Z_ARRVAL_P(field), [&](const zval* size) {
            isSound = isSound && Z_TYPE_P(size) == IS_LONG && Z_LVAL_P(size) >= 0;
            sizes.add(isSound ? Z_LVAL_P(size) : 0);
        });
    }
    if (!isSound || sizes.size() < leastCount) {
        cl::refuse("file", {"must have a list of ", leastCount < mostCount ? "up to " : "", mostCount,
                            " ints from 0 as its \"", name, "\""});
    }
    return sizes;
}

Tensor tensorFor(const std::string& name, const zval* description, bool isWanted)
{
    const array::Axes offsets = sizesIn(description, "data_offsets", 2, 2);
    Tensor tensor{name, static_cast<size_t>(offsets[0]), static_cast<size_t>(offsets[1])};
    if (tensor.begin > tensor.end) {
        cl::refuse("file", {"must have data_offsets that ascend, but has ", textOf(offsets)});
    }
    if (!isWanted) {
        return tensor;
    }
    const zval* dtype = fieldOf(description, "dtype");
    const bool isNamed = dtype != nullptr && Z_TYPE_P(dtype) == IS_STRING;
    tensor.type = isNamed ? findTensorType(zend::view(Z_STR_P(dtype))) : nullptr;
    if (tensor.type == nullptr) {
        cl::refuse("file", {"must have a dtype that an array can take, but has ",
                            isNamed ? quotedName(zend::view(Z_STR_P(dtype))) : "none"});
    }
    tensor.shape = sizesIn(description, "shape", 0, array::maxAxes);
    checkShape(tensor.shape, "file");
    if (const size_t size = static_cast<size_t>(countOf(tensor.shape)) * tensor.type->storedSize();
        size != tensor.end - tensor.begin) {
        cl::refuse("file", {"must have the ", size, " bytes that ", tensor.type->name, " ", textOf(tensor.shape),
                            " takes, but its data_offsets are ", textOf(offsets)});
    }
    return tensor;
}

// Returns them in the order of their bytes.
std::vector<Tensor> tensorsIn(const zend::Value& header, LoadedArrays& result)
{
    std::vector<Tensor> tensors;
    zend::forEach(Z_ARRVAL_P(header.get()), [&](const zval* description, const zend_string* key, zend_ulong index) {
        const std::string name = key != nullptr ? join({zend::view(key)}) : join({static_cast<zend_long>(index)});
        if (name != safetensorsMetadata) {
            aboutArray(name, [&] { tensors.push_back(tensorFor(name, description, result.announce(name))); });
        }
    });
    std::sort(tensors.begin(), tensors.end(), [](const Tensor& one, const Tensor& other) {
        return std::pair(one.begin, one.end) < std::pair(other.begin, other.end);
    });
    size_t end = 0;
    for (const Tensor& tensor : tensors) {
        if (tensor.begin != end) {
            cl::refuse("file", {"at ", quotedName(tensor.name), " must start at byte ", end,
                                ", where the arrays before it end, but starts at ", tensor.begin});
        }
        end = tensor.end;
    }
    return tensors;
}

// The bytes after the header, which are read once and in order.
class TensorData {
public:
    TensorData(const zend::InputStream& stream, size_t size) : stream_(stream), size_(size), known_(stream.sizeHint())
    {
        if (known_ != 0 && known_ != size) {
            known_ < size ? refuseTruncated(size, known_) : refuseSurplus();
        }
    }

    array::Array load(const Tensor& tensor, const LoadTarget& target)
    {
        const array::NpyHeader header{&cl::dtypeOf(tensor.type->dtype), tensor.shape};
        const auto readElements = [&](char* elements, size_t size) {
            if (tensor.type->widen == nullptr) {
                read(elements, size);
            } else {
                const size_t count = size / sizeof(float);
                tensor.type->widen(readAside(count * tensor.type->storedSize()), elements, count);
            }
            return size;
        };
        return loadElements(header, {readElements, known_ != 0 ? header.bytes() : 0}, target);
    }

    void skip(const Tensor& tensor)
    {
        if (known_ != 0) {
            stream_.seekBy(static_cast<zend_off_t>(tensor.end - std::exchange(position_, tensor.end)));
        }
        while (position_ < tensor.end) {
            readAside(std::min(zend::maxBytesPerStreamCall, tensor.end - position_));
        }
    }

    void requireEnd() const
    {
        if (char surplus = 0; stream_.read(&surplus, 1) != 0) {
            refuseSurplus();
        }
    }

private:
    // The format has no checksum, so this is all that shows bytes which a transfer as text has added.
    [[noreturn]] void refuseSurplus() const
    {
        cl::refuse("file", {"must end after the ", size_, " bytes that its header promises, but holds more"});
    }

    void read(char* target, size_t size)
    {
        const size_t got = stream_.read(target, size);
        position_ += got;
        if (got != size) {
            refuseTruncated(size_, position_);
        }
    }

    const char* readAside(size_t size)
    {
        aside_.resize(size);
        read(aside_.data(), size);
        return aside_.data();
    }

    const zend::InputStream& stream_;
    size_t size_;
    size_t known_;
    size_t position_ = 0;
    std::string aside_;
};

} // namespace

void loadSafetensors(const zend::InputStream& stream, std::string_view start, LoadedArrays& result)
{
    const std::vector<Tensor> tensors = tensorsIn(parseHeader(readHeaderText(stream, start)), result);
    result.requireAllFound();
    TensorData data(stream, tensors.empty() ? 0 : tensors.back().end);
    for (const Tensor& tensor : tensors) {
        aboutArray(tensor.name, [&] {
            tensor.type != nullptr ? result.set(tensor.name, data.load(tensor, result.target)) : data.skip(tensor);
        });
    }
    data.requireEnd();
}

} // namespace rindow::classes
