#include "classes/arrays/array_elements.hpp"

#include "cl/runtime/thread_state.hpp"
#include "classes/common/elements.hpp"

#include <cstring>

namespace rindow::classes {
namespace {

// Returns the position of the element or the row, or -1.
int64_t positionAt(const array::Array& array, int64_t index)
{
    const int64_t length = array.shape()[0];
    index += index < 0 ? length : 0;
    const bool isValid = array.node->storage && index >= 0 && index < length && array.node->count != 0;
    return isValid ? array.layout.offset + index * array.layout.strides[0] : -1;
}

} // namespace

bool tryReadAt(const array::Array& source, int64_t index, zval* result)
{
    const int64_t position = positionAt(source, index);
    if (position < 0) {
        return false;
    }
    if (source.shape().size() > 1) {
        // No destructor is pending here, so the engine may bail out.
        ArrayObject& row = ArrayObject::create(result);
        row.array = source;
        row.array.layout.dropFirstAxis(position);
        row.hold();
        return true;
    }
    array::Storage& storage = *source.node->storage;
    const char* element = storage.errors.isEmpty() && cl::thisThread().faults.isEmpty()
                              ? storage.readElement(*source.queue(), position * source.dtype().size)
                              : nullptr;
    if (element != nullptr) {
        loadElement(result, source.dtype(), element);
    }
    return element != nullptr;
}

bool tryWriteAt(const array::Array& target, int64_t index, const zval* value)
{
    const array::Node& node = *target.node;
    const int64_t position = positionAt(target, index);
    uint64_t bits = 0;
    // Overwriting all of an array ends its errors.
    if (position < 0 || target.isReadOnly || target.isComplex || target.shape().size() > 1 || !node.readers.empty() ||
        node.base || !node.aliases.empty() || node.replay || (node.count == 1 && !node.storage->errors.isEmpty()) ||
        storeNumber(&bits, node.dtype, value, cl::Conversion::Element) != Stored::Done) {
        return false;
    }
    const size_t size = node.dtype.size;
    char* element = node.storage->writeElement(*node.queue, {position * size, size});
    if (element != nullptr) {
        size == sizeof(bits) ? std::memcpy(element, &bits, sizeof(bits)) : std::memcpy(element, &bits, size);
        ++node.storage->version;
    }
    return element != nullptr;
}

} // namespace rindow::classes
