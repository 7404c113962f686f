#include "classes/host/host_buffer.hpp"

#include "cl/memory/pinned_memory.hpp"
#include "classes/common/allocation.hpp"
#include "classes/common/arguments.hpp"
#include "classes/common/classes.hpp"
#include "classes/common/elements.hpp"
#include "classes/host/stream_elements.hpp"
#include "classes/queues/command.hpp"

extern "C" {
#include <ext/json/php_json.h>
}

#include <algorithm>
#include <cstring>

namespace rindow::classes {

#include "arginfo/HostBuffer_arginfo.h"

namespace {

constexpr size_t elementsInDump = 8;

HostBufferObject& createResult(const zend::Call& call)
{
    return call.createStatic<HostBufferObject>().unlessMapped();
}

zend_object* cloneBuffer(zend_object* original)
{
    // The clone of a view is an ordinary buffer.
    zend_class_entry* type = original->ce == mappedBufferEntry ? HostBufferObject::entry : original->ce;
    zend_object* copy = type->create_object(type);
    zend::boundary([&] {
        HostBufferObject& source = HostBufferObject::ready(original);
        HostBufferObject::of(copy).attach(cl::HostMemory::copyOf(source.bytes()), *source.dtype);
        HostBufferObject::of(copy).memory->holdsTriples = source.memory->holdsTriples;
        if (type == original->ce) {
            zend_objects_clone_members(copy, original);
        }
    });
    return copy;
}

int compareBuffers(zval* left, zval* right)
{
    ZEND_COMPARE_OBJECTS_FALLBACK(left, right);
    int order = ZEND_UNCOMPARABLE;
    zend::boundary([&] {
        HostBufferObject& first = HostBufferObject::ready(Z_OBJ_P(left));
        HostBufferObject& second = HostBufferObject::ready(Z_OBJ_P(right));
        if (first.dtype == second.dtype && first.bytes() == second.bytes()) {
            order = zend_std_compare_objects(left, right);
        }
    });
    return order;
}

} // namespace

void HostBufferObject::attach(cl::HostMemoryPtr bytes, const cl::DType& type)
{
    memory = std::move(bytes);
    dtype = &type;
    auto& fields = contract();
    fields.signature = PHP_RINDOW_OPENCL_HOST_BUFFER_SIGNATURE;
    fields.size = static_cast<zend_long>(memory->size() / type.size);
    fields.dtype = type.number();
    fields.value_size = type.size;
    fields.data = memory->data();
    constructed = true;
}

void HostBufferObject::detach()
{
    contract().signature = 0;
    contract().data = nullptr;
    memory.reset();
}

HostBufferObject& HostBufferObject::unlessMapped()
{
    if (object()->ce == mappedBufferEntry) {
        zend::raise(spl_ce_LogicException, {"A MappedBuffer comes only from map()"});
    }
    return *this;
}

void HostBufferObject::requireDriverMemory()
{
    if (!memory) {
        zend::raise(spl_ce_LogicException, {"The MappedBuffer has been unmapped"});
    }
    if (cl::isForkedChild()) {
        cl::failUnavailable(cl::api.clEnqueueMapBuffer.name);
    }
}

char* HostBufferObject::writable()
{
    char* data = readable();
    if (readOnly) {
        zend::raise(spl_ce_LogicException,
                    {"The MappedBuffer was mapped with CL_MAP_READ alone, and cannot be written"});
    }
    return data;
}

void HostBufferObject::describe(zend::Fields& fields)
{
    fields.add("dtype", dtype->name);
    fields.add("count", count());
    if (object()->ce == mappedBufferEntry) {
        fields.add("mapped", memory != nullptr);
    } else {
        fields.add("pinned", memory->isDriverOwned());
    }
    if (memory) {
        const char* data = readable();
        loadList(fields.slot(count() > elementsInDump ? "firstValues" : "values"), *dtype, data,
                 std::min(count(), elementsInDump));
    }
}

RINDOW_METHOD(HostBuffer, __construct)
{
    const size_t count = call.next().positiveSize();
    const cl::DType& dtype = readStorableDType(call.next());
    cl::HostMemoryPtr memory = allocateHost(cl::saturatingMultiply(count, dtype.size));
    call.unconstructed<HostBufferObject>().unlessMapped().attach(std::move(memory), dtype);
}

RINDOW_METHOD(HostBuffer, fromArray)
{
    const zend::Argument values = call.next();
    const cl::DType& dtype = readStorableDType(call.next());
    auto& self = createResult(call);
    self.attach(storeList(values, dtype), dtype);
}

RINDOW_METHOD(HostBuffer, fromString)
{
    const zend::Argument argument = call.next();
    const std::string_view bytes = argument.bytes();
    const cl::DType& dtype = readStorableDType(call.next());
    requireWholeElements(argument, bytes.size(), dtype);
    auto& self = createResult(call);
    allocating([&] { self.attach(cl::HostMemory::copyOf(bytes), dtype); });
}

RINDOW_METHOD(HostBuffer, fromStream)
{
    const StreamElements elements(call);
    auto& self = createResult(call);
    self.attach(elements.readToHost(), elements.dtype());
}

RINDOW_METHOD(HostBuffer, pinned)
{
    cl::ContextServices& context = *call.next().object<ContextObject>().context;
    const size_t count = call.next().positiveSize();
    const cl::DType& dtype = readStorableDType(call.next());
    const size_t bytes = cl::saturatingMultiply(count, dtype.size);
    auto& self = createResult(call);
    allocating([&] { self.attach(cl::allocatePinned(context.queues, bytes), dtype); });
    std::memset(self.writable(), 0, bytes);
}

RINDOW_METHOD(HostBuffer, dtype)
{
    call.returns(call.self<HostBufferObject>().dtype->number());
}

RINDOW_METHOD(HostBuffer, value_size)
{
    call.returns(call.self<HostBufferObject>().dtype->size);
}

RINDOW_METHOD(HostBuffer, bytes)
{
    call.returns(call.self<HostBufferObject>().bytes().size());
}

RINDOW_METHOD(HostBuffer, count)
{
    auto& self = call.self<HostBufferObject>();
    self.readable();
    call.returns(self.count());
}

RINDOW_METHOD(HostBuffer, toArray)
{
    auto& self = call.self<HostBufferObject>();
    loadList(call.result, *self.dtype, self.readable(), self.count());
}

RINDOW_METHOD(HostBuffer, dump)
{
    call.returns(call.self<HostBufferObject>().bytes());
}

RINDOW_METHOD(HostBuffer, load)
{
    const zend::Argument argument = call.next();
    const std::string_view bytes = argument.bytes();
    auto& self = call.self<HostBufferObject>();
    if (const size_t size = self.bytes().size(); bytes.size() != size) {
        argument.refuse({"must be exactly ", size, " bytes long, but is ", bytes.size()});
    }
    bytes.copy(self.writable(), bytes.size());
    self.memory->holdsTriples = false;
}

void registerHostBuffer()
{
    HostBufferObject::install(register_class_Rindow_OpenCL_HostBuffer(zend_ce_arrayaccess, zend_ce_countable,
                                                                      zend_ce_aggregate, php_json_serializable_ce));
    HostBufferObject::handlers.clone_obj = cloneBuffer;
    HostBufferObject::handlers.compare = compareBuffers;
    installElementAccess();
    installArrayCast();
}

} // namespace rindow::classes
