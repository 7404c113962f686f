// DeviceArray::load() and save().

#include "array/operations/npy.hpp"
#include "array/operations/promotion.hpp"
#include "array/operations/slices.hpp"
#include "classes/arrays/array_arguments.hpp"
#include "classes/arrays/array_transfers.hpp"
#include "classes/common/allocation.hpp"
#include "zend/output_file.hpp"
#include "zend/stream.hpp"

namespace rindow::classes {
namespace {

class NpyLoader {
public:
    NpyLoader(const zend::InputStream& stream, const cl::QueuePtr& queue, const cl::DType* wanted)
        : stream_(stream), queue_(queue),
          header_(array::readNpyHeader([&stream](char* target, size_t size) { return stream.read(target, size); })),
          dtype_(wanted != nullptr ? *wanted : array::defaultFor(*header_.dtype, *queue->device())),
          isDTypeGiven_(wanted != nullptr), promised_(static_cast<size_t>(countOf(header_.shape)) * header_.dtype->size)
    {
    }

    array::Array load()
    {
        const size_t known = stream_.sizeHint();
        if (known != 0 && known < promised_) {
            refuseShort(known);
        }
        // Where the size is not known, the header is not believed until the elements have come.
        std::vector<std::string> waiting;
        while (known == 0 && read_ < promised_) {
            waiting.push_back(nextPart());
            cl::requireRoomFor(converted_, {queue_->device()});
        }
        const array::Layout file = array::Layout::of(header_.shape.empty() ? array::Shape{1} : header_.shape);
        const array::Shape stored = header_.isFortranOrder ? transposed(file, nullptr, "file").shape : file.shape;
        array::Array all;
        allocating([&] { all = array::allocate(queue_, dtype_, stored); });
        // Last first, since a heap gives memory back from its end.
        for (size_t end = converted_; !waiting.empty(); waiting.pop_back()) {
            writeBytes(all, end -= waiting.back().size(), waiting.back());
        }
        while (read_ < promised_) {
            const std::string part = nextPart();
            writeBytes(all, converted_ - part.size(), part);
        }
        return header_.isFortranOrder ? all.viewed(transposed(all.layout, nullptr, "file")) : all;
    }

private:
    [[noreturn]] void refuseShort(size_t found) const
    {
        cl::refuse("file",
                   {"must hold the ", promised_, " bytes that its header promises, but is truncated after ", found});
    }

    std::string nextPart()
    {
        array::HostArray part{header_.dtype, header_.shape,
                              std::string(std::min(arrayPartBytes, promised_ - read_), '\0')};
        const size_t got = stream_.read(part.bytes.data(), part.bytes.size());
        read_ += got;
        if (got != part.bytes.size()) {
            refuseShort(read_);
        }
        for (auto element = part.bytes.begin(); header_.isBigEndian && element != part.bytes.end();
             element += part.dtype->size) {
            std::reverse(element, element + part.dtype->size);
        }
        if (part.dtype != &dtype_) {
            part = isDTypeGiven_ ? part.as(dtype_, "file", cl::Conversion::Exact) : part.asStandIn(dtype_, "file");
        }
        converted_ += part.bytes.size();
        return std::move(part.bytes);
    }

    const zend::InputStream& stream_;
    const cl::QueuePtr& queue_;
    array::NpyHeader header_;
    const cl::DType& dtype_;
    bool isDTypeGiven_;
    // In bytes of the file, and of the array.
    size_t promised_;
    size_t read_ = 0;
    size_t converted_ = 0;
};

} // namespace

RINDOW_METHOD(DeviceArray, load)
{
    const zend::Argument file = call.next();
    const zend::Argument code = call.next();
    const cl::QueuePtr queue = readArrayQueue(call.next());
    const cl::DType* dtype = readArrayDTypeOrNull(code, *queue);
    zend::Value opened = zend::openForReading(file);
    const zend::InputStream stream({opened.get(), 1});
    const array::Array loaded = NpyLoader(stream, queue, dtype).load();
    setArray(call.result, [&] { return array::Array(loaded); });
}

RINDOW_METHOD(DeviceArray, save)
{
    // A failure of the values must come before anything is written to a stream.
    const array::Array ready = readyToRead(thisArray(call));
    readBytes(ready, {0, 0}, nullptr);
    zend::OutputFile file(call.next());
    file.write(array::npyHeaderFor(ready.dtype(), ready.shape()));
    const size_t size = static_cast<size_t>(ready.count()) * ready.dtype().size;
    std::string part;
    for (size_t done = 0; done < size; done += part.size()) {
        part.resize(std::min(arrayPartBytes, size - done));
        readBytes(ready, {done, part.size()}, part.data());
        file.write(part);
    }
    file.commit();
}

} // namespace rindow::classes
