#include "classes/arrays/array_keys.hpp"

#include <cstring>
#include <functional>

namespace rindow::classes {
namespace {

// For each key of `wanted`, its position in `given`. Nothing if one is missing.
std::optional<std::vector<size_t>> positionsByKey(const zend::Value& wanted, const zend::Value& given, size_t length)
{
    // An array keeps its cells in their order, so their addresses ascend.
    std::vector<const zval*> cells;
    if (given) {
        const zval* cell = nullptr;
        ZEND_HASH_FOREACH_VAL(Z_ARRVAL_P(given.get()), cell)
        {
            cells.push_back(cell);
        }
        ZEND_HASH_FOREACH_END();
    }
    std::vector<size_t> positions;
    const auto addPositionOf = [&](zend_string* key, zend_ulong index) {
        if (!given) {
            return key == nullptr && index < length ? positions.push_back(index) : void();
        }
        const HashTable* row = Z_ARRVAL_P(given.get());
        if (const zval* cell = key != nullptr ? zend_hash_find(row, key) : zend_hash_index_find(row, index)) {
            positions.push_back(std::lower_bound(cells.begin(), cells.end(), cell, std::less<>()) - cells.begin());
        }
    };
    if (wanted) {
        zend::forEach(Z_ARRVAL_P(wanted.get()),
                      [&](zval*, zend_string* key, zend_ulong index) { addPositionOf(key, index); });
    }
    for (size_t index = 0; !wanted && index < length; ++index) {
        addPositionOf(nullptr, index);
    }
    return positions.size() == length ? std::optional(std::move(positions)) : std::nullopt;
}

bool hasNames(const zend::Value& keys)
{
    bool found = false;
    if (keys) {
        zend::forEach(Z_ARRVAL_P(keys.get()),
                      [&](zval*, zend_string* key, zend_ulong) { found = found || key != nullptr; });
    }
    return found;
}

[[noreturn]] void refuseOtherKeys(const char* parameter, int64_t axis)
{
    cl::refuse(parameter, {"must have the same keys along axis ", axis,
                           " as the list before it; array_values() pairs elements by position"});
}

} // namespace

void IteratedKeys::add(const zval* key)
{
    const zend_long position = count_++;
    if (!areDistinct_ || (!keys_ && Z_TYPE_P(key) == IS_LONG && Z_LVAL_P(key) == position)) {
        return;
    }
    zend::guarded([&] {
        if (!keys_) {
            array_init(keys_.get());
            for (zend_long index = 0; index < position; ++index) {
                zend::append(keys_.get());
            }
        }
        if (Z_TYPE_P(key) == IS_STRING) {
            add_assoc_null_ex(keys_.get(), Z_STRVAL_P(key), Z_STRLEN_P(key));
        } else if (Z_TYPE_P(key) == IS_LONG) {
            add_index_null(keys_.get(), Z_LVAL_P(key));
        }
    });
    if (zend_hash_num_elements(Z_ARRVAL_P(keys_.get())) != count_) {
        areDistinct_ = false;
        keys_ = {};
    }
}

bool reorderByKey(char* bytes, size_t size, size_t length, size_t cellSize, const zend::Value& given,
                  const zend::Value& wanted)
{
    if (!given && !wanted) {
        return true;
    }
    const std::optional<std::vector<size_t>> positions = positionsByKey(wanted, given, length);
    if (!positions || std::is_sorted(positions->begin(), positions->end())) {
        return positions.has_value();
    }
    std::string before;
    for (char* row = bytes; row != bytes + size; row += before.size()) {
        before.assign(row, length * cellSize);
        for (size_t at = 0; at < length; ++at) {
            std::memcpy(row + at * cellSize, before.data() + (*positions)[at] * cellSize, cellSize);
        }
    }
    return true;
}

void KeyMatcher::match(array::HostArray& values, AxisKeys keys, const char* parameter)
{
    const auto axes = static_cast<int64_t>(values.shape.size());
    for (int64_t axis = 0; axis < axes; ++axis) {
        const bool isJoined = joinedAxis_ == axis || joinedAxis_ == axis - axes;
        // Numbers along the joined axis only count the rows, whose order is the user's.
        if ((!isJoined || hasNames(keys[axis])) && !matchAxis(values, axis, std::move(keys[axis]), isJoined)) {
            refuseOtherKeys(parameter, axis);
        }
    }
}

void KeyMatcher::matchWith(const KeyMatcher& earlier, int64_t earlierAxis, array::HostArray& values, int64_t axis,
                           const char* parameter) const
{
    const auto knownAt = [](const KeyMatcher& ofOne, int64_t at) {
        const auto count = static_cast<int64_t>(ofOne.known_.size());
        return at >= -count && at < count ? &ofOne.known_[(at + count) % count] : nullptr;
    };
    const Known* wanted = knownAt(earlier, earlierAxis);
    const Known* own = knownAt(*this, axis);
    if (wanted == nullptr || own == nullptr) {
        return;
    }
    KeyMatcher pair;
    pair.known_.push_back({own->fromEnd, wanted->length, zend::Value(wanted->keys.get())});
    if (const int64_t at = own - known_.data(); !pair.matchAxis(values, at, zend::Value(own->keys.get()), false)) {
        refuseOtherKeys(parameter, at);
    }
}

bool KeyMatcher::matchAxis(array::HostArray& values, size_t axis, zend::Value keys, bool isJoined)
{
    const array::Shape& shape = values.shape;
    const size_t cellSize = static_cast<size_t>(countOf(shape.part(axis + 1, shape.size()))) * values.dtype->size;
    bool differs = false;
    for (const Known& known : known_) {
        if (known.fromEnd == shape.size() - axis && known.length == shape[axis]) {
            if (reorderByKey(values.bytes.data(), values.bytes.size(), shape[axis], cellSize, keys, known.keys)) {
                return true;
            }
            differs = differs || (keys && known.keys);
        }
    }
    if (!differs) {
        known_.push_back({shape.size() - axis, shape[axis], std::move(keys)});
    }
    return !differs || isJoined;
}

void KeyMatcher::addTrailingAxes(size_t count)
{
    for (Known& known : known_) {
        known.fromEnd += count;
    }
}

} // namespace rindow::classes
