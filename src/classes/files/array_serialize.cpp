// serialize() and unserialize() of a DeviceArray.

#include "array/operations/promotion.hpp"
#include "classes/arrays/array_arguments.hpp"
#include "classes/arrays/array_transfers.hpp"
#include "classes/common/serialized.hpp"
#include "classes/queues/command_queue.hpp"

namespace rindow::classes {
namespace {

// Of what __serialize() returns. docs/formats.md describes each version, and every one must keep opening.
constexpr zend_long arrayFormatVersion = 1;

array::Array unserialized(const cl::DType& stored, const array::Shape& shape, std::string_view bytes)
{
    const cl::QueuePtr queue = sharedQueue();
    const cl::DType& dtype = array::defaultFor(stored, *queue->device());
    return &dtype == &stored
               ? array::upload(queue, dtype, shape, bytes)
               : array::upload(queue, array::HostArray{&stored, shape, std::string(bytes)}.asStandIn(dtype, "data"));
}

} // namespace

RINDOW_METHOD(DeviceArray, __serialize)
{
    const array::Array& self = thisArray(call);
    array_init(call.result);
    zend::Fields fields(call.result);
    fields.add("version", arrayFormatVersion);
    fields.add("dtype", self.dtype().number());
    fields.add("shape", std::vector(self.shape().begin(), self.shape().end()));
    const size_t size = static_cast<size_t>(self.count()) * self.dtype().size;
    char* bytes = zend::allocateString(fields.slot("bytes"), size);
    readBytes(readyToRead(self), {0, size}, bytes);
}

RINDOW_METHOD(DeviceArray, __unserialize)
{
    const zend::Argument argument = call.next();
    const SerializedFields data(argument, "DeviceArray", arrayFormatVersion);
    const cl::DType& dtype = data.dtype();
    const array::Shape shape = readAxes({data.get("shape", IS_ARRAY), 1});
    checkShape(shape, "data");
    // Held, since making room may run destructors.
    const zend::Value bytes(data.get("bytes", IS_STRING));
    if (const size_t size = static_cast<size_t>(countOf(shape)) * dtype.size; size != Z_STRLEN_P(bytes.get())) {
        argument.refuse({"must have the ", size, " bytes that ", dtype.name, " ", textOf(shape), " takes, but has ",
                         Z_STRLEN_P(bytes.get())});
    }
    const cl::QueuePtr queue = sharedQueue();
    arrayDTypeOf(argument, array::defaultFor(dtype, *queue->device()).number(), *queue);
    array::Array made = handedOut([&] { return unserialized(dtype, shape, zend::view(Z_STR_P(bytes.get()))); });
    call.unconstructed<ArrayObject>().hold(std::move(made));
}

} // namespace rindow::classes
