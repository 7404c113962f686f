#include "classes/files/element_loader.hpp"

#include "array/host/elementwise.hpp"
#include "array/operations/promotion.hpp"
#include "array/operations/slices.hpp"
#include "classes/arrays/array_arguments.hpp"
#include "classes/arrays/array_transfers.hpp"
#include "classes/common/allocation.hpp"
#include "classes/files/mapped_elements.hpp"
#include "os/huge_pages.hpp"

#include <cstring>

namespace rindow::classes {
namespace {

// So many elements stay in the cache between being read and being converted or checked.
constexpr size_t elementsPerRead = size_t{64} << 10U;

template <size_t Size>
void reverseEach(char* bytes, size_t size)
{
    for (char* element = bytes; element != bytes + size; element += Size) {
        std::reverse(element, element + Size);
    }
}

// Turns the bytes of a file into elements of the array's dtype.
class ElementDecoder {
public:
    ElementDecoder(const array::NpyHeader& header, const ElementSource& source, const LoadTarget& target)
        : dtype(target.dtype != nullptr ? *target.dtype : array::defaultFor(*header.dtype, *target.queue->device())),
          header_(header), source_(source), target_(target), promised_(header.bytes())
    {
        if (source.knownSize != 0 && source.knownSize < promised_) {
            refuseTruncated(promised_, source.knownSize);
        }
    }

    void read(char* elements, size_t size)
    {
        for (const char* end = elements + size; elements != end;) {
            const size_t count = std::min(elementsPerRead, static_cast<size_t>(end - elements) / dtype.size);
            &dtype == header_.dtype ? readAsStored(elements, count) : readConverted(elements, count);
            elements += count * dtype.size;
        }
    }

    const cl::DType& dtype;

private:
    void readAsStored(char* elements, size_t count)
    {
        const size_t size = count * header_.dtype->size;
        const size_t got = source_.read(elements, size);
        read_ += got;
        if (got != size) {
            refuseTruncated(promised_, read_);
        }
        if (const size_t unit = cl::dtypeOf(header_.dtype->component).size; header_.isBigEndian && unit > 1) {
            (unit == 2 ? reverseEach<2> : (unit == 4 ? reverseEach<4> : reverseEach<8>))(elements, size);
        }
    }

    void readConverted(char* elements, size_t count)
    {
        const cl::DType& stored = *header_.dtype;
        const array::Shape shape{static_cast<int64_t>(count)};
        const bool mayBeRefused = target_.dtype == nullptr || stored.isComplex() || dtype.isComplex() ||
                                  (!dtype.isFloating() && !array::holdsAllOf(dtype, stored));
        if (mayBeRefused) {
            array::HostArray part{&stored, shape, std::string(count * stored.size, '\0')};
            readAsStored(part.bytes.data(), count);
            part = target_.dtype != nullptr ? part.as(dtype, "file", cl::Conversion::Exact)
                                            : part.asStandIn(dtype, "file");
            part.bytes.copy(elements, part.bytes.size());
            return;
        }
        const array::Array part = storedIn(target_.queue, stored, shape, array::Storage::onHost(count * stored.size));
        readAsStored(part.node->storage->whole.data(), count);
        const array::Storage converted = host::computeStep({array::Operation::Cast, {part}}, dtype, shape[0]);
        std::memcpy(elements, converted.whole.data(), converted.size());
    }

    const array::NpyHeader& header_;
    const ElementSource& source_;
    const LoadTarget& target_;
    // In bytes of the file.
    size_t promised_;
    size_t read_ = 0;
};

// Nothing else refers to the array yet, so the code of a user's stream cannot move its elements.
void fill(const array::Array& fresh, ElementDecoder& decoder)
{
    const array::Storage& storage = *fresh.node->storage;
    const size_t size = fresh.node->bytes();
    if (storage.whole || size == 0) {
        return size != 0 ? decoder.read(storage.whole.data(), size) : void();
    }
    if (const cl::HostMemoryPtr mapping = mapElements(fresh, CL_MAP_WRITE)) {
        os::preferHugePages(mapping->data(), size);
        return decoder.read(mapping->data(), size);
    }
    const array::HostBytes part(std::min(arrayPartBytes, size));
    for (size_t done = 0; done < size; done += part.size()) {
        const size_t partSize = std::min(part.size(), size - done);
        decoder.read(part.data(), partSize);
        writeBytes(fresh, done, {part.data(), partSize});
    }
}

} // namespace

LoadTarget::LoadTarget(zend::Call& call)
{
    const zend::Argument code = call.next();
    queue = readArrayQueue(call.next());
    dtype = readArrayDTypeOrNull(code, *queue);
}

void refuseTruncated(size_t promised, size_t found)
{
    cl::refuse("file", {"must hold the ", promised, " bytes that its header promises, but is truncated after ", found});
}

array::Array loadElements(const array::NpyHeader& header, const ElementSource& source, const LoadTarget& target)
{
    ElementDecoder decoder(header, source, target);
    const size_t size = static_cast<size_t>(countOf(header.shape)) * decoder.dtype.size;
    // Where the size is not known, the header is not believed until the elements have come.
    std::vector<array::HostBytes> waiting;
    for (size_t done = 0; source.knownSize == 0 && done < size; done += waiting.back().size()) {
        const array::HostBytes& part = waiting.emplace_back(std::min(arrayPartBytes, size - done));
        decoder.read(part.data(), part.size());
        cl::requireRoomFor(done + part.size(), {target.queue->device()});
    }
    const array::Layout file = array::Layout::of(header.shape.empty() ? array::Shape{1} : header.shape);
    const array::Shape stored = header.isFortranOrder ? transposed(file, nullptr, "file").shape : file.shape;
    array::Array all;
    allocating([&] { all = array::allocate(target.queue, decoder.dtype, stored); });
    if (waiting.empty()) {
        fill(all, decoder);
    }
    // Last first, since a heap gives memory back from its end.
    for (size_t end = size; !waiting.empty(); waiting.pop_back()) {
        writeBytes(all, end -= waiting.back().size(), {waiting.back().data(), waiting.back().size()});
    }
    return header.isFortranOrder ? all.viewed(transposed(all.layout, nullptr, "file")) : all;
}

} // namespace rindow::classes
