#include "zend/properties.hpp"

namespace rindow::zend {
namespace {

// Null unless the object has a slot for it. The property's visibility may have changed since it was stored.
zend_property_info* findDeclared(const zend_object* object, const char* owner, std::string_view name)
{
    const auto findIn = [name](const zend_class_entry* type) {
        return static_cast<zend_property_info*>(
            zend_hash_str_find_ptr(&type->properties_info, name.data(), name.size()));
    };
    zend_property_info* info = findIn(object->ce);
    for (const zend_class_entry* type = object->ce; owner != nullptr && type != nullptr; type = type->parent) {
        if (view(type->name) == owner && findIn(type) != nullptr) {
            info = findIn(type);
        }
    }
#ifdef ZEND_ACC_VIRTUAL
    constexpr uint32_t withoutSlot = ZEND_ACC_STATIC | ZEND_ACC_VIRTUAL;
#else
    constexpr uint32_t withoutSlot = ZEND_ACC_STATIC;
#endif
    return info != nullptr && (info->flags & withoutSlot) == 0 ? info : nullptr;
}

void restoreDeclared(zend_object* object, zend_property_info* info, zval* stored)
{
    zval* slot = OBJ_PROP(object, info->offset);
    if ((info->flags & ZEND_ACC_READONLY) != 0) {
        if (!Z_ISUNDEF_P(slot)) {
            return zend_readonly_property_modification_error(info);
        }
        ZVAL_DEREF(stored);
    }
    Value value(stored);
    if (ZEND_TYPE_IS_SET(info->type)) {
        if (!zend_verify_prop_assignable_by_ref(info, value.get(), true)) {
            return;
        }
        if (Z_ISREF_P(slot)) {
            ZEND_REF_DEL_TYPE_SOURCE(Z_REF_P(slot), info);
        }
        if (Z_ISREF_P(value.get())) {
            ZEND_REF_ADD_TYPE_SOURCE(Z_REF_P(value.get()), info);
        }
    }
    std::swap(*slot, *value.get());
    Z_PROP_FLAG_P(slot) = 0;
}

void restoreProperty(zend_object* object, zend_string* mangledName, zval* stored)
{
    const char* owner = nullptr;
    const char* name = nullptr;
    size_t length = 0;
    if (zend_unmangle_property_name_ex(mangledName, &owner, &name, &length) != SUCCESS) {
        return;
    }
    if (zend_property_info* declared = findDeclared(object, owner, {name, length})) {
        restoreDeclared(object, declared, stored);
    } else if ((object->ce->ce_flags & ZEND_ACC_NO_DYNAMIC_PROPERTIES) == 0) {
        Z_TRY_ADDREF_P(stored);
        zend_hash_str_update(zend_std_get_properties(object), name, length, stored);
    } else {
        zend_throw_error(nullptr, "Cannot create dynamic property %s::$%s", ZSTR_VAL(object->ce->name), name);
    }
}

} // namespace

void restoreProperties(zend_object* object, HashTable* properties)
{
    zend_ulong index = 0;
    zend_string* key = nullptr;
    zval* stored = nullptr;
    ZEND_HASH_FOREACH_KEY_VAL(properties, index, key, stored)
    {
        Value name;
        set(name.get(), key != nullptr ? std::string(view(key)) : join({static_cast<zend_long>(index)}));
        guarded([&] { restoreProperty(object, Z_STR_P(name.get()), stored); });
    }
    ZEND_HASH_FOREACH_END();
}

} // namespace rindow::zend
