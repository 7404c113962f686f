#include "classes/common/serialized.hpp"

namespace rindow::classes {

SerializedFields::SerializedFields(const zend::Argument& data, const char* className, zend_long version)
    : data_(data), className_(className)
{
    if (const zend_long given = Z_LVAL_P(get("version", IS_LONG)); given != version) {
        data.refuse({"must have format version ", version, ", but has ", given, ", which needs a newer rindow_opencl"});
    }
}

zval* SerializedFields::get(std::string_view name, uint8_t type) const
{
    zval* field = zend_hash_str_find_deref(data_.array(), name.data(), name.size());
    if (field == nullptr || Z_TYPE_P(field) != type) {
        data_.refuse(
            {"must be a serialized ", className_, ", but has no ", zend_get_type_by_const(type), " \"", name, "\""});
    }
    return field;
}

const cl::DType& SerializedFields::dtype() const
{
    const cl::DType* dtype = cl::findDType(Z_LVAL_P(get("dtype", IS_LONG)));
    if (dtype == nullptr || !dtype->isStorable()) {
        data_.refuse({"must be a serialized ", className_, ", but has an unknown dtype"});
    }
    return *dtype;
}

} // namespace rindow::classes
