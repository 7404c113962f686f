#pragma once

#include "zend/boundary.hpp"

namespace rindow::zend {

// Owns one reference to a PHP value. It starts undefined.
class Value {
public:
    Value() { ZVAL_UNDEF(&value_); }
    explicit Value(zend_object* object) { ZVAL_OBJ_COPY(&value_, object); }
    explicit Value(const zval* value) { ZVAL_COPY(&value_, value); }
    Value(Value&& other) noexcept : value_(other.value_) { ZVAL_UNDEF(&other.value_); }
    Value& operator=(Value&& other) noexcept
    {
        std::swap(value_, other.value_);
        return *this;
    }
    ~Value() { zval_ptr_dtor(&value_); }

    zval* get() { return &value_; }
    const zval* get() const { return &value_; }
    explicit operator bool() const { return !Z_ISUNDEF(value_); }

private:
    zval value_;
};

inline std::string_view view(const zend_string* string)
{
    return {ZSTR_VAL(string), ZSTR_LEN(string)};
}

// The class of an object, else the name of the type.
const char* typeName(const zval* value);
// A number as PHP writes it, else its type.
std::string describe(const zval* value);

// What a list of so many values takes of memory_limit, without what they point to. Throws if no array holds so many.
size_t listBytes(size_t count);
// Throws if a large result would not fit in what is left of memory_limit, which would end the script.
// `inOneBlock` is the part of it that is allocated next, in one piece.
void requireMemory(size_t bytes, size_t inOneBlock = 0);
// Makes `target` a string of `size` bytes, for the caller to fill.
char* allocateString(zval* target, size_t size);

void set(zval* target, std::string_view text);
void set(zval* target, const Value& value);
template <class Integer, std::enable_if_t<std::is_integral_v<Integer>, int> = 0>
void set(zval* target, Integer number)
{
    if constexpr (std::is_same_v<Integer, bool>) {
        ZVAL_BOOL(target, number);
    } else {
        ZVAL_LONG(target, static_cast<zend_long>(number));
    }
}

// These add a null to an array and return it, to be set.
zval* append(zval* array);
zval* addField(zval* array, std::string_view key);

template <class Item>
void set(zval* target, const std::vector<Item>& items)
{
    array_init(target);
    for (const Item& item : items) {
        set(append(target), item);
    }
}

// Calls visit(value, key, index) in order, with references followed. The key is null where the index is set.
template <class Visit>
void forEach(HashTable* array, const Visit& visit)
{
    zend_ulong index = 0;
    zend_string* key = nullptr;
    zval* value = nullptr;
    ZEND_HASH_FOREACH_KEY_VAL(array, index, key, value)
    {
        ZVAL_DEREF(value);
        visit(value, key, index);
    }
    ZEND_HASH_FOREACH_END();
}

template <class Visit>
void forEachValue(HashTable* array, const Visit& visit)
{
    forEach(array, [&visit](zval* value, zend_string* /*key*/, zend_ulong /*index*/) { visit(value); });
}

// Null unless the object has such a public method. The name is in lower case.
zend_function* findMethod(const zend_object* object, std::string_view name);
// These run user code, and throw Pending if that throws.
Value callMethod(zend_object* object, zend_function* method, zval* argument = nullptr);
Value callFunction(zval* callable, uint32_t count, zval* arguments);

} // namespace rindow::zend
