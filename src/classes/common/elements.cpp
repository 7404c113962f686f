#include "classes/common/elements.hpp"

#include "cl/core/range.hpp"
#include "classes/common/allocation.hpp"
#include "os/huge_pages.hpp"

#include <cfloat>
#include <cstring>
#include <functional>

namespace rindow::classes {
namespace {

using cl::DTypeCode;

// Also what stops an array that holds itself.
constexpr size_t maxDepth = 32;

template <class Number>
Number load(const char* source)
{
    Number number;
    std::memcpy(&number, source, sizeof(number));
    return number;
}

zend::Value readPart(zend_object* object, std::string_view name)
{
    zend::Value computed;
    zval* part = nullptr;
    zend::guarded([&] { part = zend_read_property(nullptr, object, name.data(), name.size(), true, computed.get()); });
    ZVAL_DEREF(part);
    return zend::Value(part);
}

// Part 0 or 1 of a complex number that is given as an array. Null if it is absent.
zval* partOf(const zval* array, zend_ulong index)
{
    zval* part = zend_hash_index_find_deref(Z_ARRVAL_P(array), index);
    return part != nullptr ? part : zend_hash_str_find_deref(Z_ARRVAL_P(array), index == 0 ? "real" : "imag", 4);
}

Stored storeComplex(void* target, const cl::DType& dtype, zval* value)
{
    const zend::Value held(value);
    zend::Value parts[2];
    if (isPair(value)) {
        parts[0] = zend::Value(partOf(value, 0));
        parts[1] = zend::Value(partOf(value, 1));
    } else if (Z_TYPE_P(value) == IS_OBJECT) {
        parts[0] = readPart(Z_OBJ_P(held.get()), "real");
        parts[1] = readPart(Z_OBJ_P(held.get()), "imag");
    } else {
        parts[0] = zend::Value(value);
        ZVAL_LONG(parts[1].get(), 0);
    }
    // Both or neither are written.
    char both[2 * sizeof(double)];
    const cl::DType& component = cl::dtypeOf(dtype.component);
    for (size_t index = 0; index < 2; ++index) {
        const Stored stored =
            storeNumber(both + index * component.size, component, parts[index].get(), cl::Conversion::Element);
        if (stored != Stored::Done) {
            return stored;
        }
    }
    std::memcpy(target, both, dtype.size);
    return Stored::Done;
}

bool hasStringKey(HashTable* row)
{
    bool found = false;
    if ((HT_FLAGS(row) & HASH_FLAG_PACKED) == 0) {
        zend::forEach(row, [&found](zval*, const zend_string* key, zend_ulong) { found = found || key != nullptr; });
    }
    return found;
}

// A row with the keys of `first`, in the order of those. Nothing for any other row.
std::optional<zend::Value> inOrderOf(HashTable* first, const zval* row)
{
    HashTable* cells = Z_ARRVAL_P(row);
    const auto cellFor = [cells](zend_string* key, zend_ulong index) {
        return key != nullptr ? zend_hash_find(cells, key) : zend_hash_index_find(cells, index);
    };
    bool hasAll = true;
    bool isInOrder = true;
    const zval* previous = nullptr;
    zend::forEach(first, [&](zval*, zend_string* key, zend_ulong index) {
        const zval* cell = cellFor(key, index);
        hasAll = hasAll && cell != nullptr;
        // An array keeps its cells in their order.
        isInOrder = isInOrder && std::less<>()(std::exchange(previous, cell), cell);
    });
    if (!hasAll || isInOrder) {
        return hasAll ? std::optional(zend::Value(row)) : std::nullopt;
    }
    zend::Value ordered;
    zend::guarded([&] {
        array_init_size(ordered.get(), zend_hash_num_elements(cells));
        zend::forEach(first, [&](zval*, zend_string* key, zend_ulong index) {
            zval* slot = zend::append(ordered.get());
            const zval* cell = cellFor(key, index);
            ZVAL_COPY(slot, cell);
        });
    });
    return ordered;
}

// A name that both rows have, but in different places. Null if there is none.
const zend_string* misplacedName(HashTable* first, HashTable* row)
{
    std::vector<const zval*> cells;
    zend::forEach(row, [&cells](zval* cell, const zend_string*, zend_ulong) { cells.push_back(cell); });
    const zend_string* misplaced = nullptr;
    size_t place = 0;
    zend::forEach(first, [&](zval*, zend_string* key, zend_ulong) {
        const zval* cell = key != nullptr ? zend_hash_find_deref(row, key) : nullptr;
        misplaced = cell != nullptr && cell != cells[place] ? key : misplaced;
        ++place;
    });
    return misplaced;
}

class Flattener {
public:
    Flattener(const zend::Argument& values, const cl::DType& dtype) : values_(values), dtype_(dtype)
    {
        size_t bytes = dtype.size;
        // The first elements give the shape, which the others must then have.
        for (zval* level = values.value(); shape_.empty() || isRow(level);) {
            HashTable* row = shape_.empty() ? values.array() : Z_ARRVAL_P(level);
            if (shape_.size() == maxDepth) {
                values.refuse({"must not be nested more than 32 levels deep"});
            }
            shape_.push_back(zend_hash_num_elements(row));
            leadingRows_.emplace_back(level);
            bytes = cl::saturatingMultiply(bytes, shape_.back());
            if (shape_.back() == 0) {
                break;
            }
            HashPosition first = 0;
            zend_hash_internal_pointer_reset_ex(row, &first);
            level = zend_hash_get_current_data_ex(row, &first);
            ZVAL_DEREF(level);
        }
        memory_ = allocateHost(bytes);
        memory_->holdsTriples = shape_.back() == 3 && bytes > 3 * dtype.size && !dtype.isComplex();
        next_ = memory_->data();
        os::preferHugePages(next_, bytes);
    }

