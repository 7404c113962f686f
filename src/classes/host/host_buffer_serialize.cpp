#include "classes/common/arguments.hpp"
#include "classes/common/elements.hpp"
#include "classes/common/serialized.hpp"
#include "classes/host/host_buffer.hpp"
#include "zend/properties.hpp"

namespace rindow::classes {
namespace {

// Of what __serialize() returns. docs/formats.md describes each version, and every one must keep opening.
constexpr zend_long formatVersion = 1;

// The properties of a subclass keep their names.
void addContents(zval* array, HostBufferObject& buffer)
{
    const auto slot = [array](std::string name) {
        while (zend_hash_str_exists(Z_ARRVAL_P(array), name.data(), name.size())) {
            name.insert(0, "_");
        }
        return zend::addField(array, name);
    };
    zend::set(slot("dtype"), buffer.dtype->name);
    loadList(slot("values"), *buffer.dtype, buffer.readable(), buffer.count());
}

// Test frameworks compare objects by this cast.
HashTable* propertiesFor(zend_object* object, zend_prop_purpose purpose)
{
    HostBufferObject& buffer = HostBufferObject::of(object);
    if (purpose != ZEND_PROP_PURPOSE_ARRAY_CAST || !buffer.memory) {
        return zend::propertiesUnlessExported(object, purpose);
    }
    zval array;
    ZVAL_ARR(&array, zend_array_dup(zend_std_get_properties(object)));
    zend::boundary([&] { addContents(&array, buffer); });
    return Z_ARRVAL(array);
}

} // namespace

void installArrayCast()
{
    HostBufferObject::handlers.get_properties_for = propertiesFor;
}

RINDOW_METHOD(HostBuffer, jsonSerialize)
{
    auto& self = HostBufferObject::of(call.thisObject());
    zend::Value properties;
    ZVAL_ARR(properties.get(), zend_array_dup(zend_std_get_properties(self.object())));
    array_init(call.result);
    zend::forEach(Z_ARRVAL_P(properties.get()), [&](const zval* value, const zend_string* name, zend_ulong /*index*/) {
        // A name that is not public starts with a NUL.
        if (name != nullptr && ZSTR_VAL(name)[0] != '\0') {
            zend::set(zend::addField(call.result, zend::view(name)), zend::Value(value));
        }
    });
    if (self.memory) {
        addContents(call.result, self);
    } else {
        convert_to_object(call.result);
    }
}

RINDOW_METHOD(HostBuffer, __serialize)
{
    auto& self = call.self<HostBufferObject>();
    array_init(call.result);
    zend::Fields fields(call.result);
    fields.add("version", formatVersion);
    fields.add("dtype", self.dtype->number());
    fields.add("bytes", self.bytes());
    ZVAL_ARR(fields.slot("properties"), zend_proptable_to_symtable(zend_std_get_properties(self.object()), true));
}

RINDOW_METHOD(HostBuffer, __unserialize)
{
    const zend::Argument data = call.next();
    const SerializedFields fields(data, "HostBuffer", formatVersion);
    const cl::DType& dtype = fields.dtype();
    const std::string_view bytes = zend::view(Z_STR_P(fields.get("bytes", IS_STRING)));
    requireWholeElements(data, bytes.size(), dtype);
    const zend::Value properties(fields.get("properties", IS_ARRAY));
    auto& self = call.unconstructed<HostBufferObject>().unlessMapped();
    self.attach(cl::HostMemory::copyOf(bytes), dtype);
    zend::restoreProperties(self.object(), Z_ARRVAL_P(properties.get()));
}

} // namespace rindow::classes
