#include "classes/simulation/nested_arrays.hpp"

#include <algorithm>

namespace rindow::classes::simulation {
namespace {

zval* findKey(HashTable* array, zend_string* key, zend_ulong index)
{
    return key != nullptr ? zend_hash_find(array, key) : zend_hash_index_find(array, index);
}

std::optional<Detached> detachWithin(const zval* value, size_t levels)
{
    ZVAL_DEREF(value);
    Detached result{zend::Value(value)};
    if (Z_TYPE_P(value) != IS_ARRAY) {
        return result;
    }
    if (levels == 0) {
        return std::nullopt;
    }
    result.rank = 1;
    zend_ulong index = 0;
    zend_string* key = nullptr;
    zval* element = nullptr;
    ZEND_HASH_FOREACH_KEY_VAL(Z_ARRVAL_P(value), index, key, element)
    {
        if (!Z_ISREF_P(element) && Z_TYPE_P(element) != IS_ARRAY) {
            continue;
        }
        std::optional<Detached> inner = detachWithin(element, levels - 1);
        if (!inner) {
            return std::nullopt;
        }
        result.rank = std::max(result.rank, inner->rank + 1);
        if (Z_ISREF_P(element) || Z_ARRVAL_P(element) != Z_ARRVAL_P(inner->value.get())) {
            zval* copy = result.value.get();
            if (Z_ARRVAL_P(copy) == Z_ARRVAL_P(value)) {
                zend::guarded([copy] { SEPARATE_ARRAY(copy); });
            }
            std::swap(*findKey(Z_ARRVAL_P(copy), key, index), *inner->value.get());
        }
    }
    ZEND_HASH_FOREACH_END();
    return result;
}

} // namespace

std::optional<Detached> detach(const zval* value)
{
    return detachWithin(value, maxRank);
}

zend::Value filledArray(const std::vector<size_t>& shape, const zval* element)
{
    zend::Value inner(element);
    for (auto length = shape.rbegin(); length != shape.rend(); ++length) {
        zend::Value outer;
        zend::guarded([&] {
            array_init_size(outer.get(), static_cast<uint32_t>(*length));
            for (size_t index = 0; index < *length; ++index) {
                zend::set(zend::append(outer.get()), inner);
            }
        });
        inner = std::move(outer);
    }
    return inner;
}

bool NewKeySearch::finds(HashTable* now, HashTable* before, size_t levels)
{
    if (now == before || (levels <= 1 && zend_hash_num_elements(now) <= zend_hash_num_elements(before))) {
        return false;
    }
    zend_ulong index = 0;
    zend_string* key = nullptr;
    zval* element = nullptr;
    ZEND_HASH_FOREACH_KEY_VAL(now, index, key, element)
    {
        ++keysVisited;
        ZVAL_DEREF(element);
        const zval* old = findKey(before, key, index);
        if (old == nullptr || (levels > 1 && Z_TYPE_P(element) == IS_ARRAY && Z_TYPE_P(old) == IS_ARRAY &&
                               finds(Z_ARRVAL_P(element), Z_ARRVAL_P(old), levels - 1))) {
            path = key != nullptr ? join({"[\"", zend::view(key), "\"]", path})
                                  : join({"[", static_cast<zend_long>(index), "]", path});
            ++depth;
            return true;
        }
    }
    ZEND_HASH_FOREACH_END();
    return false;
}

} // namespace rindow::classes::simulation
