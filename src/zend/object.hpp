#pragma once

#include "zend/value.hpp"

#include <cstddef>
#include <new>

namespace rindow::zend {

struct NoContract {
    zend_object std;
};

// The PHP values that an object holds, for the cycle collector.
class References {
public:
    void add(Value& value) { zend_get_gc_buffer_add_zval(buffer_, value.get()); }
    HashTable* finish(zend_object* object, zval** table, int* count);

private:
    zend_get_gc_buffer* buffer_ = zend_get_gc_buffer_create();
};

// What var_dump() shows.
class Fields {
public:
    explicit Fields(zval* array) : array_(array) {}

    template <class Content>
    void add(std::string_view name, const Content& content)
    {
        set(addField(array_, name), content);
    }
    zval* slot(std::string_view name) { return addField(array_, name); }

private:
    zval* array_;
};

HashTable* debugInfo(zend_object* object, int* isTemporary, FunctionRef<void(Fields&)> describe);
// Throws for var_export(), whose code would hold none of the object's state.
HashTable* propertiesUnlessExported(zend_object* object, zend_prop_purpose purpose);
[[noreturn]] void raiseUnconstructed(const zend_object* object);
[[noreturn]] void raiseConstructedTwice(const zend_object* object);

// The base of the state T of a PHP class. In memory T is followed by Contract, a C struct that ends in the
// zend_object. T may hide visitReferences(), describe() and afterFree().
template <class T, class Contract = NoContract>
class Object {
public:
    static inline zend_class_entry* entry = nullptr;
    static inline zend_object_handlers handlers;

    static void install(zend_class_entry* type)
    {
        entry = type;
        type->create_object = allocate;
        handlers = std_object_handlers;
        handlers.offset = static_cast<int>(offset());
        handlers.free_obj = destroy;
        handlers.clone_obj = nullptr;
        handlers.compare = zend_objects_not_comparable;
        handlers.get_properties_for = propertiesUnlessExported;
        handlers.get_gc = [](zend_object* object, zval** table, int* count) {
            References references;
            of(object).visitReferences(references);
            return references.finish(object, table, count);
        };
        handlers.get_debug_info = [](zend_object* object, int* isTemporary) {
            return debugInfo(object, isTemporary, [object](Fields& fields) {
                if (T& self = of(object); self.constructed) {
                    self.describe(fields);
                }
            });
        };
    }

    static T& of(zend_object* object) { return *reinterpret_cast<T*>(reinterpret_cast<char*>(object) - offset()); }
    static T& ready(zend_object* object)
    {
        if (!of(object).constructed) {
            raiseUnconstructed(object);
        }
        return of(object);
    }
    // Null if the value is not of this class.
    static T* readyIfInstance(const zval* value, zend_class_entry* type = entry)
    {
        const bool matches = Z_TYPE_P(value) == IS_OBJECT && instanceof_function(Z_OBJCE_P(value), type);
        return matches ? &ready(Z_OBJ_P(value)) : nullptr;
    }
    // An unconstructed object. It comes before any handle, so that the engine frees both if it bails out.
    static T& create(zval* target, zend_class_entry* type = entry)
    {
        if (object_init_ex(target, type) != SUCCESS) {
            throw Pending();
        }
        return of(Z_OBJ_P(target));
    }

    Contract& contract()
    {
        return *reinterpret_cast<Contract*>(reinterpret_cast<char*>(static_cast<T*>(this)) + stateBytes());
    }
    zend_object* object() { return &contract().std; }

    void visitReferences(References& /*references*/) {}
    void describe(Fields& /*fields*/) {}
    static void afterFree() {}

    bool constructed = false;

private:
    static constexpr size_t stateBytes()
    {
        return (sizeof(T) + alignof(Contract) - 1) / alignof(Contract) * alignof(Contract);
    }
    static constexpr size_t offset() { return stateBytes() + offsetof(Contract, std); }

    static zend_object* allocate(zend_class_entry* type)
    {
        static_assert(alignof(T) <= ZEND_MM_ALIGNMENT);
        zend_object* object = (new (zend_object_alloc(stateBytes() + sizeof(Contract), type)) T)->object();
        zend_object_std_init(object, type);
        object_properties_init(object, type);
        object->handlers = &handlers;
        return object;
    }

    static void destroy(zend_object* object)
    {
        // First, as it clears the weak references through which a destructor could reach a half-freed object.
        zend_object_std_dtor(object);
        of(object).~T();
        T::afterFree();
    }
};

} // namespace rindow::zend
