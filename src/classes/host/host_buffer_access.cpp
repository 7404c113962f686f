#include "classes/common/elements.hpp"
#include "classes/host/host_buffer.hpp"
#include "zend/dimensions.hpp"

#include <cstring>

namespace rindow::classes {
namespace {

// The byte offset of an element. The messages name no method, as [] calls none.
size_t locate(HostBufferObject& buffer, const zval* index)
{
    if (index == nullptr || Z_TYPE_P(index) != IS_LONG) {
        zend::raise(zend_ce_type_error, {"A HostBuffer index must be of type int, ",
                                         index != nullptr ? zend::typeName(index) : "null", " given"});
    }
    if (static_cast<size_t>(Z_LVAL_P(index)) >= buffer.count()) {
        if (buffer.count() == 0) {
            zend::raise(spl_ce_OutOfRangeException, {"An empty HostBuffer has no index ", Z_LVAL_P(index)});
        }
        zend::raise(spl_ce_OutOfRangeException,
                    {"A HostBuffer index must be from 0 to ", buffer.count() - 1, ", but is ", Z_LVAL_P(index)});
    }
    return static_cast<size_t>(Z_LVAL_P(index)) * buffer.dtype->size;
}

zval* followed(zval* value)
{
    return value != nullptr && Z_ISREF_P(value) ? Z_REFVAL_P(value) : value;
}

void get(zend_object* object, const zval* index, zval* result)
{
    HostBufferObject& buffer = HostBufferObject::ready(object);
    const char* data = buffer.readable();
    loadElement(result, *buffer.dtype, data + locate(buffer, index));
}

void put(zend_object* object, const zval* index, zval* value)
{
    HostBufferObject& buffer = HostBufferObject::ready(object);
    const cl::DType& dtype = *buffer.dtype;
    const size_t offset = locate(buffer, index);
    Stored stored = Stored::Done;
    if (Z_TYPE_P(value) == IS_OBJECT) {
        // Reading the object may unmap the buffer, or drop it.
        const zend::Value held(object);
        char element[2 * sizeof(double)];
        stored = storeElement(element, dtype, value);
        if (stored == Stored::Done) {
            std::memcpy(buffer.writable() + offset, element, dtype.size);
        }
    } else {
        stored = storeElement(buffer.writable() + offset, dtype, value);
    }
    if (stored != Stored::Done) {
        zend::raise(exceptionFor(stored),
                    {"HostBuffer element ", offset / dtype.size, " must ", ruleFor(stored, dtype, value)},
                    stored == Stored::DoesNotFit ? zend::badValueCode : 0);
    }
}

bool exists(zend_object* object, const zval* index)
{
    HostBufferObject& buffer = HostBufferObject::ready(object);
    buffer.readable();
    return Z_TYPE_P(index) == IS_LONG && static_cast<size_t>(Z_LVAL_P(index)) < buffer.count();
}

bool isOverridden(zend_object* object, std::optional<bool>& overrides, std::initializer_list<const char*> methods)
{
    if (!overrides) {
        overrides = false;
        for (const char* name : methods) {
            overrides = *overrides || zend::findMethod(object, name)->common.scope != HostBufferObject::entry;
        }
    }
    return *overrides;
}

zval* readDimension(zend_object* object, zval* index, int type, zval* result)
{
    if (isOverridden(object, HostBufferObject::of(object).overridesReads, {"offsetget", "offsetexists"})) {
        return zend_std_read_dimension(object, index, type, result);
    }
    zval* found = nullptr;
    zend::boundary([&] {
        if (type == BP_VAR_IS && !exists(object, followed(index))) {
            found = &EG(uninitialized_zval);
        } else {
            get(object, followed(index), result);
            found = result;
        }
    });
    return found;
}

void writeDimension(zend_object* object, zval* index, zval* value)
{
    if (isOverridden(object, HostBufferObject::of(object).overridesWrites, {"offsetset"})) {
        return zend_std_write_dimension(object, index, value);
    }
    zend::boundary([&] {
        zend::refuseUnion(value);
        put(object, followed(index), followed(value));
    });
}

zval* fetchDimension(zend_object* object, zval* index, int type, zval* result)
{
    const bool steps = zend::isStepPending(index, type) &&
                       (zend::findMethod(object, "offsetget")->common.fn_flags & ZEND_ACC_RETURN_REFERENCE) == 0;
    return steps ? zend::stepElement(object, index, result) : readDimension(object, index, type, result);
}

struct Iterator {
    zend_object_iterator base;
    zval index;
    zval current;

