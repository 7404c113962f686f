#include "zend/object.hpp"

namespace rindow::zend {

HashTable* References::finish(zend_object* object, zval** table, int* count)
{
    // A table, once built, points at the declared properties too.
    for (int index = 0; object->properties == nullptr && index < object->ce->default_properties_count; ++index) {
        zend_get_gc_buffer_add_zval(buffer_, &object->properties_table[index]);
    }
    zend_get_gc_buffer_use(buffer_, table, count);
    return object->properties;
}

HashTable* debugInfo(zend_object* object, int* isTemporary, FunctionRef<void(Fields&)> describe)
{
    if (object->ce->__debugInfo != nullptr) {
        return zend_std_get_debug_info(object, isTemporary);
    }
    zval array;
    ZVAL_ARR(&array, zend_array_dup(zend_std_get_properties(object)));
    Fields fields(&array);
    boundary([&] {
        try {
            describe(fields);
        } catch (const std::exception& error) {
            // A dump is for finding faults, so it shows one instead of throwing it.
            fields.add("error", error.what());
        }
    });
    *isTemporary = 1;
    return Z_ARR(array);
}

HashTable* propertiesUnlessExported(zend_object* object, zend_prop_purpose purpose)
{
    if (purpose != ZEND_PROP_PURPOSE_VAR_EXPORT) {
        return zend_std_get_properties_for(object, purpose);
    }
    const bool canSerialize = (object->ce->ce_flags & ZEND_ACC_NOT_SERIALIZABLE) == 0;
    if (EG(exception) == nullptr) {
        zend_throw_exception_ex(spl_ce_LogicException, 0, "var_export() would lose the contents of a %s; use %s",
                                ZSTR_VAL(object->ce->name), canSerialize ? "serialize()" : "var_dump() to see it");
    }
    return nullptr;
}

void raiseUnconstructed(const zend_object* object)
{
    raise(spl_ce_LogicException,
          {"The ", ZSTR_VAL(object->ce->name), " object has not been constructed; call parent::__construct() first"});
}

void raiseConstructedTwice(const zend_object* object)
{
    raise(spl_ce_LogicException, {"The ", ZSTR_VAL(object->ce->name), " object has been constructed already"});
}

} // namespace rindow::zend