    cl::HostMemoryPtr run()
    {
        addRow(values_.value());
        return std::move(memory_);
    }

private:
    bool isRow(const zval* value) const
    {
        return Z_TYPE_P(value) == IS_ARRAY && !(dtype_.isComplex() && isPair(value));
    }

    std::string place() const
    {
        std::string text;
        for (const size_t index : path_) {
            text += join({"[", index, "]"});
        }
        return text;
    }

    zend::Value matchedByKey(const zval* row)
    {
        zend::Value& leading = leadingRows_[path_.size()];
        HashTable* first = Z_ARRVAL_P(leading.get());
        HashTable* cells = Z_ARRVAL_P(row);
        if (first == cells || (zend_array_is_list(first) && zend_array_is_list(cells))) {
            return zend::Value(row);
        }
        if (!hasStringKey(first) && hasStringKey(cells)) {
            leading = zend::Value(row);
            return zend::Value(row);
        }
        if (std::optional<zend::Value> ordered = inOrderOf(first, row)) {
            return std::move(*ordered);
        }
        if (const zend_string* name = misplacedName(first, cells)) {
            values_.refuse({"must have rows with the same keys, but ", place(),
                            " has other keys than an earlier row, and \"", zend::view(name), "\" in another place"});
        }
        return zend::Value(row);
    }

    void addRow(zval* row)
    {
        const size_t length = shape_[path_.size()];
        if (Z_TYPE_P(row) != IS_ARRAY || zend_hash_num_elements(Z_ARRVAL_P(row)) != length ||
            (!path_.empty() && !isRow(row))) {
            values_.refuse({"must be rectangular, but ", place(), " is not a list of ", length});
        }
        // Held, since user code may replace a row that is a reference.
        const zend::Value held = matchedByKey(row);
        HashTable* elements = Z_ARRVAL_P(held.get());
        path_.push_back(0);
        if (path_.size() < shape_.size()) {
            zend::forEachValue(elements, [this](zval* element) {
                addRow(element);
                ++path_.back();
            });
        } else if (dtype_.code != DTypeCode::Float32 || !addIfAllFloats(elements)) {
            size_t index = 0;
            zend::forEachValue(elements, [&](zval* element) { addElement(element, index++); });
        }
        path_.pop_back();
    }

    // The commonest case, without a call for each element.
    bool addIfAllFloats(HashTable* elements)
    {
        char* target = next_;
        const zval* element = nullptr;
        ZEND_HASH_FOREACH_VAL(elements, element)
        {
            if (Z_TYPE_P(element) != IS_DOUBLE || std::fabs(Z_DVAL_P(element)) > FLT_MAX) {
                return false;
            }
            const auto number = static_cast<float>(Z_DVAL_P(element));
            std::memcpy(target, &number, sizeof(number));
            target += sizeof(number);
        }
        ZEND_HASH_FOREACH_END();
        next_ = target;
        return true;
    }

    void addElement(zval* element, size_t index)
    {
        if (const Stored stored = storeElement(next_, dtype_, element); stored != Stored::Done) {
            path_.back() = index;
            if (isRow(element)) {
                values_.refuse({"must be rectangular, but ", place(), " is a list"});
            }
            values_.raise(exceptionFor(stored), {"at ", place(), " must ", ruleFor(stored, dtype_, element)});
        }
        next_ += dtype_.size;
    }