    static Iterator& of(zend_object_iterator* iterator) { return *reinterpret_cast<Iterator*>(iterator); }
};

// Its result was an int before PHP 8.3.
auto isValid(zend_object_iterator* iterator) -> decltype(iterator->funcs->valid(iterator))
{
    bool valid = false;
    zend::boundary([&] { valid = exists(Z_OBJ(iterator->data), &Iterator::of(iterator).index); });
    return valid ? SUCCESS : FAILURE;
}

// Through [], so that foreach agrees with a subclass's offsetGet().
zval* currentElement(zend_object_iterator* iterator)
{
    Iterator& self = Iterator::of(iterator);
    zend::Value element;
    if (readDimension(Z_OBJ(iterator->data), &self.index, BP_VAR_R, element.get()) == nullptr) {
        return nullptr;
    }
    std::swap(self.current, *element.get());
    return &self.current;
}

const zend_object_iterator_funcs iteratorFunctions = {
    [](zend_object_iterator* iterator) {
        zval_ptr_dtor(&Iterator::of(iterator).current);
        zval_ptr_dtor(&iterator->data);
    },
    isValid,
    currentElement,
    [](zend_object_iterator* iterator, zval* key) { ZVAL_COPY_VALUE(key, &Iterator::of(iterator).index); },
    [](zend_object_iterator* iterator) { ++Z_LVAL(Iterator::of(iterator).index); },
    [](zend_object_iterator* iterator) { ZVAL_LONG(&Iterator::of(iterator).index, 0); },
    nullptr,
    [](zend_object_iterator* iterator, zval** table, int* count) -> HashTable* {
        *table = &iterator->data;
        *count = 1;
        return nullptr;
    },
};

zend_object_iterator* createIterator(zend_class_entry* /*type*/, zval* buffer, int byReference)
{
    if (byReference != 0) {
        zend_throw_error(nullptr, "A HostBuffer cannot be iterated by reference");
        return nullptr;
    }
    auto* iterator = static_cast<Iterator*>(emalloc(sizeof(Iterator)));
    zend_iterator_init(&iterator->base);
    iterator->base.funcs = &iteratorFunctions;
    ZVAL_OBJ_COPY(&iterator->base.data, Z_OBJ_P(buffer));
    ZVAL_LONG(&iterator->index, 0);
    ZVAL_UNDEF(&iterator->current);
    return &iterator->base;
}

} // namespace

RINDOW_METHOD(HostBuffer, offsetExists)
{
    call.returns(exists(call.thisObject(), call.next().value()));
}

RINDOW_METHOD(HostBuffer, offsetGet)
{
    get(call.thisObject(), call.next().value(), call.result);
}

RINDOW_METHOD(HostBuffer, offsetSet)
{
    const zval* index = call.next().value();
    put(call.thisObject(), index, call.next().value());
}

RINDOW_METHOD(HostBuffer, offsetUnset)
{
    zend::raise(spl_ce_LogicException, {"A HostBuffer element cannot be unset: the size is fixed"});
}

RINDOW_METHOD(HostBuffer, getIterator)
{
    zend::Value self(call.self<HostBufferObject>().object());
    zend_create_internal_iterator_zval(call.result, self.get());
}

void installElementAccess()
{
    HostBufferObject::entry->get_iterator = createIterator;
    HostBufferObject::handlers.read_dimension = fetchDimension;
    HostBufferObject::handlers.write_dimension = writeDimension;
}

} // namespace rindow::classes
