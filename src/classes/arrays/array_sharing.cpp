#include "classes/arrays/array_sharing.hpp"

#include "array/schedule/execution.hpp"
#include "cl/memory/alignment.hpp"
#include "classes/arrays/array_arguments.hpp"
#include "classes/arrays/array_transfers.hpp"
#include "classes/common/allocation.hpp"
#include "classes/memory/buffer.hpp"

namespace rindow::classes {
namespace {

zend_class_entry* readBufferClass(const zend::Argument& argument)
{
    zend_class_entry* type = BufferObject::entry;
    if (!argument.isNull()) {
        argument.text();
        zend::guarded([&] { type = zend_lookup_class(Z_STR_P(argument.value())); });
    }
    if (type == nullptr || !instanceof_function(type, BufferObject::entry) ||
        (type->ce_flags & ZEND_ACC_EXPLICIT_ABSTRACT_CLASS) != 0) {
        argument.refuse({"must name Buffer, or a class that extends it and is not abstract"});
    }
    return type;
}

} // namespace

array::Array arrayOver(const cl::MemoryPtr& memory, const cl::DType& dtype, const cl::QueuePtr& queue,
                       FunctionRef<void(Pieces)> refuse)
{
    if (&memory->context() != &queue->context()) {
        refuse({"must belong to the context of the array's queue"});
    }
    if (((memory->flags() | memory->root().first->flags()) & (CL_MEM_WRITE_ONLY | cl::hostAccessFlags)) != 0) {
        refuse({"must not be CL_MEM_WRITE_ONLY, or have a CL_MEM_HOST_* flag"});
    }
    if (cl::isMisalignedForCpu(*memory, dtype.size)) {
        refuse({"must lie in host memory that is aligned to ", dtype.size, " bytes"});
    }
    return array::storedIn(queue, dtype, {static_cast<int64_t>(memory->size() / dtype.size)}, {memory, {}, true, true});
}

cl::MemoryPtr sharedMemoryOf(const array::Array& source, bool mayWrite, FunctionRef<void(Pieces)> refuse)
{
    if (!source.layout.isContiguous()) {
        refuse({"must be contiguous, since a Buffer cannot express this view; use copy()"});
    }
    if (mayWrite && source.isReadOnly) {
        refuse({array::writableRule});
    }
    array::Node& node = *source.node;
    allocating([&] { schedule::evaluate(node); });
    node.storage->errors.raise();
    cl::MemoryPtr memory;
    allocating([&] {
        mayWrite&& source.count() != 0 ? schedule::prepareWrite(node) : void();
        memory = node.storage->readOnDevice(*node.queue);
    });
    const size_t size = static_cast<size_t>(source.count()) * source.dtype().size;
    if (size == 0) {
        return cl::Memory::allocate(memory->home(), CL_MEM_READ_WRITE, 0);
    }
    if (size != memory->size()) {
        const size_t offset = memory->root().second + static_cast<size_t>(source.layout.offset) * source.dtype().size;
        for (const cl::DevicePtr& device : memory->context().devices()) {
            if (offset % device->alignment != 0) {
                refuse({"must start at a multiple of ", device->alignment, " bytes on \"", device->name,
                        "\", since a Buffer cannot express this view; use copy()"});
            }
        }
        memory = cl::Memory::subBuffer(memory->parent() ? memory->parent() : memory,
                                       memory->flags() & cl::kernelAccessFlags, {offset, size});
    }
    if (mayWrite) {
        node.storage->writeOnDevice(*node.queue);
        node.storage->wasExposed = true;
    }
    return memory;
}

RINDOW_METHOD(DeviceArray, buffer)
{
    const array::Array& self = thisArray(call);
    zend_class_entry* type = readBufferClass(call.next());
    zend::Value context;
    ContextObject::wrap(context.get(), cl::servicesOf(self.queue()->context()));
    BufferObject& buffer = BufferObject::create(call.result, type);
    const auto refuse = [](Pieces rule) {
        zend::raiseForArgument(spl_ce_InvalidArgumentException, 0, {"the array ", join(rule)});
    };
    const cl::MemoryPtr memory = sharedMemoryOf(self, true, refuse);
    self.node->storage->hadBuffer = true;
    self.node->storage->awaitIfShared(*self.queue());
    buffer.attach(Z_OBJ_P(context.get()), memory, &self.dtype());
    buffer.noteWrite({0, buffer.size()}, self.shape().size() > 1 && self.shape()[self.shape().size() - 1] == 3);
}

RINDOW_METHOD(DeviceArray, fromBuffer)
{
    const zend::Argument argument = call.next();
    auto& buffer = argument.object<BufferObject>();
    const zend::Argument lengths = call.next();
    const array::Shape wanted = lengths.isNull() ? array::Shape{-1} : readAxes(lengths);
    const cl::QueuePtr queue = readArrayQueue(call.next());
    if (buffer.dtype() == nullptr) {
        argument.refuse({"must have a dtype; give $dtype to its constructor"});
    }
    const cl::DType& dtype = arrayDTypeOf(argument, buffer.dtype()->number(), *queue);
    setArray(call.result, [&] {
        const array::Array flat =
            arrayOver(buffer.memory, dtype, queue, [&argument](Pieces rule) { argument.refuse(rule); });
        return flat.viewed(array::Layout::of(array::shapeFor(flat.count(), wanted, "shape")));
    });
}

} // namespace rindow::classes
