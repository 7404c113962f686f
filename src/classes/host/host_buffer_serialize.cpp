#include "classes/host/host_buffer.hpp"
#include "zend/properties.hpp"

namespace rindow::classes {
namespace {

// Of what __serialize() returns. docs/formats.md describes each version, and every one must keep opening.
constexpr zend_long formatVersion = 1;

const zval* serializedField(const zend::Argument& data, std::string_view name, uint8_t type)
{
    const zval* field = zend_hash_str_find_deref(data.array(), name.data(), name.size());
    if (field == nullptr || Z_TYPE_P(field) != type) {
        data.refuse({"must be a serialized HostBuffer, but has no ", zend_get_type_by_const(type), " \"", name, "\""});
    }
    return field;
}

} // namespace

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
    auto& self = call.unconstructed<HostBufferObject>().unlessMapped();
    self.attach(cl::HostMemory::copyOf(bytes), *dtype);
    zend::restoreProperties(self.object(), Z_ARRVAL_P(properties.get()));
}

} // namespace rindow::classes
