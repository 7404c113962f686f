#include "classes/arrays/array_transfers.hpp"

#include "array/graph/replay.hpp"
#include "array/operations/promotion.hpp"
#include "classes/arrays/array_arguments.hpp"
#include "classes/common/allocation.hpp"
#include "classes/common/elements.hpp"
#include "classes/memory/buffer_transfers.hpp"
#include "classes/queues/command_queue.hpp"

#include <cstring>

namespace rindow::classes {
namespace {

void moveBytes(const array::Array& ready, cl::Span span, char* host, cl::Direction direction)
{
    array::Storage& storage = *ready.node->storage;
    cl::Queue& queue = *ready.queue();
    const bool reads = direction == cl::Direction::ToHost;
    span.offset += static_cast<size_t>(ready.layout.offset) * ready.dtype().size;
    if (span.size == 0) {
        return;
    }
    if (!storage.whole) {
        Command command(queue);
        command.blocking = true;
        transfer(command, *(reads ? storage.readOnDevice(queue) : storage.writeOnDevice(queue)), span, host, direction);
    } else if (reads) {
        // Any read of values reports the closures that have failed on its queue.
        if (!cl::thisThread().faults.isEmpty()) {
            finishAndRaise(queue);
        }
        array::HostBytes window;
        std::memcpy(host, storage.readOnHost(queue, span, window), span.size);
    } else {
        std::memcpy(storage.writeOnHost(queue) + span.offset, host, span.size);
    }
}

// Returns the instruction of PHP code that is running, through any functions of PHP's own such as array_map().
const void* runningInstruction()
{
    const zend_execute_data* frame = EG(current_execute_data);
    while (frame != nullptr && (frame->func == nullptr || !ZEND_USER_CODE(frame->func->type))) {
        frame = frame->prev_execute_data;
    }
    return frame != nullptr ? frame->opline : nullptr;
}

size_t bytesOf(const array::Array& source)
{
    return static_cast<size_t>(source.count()) * source.dtype().size;
}

void requireListsFit(const array::Array& source)
{
    size_t rows = 1;
    size_t bytes = 0;
    for (const int64_t length : source.shape()) {
        const size_t rowBytes = zend::listBytes(static_cast<size_t>(length));
        bytes = cl::saturatingAdd(bytes, cl::saturatingMultiply(rows, rowBytes));
        rows *= static_cast<size_t>(length);
    }
    zend::requireMemory(bytes);
}

void loadRows(zval* target, const array::HostArray& values, size_t axis, const char*& next)
{
    const auto length = static_cast<size_t>(values.shape[axis]);
    if (axis + 1 == values.shape.size()) {
        return loadList(target, *values.dtype, std::exchange(next, next + length * values.dtype->size), length);
    }
    const size_t bytes = zend::listBytes(length);
    zend::requireMemory(bytes, bytes);
    zend::guarded([&] { array_init_size(target, static_cast<uint32_t>(length)); });
    for (size_t index = 0; index < length; ++index) {
        zval* row = nullptr;
        zend::guarded([&] { row = zend::append(target); });
        loadRows(row, values, axis + 1, next);
    }
}

} // namespace

array::Array readyToRead(const array::Array& source)
{
    array::Array ready;
    allocating([&] { ready = storedInOrder(source); });
    return ready;
}

void readBytes(const array::Array& ready, cl::Span span, char* target)
{
    moveBytes(ready, span, target, cl::Direction::ToHost);
    ready.node->storage->errors.raise();
    array::Replay::trim();
}

void writeBytes(const array::Array& ready, size_t offset, std::string_view bytes)
{
    moveBytes(ready, {offset, bytes.size()}, const_cast<char*>(bytes.data()), cl::Direction::ToDevice);
}

array::HostArray download(const array::Array& source)
{
    const array::Array ready = readyToRead(source);
    array::HostArray values{&source.dtype(), source.shape(), std::string(bytesOf(source), '\0')};
    readBytes(ready, {0, values.bytes.size()}, values.bytes.data());
    return values;
}

array::Array handedOut(FunctionRef<array::Array()> make)
{
    array::Array made;
    allocating([&] {
        schedule::reviewLazyNodes();
        made = make();
        schedule::admit(*made.node, runningInstruction());
    });
    return made;
}

void setArray(zval* target, FunctionRef<array::Array()> make)
{
    array::Array made = handedOut(make);
    if (made.shape().empty()) {
        char element[2 * sizeof(double)];
        readBytes(made.node->storage ? made : readyToRead(made), {0, made.dtype().size}, element);
        return loadElement(target, made.dtype(), element);
    }
    zend::guarded([&] { ArrayObject::create(target).hold(std::move(made)); });
}

void setArrays(zval* target, FunctionRef<std::vector<array::Array>()> make)
{
    std::vector<array::Array> made;
    allocating([&] { made = make(); });
    zend::guarded([&] { array_init(target); });
    for (const array::Array& part : made) {
        zval* element = nullptr;
        zend::guarded([&] { element = zend::append(target); });
        setArray(element, [&part] { return part; });
    }
}

void readLists(zval* target, const array::Array& source)
{
    requireListsFit(source);
    const array::HostArray values = download(source);
    const char* next = values.bytes.data();
    loadRows(target, values, 0, next);
}

RINDOW_METHOD(DeviceArray, toArray)
{
    readLists(call.result, thisArray(call));
}

RINDOW_METHOD(DeviceArray, jsonSerialize)
{
    readLists(call.result, thisArray(call));
}

RINDOW_METHOD(DeviceArray, readString)
{
    const size_t size = bytesOf(thisArray(call));
    char* bytes = zend::allocateString(call.result, size);
    readBytes(readyToRead(thisArray(call)), {0, size}, bytes);
}

RINDOW_METHOD(DeviceArray, to)
{
    const array::Array& self = thisArray(call);
    const zend::Argument argument = call.next();
    argument.object<QueueObject>();
    const cl::QueuePtr queue = readArrayQueue(argument);
    if (queue == self.queue()) {
        return setArray(call.result, [&] { return copyAs(self, self.dtype()); });
    }
    const cl::DType& dtype = array::defaultFor(self.dtype(), *queue->device());
    array::Array source;
    array::Array copy;
    allocating([&] {
        source = storedInOrder(cast(self, dtype));
        copy = array::allocate(queue, dtype, self.shape());
    });
    std::string part;
    for (size_t done = 0; done < bytesOf(copy); done += part.size()) {
        part.resize(std::min(arrayPartBytes, bytesOf(copy) - done));
        readBytes(source, {done, part.size()}, part.data());
        writeBytes(copy, done, part);
    }
    setArray(call.result, [&] { return copy; });
}

} // namespace rindow::classes