    const zend::Argument& values_;
    const cl::DType& dtype_;
    std::vector<size_t> shape_;
    // For each level, the row whose order of keys counts: the first with string keys, or until then the very first.
    std::vector<zend::Value> leadingRows_;
    std::vector<size_t> path_;
    cl::HostMemoryPtr memory_;
    char* next_ = nullptr;
};

template <class Load>
void fillList(HashTable* list, size_t count, const Load& loadAt)
{
    ZEND_HASH_FILL_PACKED(list)
    {
        for (size_t index = 0; index < count; ++index) {
            zval element;
            loadAt(&element, index);
            ZEND_HASH_FILL_ADD(&element);
        }
    }
    ZEND_HASH_FILL_END();
}

} // namespace

bool isPair(const zval* value)
{
    if (Z_TYPE_P(value) != IS_ARRAY || zend_hash_num_elements(Z_ARRVAL_P(value)) != 2) {
        return false;
    }
    const zval* first = partOf(value, 0);
    return first != nullptr && Z_TYPE_P(first) != IS_ARRAY && Z_TYPE_P(first) != IS_OBJECT &&
           partOf(value, 1) != nullptr;
}

Stored storeElement(void* target, const cl::DType& dtype, zval* value)
{
    return dtype.isComplex() ? storeComplex(target, dtype, value)
                             : storeNumber(target, dtype, value, cl::Conversion::Element);
}

std::string ruleFor(Stored failure, const cl::DType& dtype, const zval* value)
{
    if (failure == Stored::DoesNotFit) {
        const bool isNumber = Z_TYPE_P(value) == IS_LONG || Z_TYPE_P(value) == IS_DOUBLE;
        return join({"fit ", dtype.name, isNumber ? ", but is " + zend::describe(value) : ""});
    }
    return join({dtype.isComplex() ? "be a number, [real, imag], or an object with real and imag, " : "be a number, ",
                 zend::typeName(value), " given"});
}

zend_class_entry* exceptionFor(Stored failure)
{
    return failure == Stored::WrongType ? zend_ce_type_error : spl_ce_InvalidArgumentException;
}

void loadElement(zval* target, const cl::DType& dtype, const char* source)
{
    switch (dtype.code) {
    case DTypeCode::Bool:
        return zend::set(target, *source != 0);
    case DTypeCode::Int8:
        return zend::set(target, load<int8_t>(source));
    case DTypeCode::Int16:
        return zend::set(target, load<int16_t>(source));
    case DTypeCode::Int32:
        return zend::set(target, load<int32_t>(source));
    case DTypeCode::Int64:
    case DTypeCode::Uint64:
        return zend::set(target, load<int64_t>(source));
    case DTypeCode::Uint8:
        return zend::set(target, load<uint8_t>(source));
    case DTypeCode::Uint16:
        return zend::set(target, load<uint16_t>(source));
    case DTypeCode::Uint32:
        return zend::set(target, load<uint32_t>(source));
    case DTypeCode::Float16:
        ZVAL_DOUBLE(target, cl::halfToDouble(load<uint16_t>(source)));
        return;
    case DTypeCode::Float32:
        ZVAL_DOUBLE(target, load<float>(source));
        return;
    case DTypeCode::Float64:
        ZVAL_DOUBLE(target, load<double>(source));
        return;
    default:
        const cl::DType& component = cl::dtypeOf(dtype.component);
        array_init_size(target, 2);
        loadElement(zend::append(target), component, source);
        loadElement(zend::append(target), component, source + component.size);
    }
}

void requireListFits(size_t count, const cl::DType& dtype)
{
    const size_t bytes = zend::listBytes(count);
    zend::requireMemory(bytes + (dtype.isComplex() ? count * zend::listBytes(2) : 0), bytes);
}

void loadList(zval* target, const cl::DType& dtype, const char* source, size_t count)
{
    requireListFits(count, dtype);
    zend::guarded([&] {
        array_init_size(target, static_cast<uint32_t>(count));
        if (count == 0) {
            return;
        }
        zend_hash_real_init_packed(Z_ARRVAL_P(target));
        os::preferHugePages(HT_GET_DATA_ADDR(Z_ARRVAL_P(target)), Z_ARRVAL_P(target)->nTableSize * sizeof(zval));
        if (dtype.code == DTypeCode::Float32) {
            fillList(Z_ARRVAL_P(target), count, [source](zval* element, size_t index) {
                ZVAL_DOUBLE(element, load<float>(source + index * sizeof(float)));
            });
        } else if (dtype.code == DTypeCode::Float64) {
            fillList(Z_ARRVAL_P(target), count, [source](zval* element, size_t index) {
                ZVAL_DOUBLE(element, load<double>(source + index * sizeof(double)));
            });
        } else {
            fillList(Z_ARRVAL_P(target), count,
                     [&](zval* element, size_t index) { loadElement(element, dtype, source + index * dtype.size); });
        }
    });
}

cl::HostMemoryPtr storeList(const zend::Argument& values, const cl::DType& dtype)
{
    return Flattener(values, dtype).run();
}

} // namespace rindow::classes
