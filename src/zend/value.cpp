#include "zend/value.hpp"

namespace rindow::zend {
namespace {

Value withoutReference(Value value)
{
    return Z_ISREF_P(value.get()) ? Value(Z_REFVAL_P(value.get())) : std::move(value);
}

// What a block takes of memory_limit, when there are many like it. PHP has four size classes for each doubling of a
// small block, gives whole pages of a chunk to a large one, and maps a huge one by itself.
size_t allocatedBytes(size_t size)
{
    const auto roundedUp = [size](size_t step) { return (size + step - 1) / step * step; };
    if (size > ZEND_MM_MAX_LARGE_SIZE) {
        return roundedUp(ZEND_MM_PAGE_SIZE);
    }
    if (size > ZEND_MM_MAX_SMALL_SIZE) {
        return ZEND_MM_CHUNK_SIZE / (ZEND_MM_MAX_LARGE_SIZE / roundedUp(ZEND_MM_PAGE_SIZE));
    }
    size_t step = ZEND_MM_ALIGNMENT;
    while (step * 8 < size) {
        step *= 2;
    }
    // The pages of a size class, and the chunks that hold those, each leave a little unused.
    return roundedUp(step) + (roundedUp(step) + 31) / 32;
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

size_t listBytes(size_t count)
{
    if (count >= HT_MAX_SIZE) {
        raise(spl_ce_RuntimeException, {"The result has ", count, " elements, which is more than an array can hold"});
    }
    constexpr size_t slotBytes = PHP_VERSION_ID < 80200 ? sizeof(Bucket) : sizeof(zval);
    size_t slots = HT_MIN_SIZE;
    while (slots < count) {
        slots *= 2;
    }
    const size_t slotsBytes =
        count != 0 ? allocatedBytes(slots * slotBytes + HT_HASH_SIZE(HT_MIN_MASK) + ZEND_MM_OVERHEAD) : 0;
    return allocatedBytes(sizeof(zend_array) + ZEND_MM_OVERHEAD) + slotsBytes;
}

void requireMemory(size_t bytes, size_t inOneBlock)
{
    // A result that one chunk may hold meets the limit as any allocation of PHP's does.
    constexpr size_t leastHuge = ZEND_MM_CHUNK_SIZE + ZEND_MM_PAGE_SIZE;
    if (PG(memory_limit) <= 0 || bytes < leastHuge) {
        return;
    }
    const auto limit = static_cast<size_t>(PG(memory_limit));
    // The limit counts whole chunks, of which the last may be all but empty.
    bool fits = bytes <= limit && zend_memory_usage(false) + bytes + ZEND_MM_CHUNK_SIZE <= limit;
    // A huge block cannot use the free room in chunks. PHP gives back the empty ones before it fails.
    const auto hasRoomBesideChunks = [&] { return zend_memory_usage(true) + inOneBlock + ZEND_MM_PAGE_SIZE <= limit; };
    if (fits && inOneBlock >= leastHuge && !hasRoomBesideChunks()) {
        zend_mm_gc(zend_mm_get_heap());
        fits = hasRoomBesideChunks();
    }
    if (!fits) {
        raise(spl_ce_RuntimeException, {"The result needs ", bytes, " bytes, which exceeds ",
                                        bytes > limit ? "" : "what is left of ", "the memory_limit of ", limit});
    }
}

char* allocateString(zval* target, size_t size)
{
    requireMemory(size, size);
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
