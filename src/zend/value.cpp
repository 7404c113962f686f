#include "zend/value.hpp"

namespace rindow::zend {
namespace {

Value withoutReference(Value value)
{
    return Z_ISREF_P(value.get()) ? Value(Z_REFVAL_P(value.get())) : std::move(value);
}

} // namespace

const char* typeName(const zval* value)
{
    return Z_TYPE_P(value) == IS_OBJECT ? ZSTR_VAL(Z_OBJCE_P(value)->name) : zend_zval_type_name(value);
}

std::string describe(const zval* value)
{
    if (Z_TYPE_P(value) == IS_LONG) {
        return join({Z_LVAL_P(value)});
    }
    if (Z_TYPE_P(value) != IS_DOUBLE) {
        return typeName(value);
    }
    // PHP 8.5 warns when it turns NAN into a string.
    if (std::isnan(Z_DVAL_P(value))) {
        return "NAN";
    }
    Value text;
    ZVAL_STR(text.get(), zend_double_to_str(Z_DVAL_P(value)));
    return std::string(view(Z_STR_P(text.get())));
}

void requireMemory(size_t bytes)
{
    if (PG(memory_limit) > 0 && bytes > static_cast<size_t>(PG(memory_limit))) {
        raise(spl_ce_RuntimeException,
              {"The result needs ", bytes, " bytes, which exceeds the memory_limit of ", PG(memory_limit)});
    }
}

char* allocateString(zval* target, size_t size)
{
    requireMemory(size);
    guarded([=] { ZVAL_NEW_STR(target, zend_string_alloc(size, false)); });
    Z_STRVAL_P(target)[size] = '\0';
    return Z_STRVAL_P(target);
}

void set(zval* target, std::string_view text)
{
    text.copy(allocateString(target, text.size()), text.size());
}

void set(zval* target, const Value& value)
{
    if (value) {
        ZVAL_COPY(target, value.get());
    } else {
        ZVAL_NULL(target);
    }
}

zval* append(zval* array)
{
    return zend_hash_next_index_insert(Z_ARRVAL_P(array), &EG(uninitialized_zval));
}

zval* addField(zval* array, std::string_view key)
{
    return zend_hash_str_update(Z_ARRVAL_P(array), key.data(), key.size(), &EG(uninitialized_zval));
}

zend_function* findMethod(const zend_object* object, std::string_view name)
{
    auto* method =
        static_cast<zend_function*>(zend_hash_str_find_ptr(&object->ce->function_table, name.data(), name.size()));
    const bool callable =
        method != nullptr && (method->common.fn_flags & (ZEND_ACC_PUBLIC | ZEND_ACC_STATIC)) == ZEND_ACC_PUBLIC;
    return callable ? method : nullptr;
}

Value callMethod(zend_object* object, zend_function* method, zval* argument)
{
    Value result;
    guarded(
        [&] { zend_call_known_instance_method(method, object, result.get(), argument != nullptr ? 1 : 0, argument); });
    return withoutReference(std::move(result));
}

Value callFunction(zval* callable, uint32_t count, zval* arguments)
{
    Value result;
    guarded([&] { call_user_function(nullptr, nullptr, callable, result.get(), count, arguments); });
    return withoutReference(std::move(result));
}

} // namespace rindow::zend
