#include "classes/host_buffer.hpp"

#include "classes/arguments.hpp"
#include "classes/classes.hpp"
#include "classes/command.hpp"
#include "classes/elements.hpp"

#include <algorithm>
#include <cstring>

namespace rindow::classes {

#include "arginfo/HostBuffer_arginfo.h"

namespace {

// Of what __serialize() returns. docs/formats.md describes each version, and every one must keep opening.
constexpr zend_long formatVersion = 1;
constexpr size_t elementsInDump = 8;

std::string_view bytesOf(HostBufferObject& buffer)
{
    const char* data = buffer.readable();
    return {data, buffer.count() * buffer.dtype->size};
}

cl::HostMemoryPtr copyOf(std::string_view bytes)
{
    cl::HostMemoryPtr memory = cl::HostMemory::allocate(bytes.size());
    bytes.copy(memory->data(), bytes.size());
    return memory;
}

// A MappedBuffer inherits the constructor and the factories, but comes from map() alone.
HostBufferObject& unlessMapped(HostBufferObject& buffer)
{
    if (buffer.object()->ce == mappedBufferEntry) {
        zend::raise(spl_ce_LogicException, {"A MappedBuffer comes only from map()"});
    }
    return buffer;
}

HostBufferObject& createResult(const zend::Call& call)
{
    return unlessMapped(call.createStatic<HostBufferObject>());
}

zend_object* cloneBuffer(zend_object* original)
{
    // The clone of a view is an ordinary buffer.
    zend_class_entry* type = original->ce == mappedBufferEntry ? HostBufferObject::entry : original->ce;
    zend_object* copy = type->create_object(type);
    zend::boundary([&] {
        HostBufferObject& source = HostBufferObject::ready(original);
        HostBufferObject::of(copy).attach(copyOf(bytesOf(source)), *source.dtype);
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
        if (first.dtype == second.dtype && bytesOf(first) == bytesOf(second)) {
            order = zend_std_compare_objects(left, right);
        }
    });
    return order;
}

const zval* serializedField(const zend::Argument& data, std::string_view name, uint8_t type)
{
    const zval* field = zend_hash_str_find_deref(data.array(), name.data(), name.size());
    if (field == nullptr || Z_TYPE_P(field) != type) {
        data.refuse({"must be a serialized HostBuffer, but has no ", zend_get_type_by_const(type), " \"", name, "\""});
    }
    return field;
}

// Through the engine, so that the types of a subclass's properties are checked.
void restoreProperty(zend_object* object, zend_string* mangledName, zval* value)
{
    const char* className = nullptr;
    const char* name = nullptr;
    size_t length = 0;
    if (zend_unmangle_property_name_ex(mangledName, &className, &name, &length) != SUCCESS) {
        return;
    }
    zend_class_entry* scope = object->ce;
    if (className != nullptr && className[0] != '*') {
        while (scope != nullptr && zend::view(scope->name) != className) {
            scope = scope->parent;
        }
    } else if (const auto* declared =
                   static_cast<zend_property_info*>(zend_hash_str_find_ptr(&scope->properties_info, name, length))) {
        scope = declared->ce;
    } else if ((scope->ce_flags & ZEND_ACC_NO_DYNAMIC_PROPERTIES) == 0 && className == nullptr) {
        // As unserialize() does for any object: past __set().
        Z_TRY_ADDREF_P(value);
        zend_hash_update(zend_std_get_properties(object), mangledName, value);
        return;
    }
    zend_update_property(scope != nullptr ? scope : object->ce, object, name, length, value);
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

void requireWholeElements(const zend::Argument& argument, size_t bytes, const cl::DType& dtype)
{
    if (bytes == 0 || bytes % dtype.size != 0) {
        argument.refuse({"must hold one or more whole ", dtype.name, " elements of ", dtype.size, " bytes, but holds ",
                         bytes, " bytes"});
    }
}

RINDOW_METHOD(HostBuffer, __construct)
{
    const size_t count = call.next().positiveSize();
    const cl::DType& dtype = readStorableDType(call.next());
    auto& self = unlessMapped(call.unconstructed<HostBufferObject>());
    self.attach(cl::HostMemory::allocate(cl::saturatingMultiply(count, dtype.size)), dtype);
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
    self.attach(copyOf(bytes), dtype);
}

RINDOW_METHOD(HostBuffer, fromStream)
{
    const StreamElements elements(call);
    auto& self = createResult(call);
    self.attach(elements.read(), elements.dtype);
}

RINDOW_METHOD(HostBuffer, pinned)
{
    cl::Context& context = *call.next().object<ContextObject>().context;
    const size_t count = call.next().positiveSize();
    const cl::DType& dtype = readStorableDType(call.next());
    const size_t bytes = cl::saturatingMultiply(count, dtype.size);
    auto& self = createResult(call);
    retryWhenOutOfMemory([&] { self.attach(cl::HostMemory::allocatePinned(context, bytes), dtype); });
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
    call.returns(bytesOf(call.self<HostBufferObject>()).size());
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
    call.returns(bytesOf(call.self<HostBufferObject>()));
}

RINDOW_METHOD(HostBuffer, load)
{
    const zend::Argument argument = call.next();
    const std::string_view bytes = argument.bytes();
    auto& self = call.self<HostBufferObject>();
    if (const size_t size = bytesOf(self).size(); bytes.size() != size) {
        argument.refuse({"must be exactly ", size, " bytes long, but is ", bytes.size()});
    }
    bytes.copy(self.writable(), bytes.size());
}

RINDOW_METHOD(HostBuffer, __serialize)
{
    auto& self = call.self<HostBufferObject>();
    array_init(call.result);
    zend::Fields fields(call.result);
    fields.add("version", formatVersion);
    fields.add("dtype", self.dtype->number());
    fields.add("bytes", bytesOf(self));
    ZVAL_ARR(fields.slot("properties"), zend_proptable_to_symtable(zend_std_get_properties(self.object()), true));
}

RINDOW_METHOD(HostBuffer, __unserialize)
{
    const zend::Argument data = call.next();
    if (const zend_long version = Z_LVAL_P(serializedField(data, "version", IS_LONG)); version != formatVersion) {
        data.refuse(
            {"must have format version ", formatVersion, ", but has ", version, ", which needs a newer rindow_opencl"});
    }
    const cl::DType* dtype = cl::findDType(Z_LVAL_P(serializedField(data, "dtype", IS_LONG)));
    if (dtype == nullptr || !dtype->isStorable()) {
        data.refuse({"must be a serialized HostBuffer, but has an unknown dtype"});
    }
    const std::string_view bytes = zend::view(Z_STR_P(serializedField(data, "bytes", IS_STRING)));
    requireWholeElements(data, bytes.size(), *dtype);
    const zend::Value properties(serializedField(data, "properties", IS_ARRAY));
    auto& self = unlessMapped(call.unconstructed<HostBufferObject>());
    self.attach(copyOf(bytes), *dtype);
    zend::forEach(Z_ARRVAL_P(properties.get()), [&](zval* value, zend_string* key, zend_ulong index) {
        zend::Value name;
        zend::set(name.get(), key != nullptr ? std::string(zend::view(key)) : join({static_cast<zend_long>(index)}));
        zend::guarded([&] { restoreProperty(self.object(), Z_STR_P(name.get()), value); });
    });
}

void registerHostBuffer()
{
    HostBufferObject::install(
        register_class_Rindow_OpenCL_HostBuffer(zend_ce_arrayaccess, zend_ce_countable, zend_ce_aggregate));
    HostBufferObject::handlers.clone_obj = cloneBuffer;
    HostBufferObject::handlers.compare = compareBuffers;
    installElementAccess();
}

} // namespace rindow::classes
