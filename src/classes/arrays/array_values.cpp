#include "classes/arrays/array_values.hpp"

#include <charconv>

namespace rindow::classes {
namespace {

constexpr double firstInexactInteger = 0x1p53;
constexpr size_t longestShownText = 40;

void forEachIterated(zval* traversable, FunctionRef<void(zval*)> visit)
{
    zend::Value held;
    zend_object_iterator* iterator = nullptr;
    zend::guarded([&] {
        iterator = Z_OBJCE_P(traversable)->get_iterator(Z_OBJCE_P(traversable), traversable, 0);
        if (iterator != nullptr) {
            ZVAL_OBJ(held.get(), &iterator->std);
            iterator->index = 0;
        }
    });
    for (auto* move = iterator->funcs->rewind;; move = iterator->funcs->move_forward, ++iterator->index) {
        zval* current = nullptr;
        zend::guarded([&] {
            if (move != nullptr) {
                move(iterator);
            }
            if (EG(exception) == nullptr && iterator->funcs->valid(iterator) == SUCCESS && EG(exception) == nullptr) {
                current = iterator->funcs->get_current_data(iterator);
            }
        });
        if (current == nullptr) {
            return;
        }
        ZVAL_DEREF(current);
        visit(current);
    }
}

// The columns of a row as PDO::FETCH_BOTH gives it, with each under its name and then under its number; else 0.
uint32_t columnsGivenTwice(HashTable* row)
{
    uint32_t columns = 0;
    zval* named = nullptr;
    bool fits = true;
    zend::forEach(row, [&](zval* cell, const zend_string* key, zend_ulong index) {
        const bool isRepeat =
            key == nullptr && index == columns++ && named != nullptr && zend_is_identical(named, cell);
        fits = fits && (key != nullptr ? named == nullptr : isRepeat);
        named = key != nullptr ? cell : nullptr;
    });
    return fits && named == nullptr ? columns : 0;
}

class ValuesReader {
public:
    ValuesReader(const cl::DType* dtype, const cl::Queue& queue, const char* parameter)
        : queue_(queue), parameter_(parameter),
          infersDType_(dtype == nullptr), values_{dtype != nullptr ? dtype : &array::boolType()}
    {
    }

    array::HostArray read(zval* iterable)
    {
        addRow(iterable);
        values_.bytes.resize(used_);
        array::checkShape(values_.shape, parameter_);
        values_.dtype = infersDType_ && used_ == 0 ? &cl::dtypeOf(cl::DTypeCode::Float64) : values_.dtype;
        return std::move(values_);
    }

private:
    [[noreturn]] void refuse(Pieces rule) const
    {
        std::string place;
        for (size_t depth = 0; depth < depth_; ++depth) {
            const zend_string* key = keys_[depth];
            place += key != nullptr ? join({"[\"", zend::view(key).substr(0, longestShownText), "\"]"})
                                    : join({"[", path_[depth], "]"});
        }
        cl::refuse(parameter_, {place.empty() ? "" : "at ", place, place.empty() ? "" : " ", join(rule)});
    }

    static bool isRow(const zval* value)
    {
        return Z_TYPE_P(value) == IS_ARRAY ||
               (Z_TYPE_P(value) == IS_OBJECT &&
                (Z_OBJCE_P(value) == zend_standard_class_def || zend_is_iterable(const_cast<zval*>(value))));
    }

    // The usual element: one more of the dtype's own kind, with room for it. False leaves it to add().
    bool addUsual(const zval* value)
    {
        const cl::DType& dtype = *values_.dtype;
        if (used_ == values_.bytes.size() || depth_ != values_.shape.size() || dtype.kind == cl::NumberKind::Bool) {
            return false;
        }
        char* target = &values_.bytes[used_];
        if (dtype.isFloating() ? Z_TYPE_P(value) != IS_DOUBLE ||
                                     !cl::storeFloat(target, dtype, Z_DVAL_P(value), cl::Conversion::Element)
                               : Z_TYPE_P(value) != IS_LONG ||
                                     !cl::storeInteger(target, dtype, Z_LVAL_P(value), cl::Conversion::Element)) {
            return false;
        }
        used_ += dtype.size;
        ++path_[depth_ - 1];
        return true;
    }

    void add(zval* value, const zend_string* key)
    {
        keys_[depth_ - 1] = key;
        const bool isOfRows = isRow(value);
        if (!isShapeKnown_ && !isOfRows) {
            isShapeKnown_ = true;
        } else if (isShapeKnown_ && isOfRows != (depth_ < values_.shape.size())) {
            refuse(
                {"must be ", isOfRows ? "a number" : "a row", ", as in the first row, but is ", zend::typeName(value)});
        }
        isOfRows ? addRow(value) : addNumber(value);
        ++path_[depth_ - 1];
    }

    void addRow(zval* given)
    {
        const size_t axis = depth_;
        const bool isFirst = axis == values_.shape.size();
        if (axis == array::mostAxes) {
            refuse({"must be a number, since an array has at most ", array::mostAxes, " axes"});
        }
        // Held, since user code may replace a row that is a reference.
        zend::Value row(given);
        if (Z_TYPE_P(given) == IS_OBJECT && Z_OBJCE_P(given) == zend_standard_class_def) {
            zend::guarded([&] { convert_to_array(row.get()); });
        }
        if (isFirst) {
            start(row);
        }
        path_[axis] = 0;
        if (Z_TYPE_P(row.get()) == IS_ARRAY) {
            addCells(Z_ARRVAL_P(row.get()));
        } else {
            ++depth_;
            forEachIterated(row.get(), [&](zval* cell) {
                if (!isFirst && path_[axis] == values_.shape[axis]) {
                    depth_ = axis;
                    refuse({"must have the length of the first row, ", values_.shape[axis], ", but is longer"});
                }
                add(cell, nullptr);
            });
        }
        depth_ = axis;
        isShapeKnown_ = true;
        if (!isFirst && path_[axis] != values_.shape[axis]) {
            refuse({"must have the length of the first row, ", values_.shape[axis], ", but has ", path_[axis]});
        }
        values_.shape[axis] = path_[axis];
    }

    // Rows can be shared, so a small list may stand for more than any device holds.
    void start(const zend::Value& row)
    {
        const bool isArray = Z_TYPE_P(row.get()) == IS_ARRAY;
        const size_t length = isArray ? zend_hash_num_elements(Z_ARRVAL_P(row.get())) : 1;
        expected_ = cl::saturatingMultiply(expected_, std::max<size_t>(length, 1));
        cl::requireRoomFor(expected_, {queue_.device()});
        if (depth_ != 0 && isArray && !zend_array_is_list(Z_ARRVAL_P(row.get())) &&
            columnsGivenTwice(Z_ARRVAL_P(row.get())) == 0) {
            keyedRows_[depth_] = zend::Value(row.get());
        }
        values_.shape.add(0);
    }

    void addCells(HashTable* row)
    {
        const zend::Value& keyed = keyedRows_[depth_];
        const bool isPlain = depth_ == 0 || (!keyed && zend_array_is_list(row));
        const uint32_t columns = isPlain || keyed ? 0 : columnsGivenTwice(row);
        const auto cellFor = [row](zend_string* key, zend_ulong index) {
            return key != nullptr ? zend_hash_find_deref(row, key) : zend_hash_index_find_deref(row, index);
        };
        const size_t axis = depth_++;
        const auto addCell = [&](zval* cell, const zend_string* key) {
            if (cell == nullptr) {
                depth_ = axis;
                refuse({"must have the same keys as the first row"});
            }
            add(cell, key);
        };
        if (isPlain) {
            zend::forEach(row, [this](zval* cell, const zend_string* key, zend_ulong) {
                addUsual(cell) ? void() : add(cell, key);
            });
        } else if (!keyed) {
            for (uint32_t index = 0; index < (columns != 0 ? columns : zend_hash_num_elements(row)); ++index) {
                addCell(cellFor(nullptr, index), nullptr);
            }
        } else if (zend_hash_num_elements(row) != zend_hash_num_elements(Z_ARRVAL_P(keyed.get()))) {
            addCell(nullptr, nullptr);
        } else {
            zend::forEach(Z_ARRVAL_P(keyed.get()),
                          [&](zval*, zend_string* key, zend_ulong index) { addCell(cellFor(key, index), key); });
        }
    }

    array::Number numberInText(std::string_view text) const
    {
        zend_long whole = 0;
        double real = 0;
        const auto type = is_numeric_string(text.data(), text.size(), &whole, &real, false);
        const bool isForInts = !infersDType_ && !values_.dtype->isFloating();
        if (type == IS_LONG) {
            return array::Number::of(int64_t{whole});
        }
        if (type == IS_DOUBLE && (!isForInts || (std::trunc(real) == real && std::fabs(real) < firstInexactInteger))) {
            return array::Number::of(real);
        }
        if (uint64_t large = 0; type == IS_DOUBLE) {
            if (const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), large);
                error == std::errc() && end == text.data() + text.size()) {
                return {cl::NumberKind::Unsigned, static_cast<int64_t>(large), 0};
            }
        }
        refuse({"must ", type == 0 ? "be a number" : join({"fit ", values_.dtype->name}), ", but is \"",
                text.substr(0, longestShownText), "\""});
    }

    void addNumber(const zval* value)
    {
        const std::optional<array::Number> number =
            Z_TYPE_P(value) == IS_STRING ? numberInText(zend::view(Z_STR_P(value))) : numberIn(value);
        if (!number) {
            refuse({"must be a number, but is ", zend::typeName(value)});
        }
        if (infersDType_ && number->dtypeInPhp().code > values_.dtype->code) {
            values_.bytes.resize(used_);
            values_ = values_.as(number->dtypeInPhp(), parameter_, cl::Conversion::Exact);
            used_ = values_.bytes.size();
        }
        const cl::DType& dtype = *values_.dtype;
        if (used_ == values_.bytes.size()) {
            cl::requireRoomFor(used_, {queue_.device()});
            values_.bytes.resize(std::max(2 * used_, expected_ * dtype.size));
        }
        if (!array::storeNumber(&values_.bytes[used_], dtype, *number, cl::Conversion::Element)) {
            refuse({"must fit ", dtype.name, ", but is ", number->text()});
        }
        used_ += dtype.size;
    }

    const cl::Queue& queue_;
    const char* parameter_;
    bool infersDType_;
    array::HostArray values_;
    size_t used_ = 0;
    // Elements, as far as the first rows tell.
    size_t expected_ = 1;
    // How many axes there are.
    bool isShapeKnown_ = false;
    // Of the value being read.
    size_t depth_ = 0;
    std::array<int64_t, array::mostAxes> path_{};
    std::array<const zend_string*, array::mostAxes> keys_{};
    // For each axis, its first row if that has keys of its own.
    std::array<zend::Value, array::mostAxes> keyedRows_;
};

} // namespace

std::optional<array::Number> numberIn(const zval* value)
{
    switch (Z_TYPE_P(value)) {
    case IS_LONG:
        return array::Number::of(int64_t{Z_LVAL_P(value)});
    case IS_DOUBLE:
        return array::Number::of(Z_DVAL_P(value));
    case IS_FALSE:
    case IS_TRUE:
        return array::Number{cl::NumberKind::Bool, Z_TYPE_P(value) == IS_TRUE ? 1 : 0, 0};
    default:
        return std::nullopt;
    }
}

array::HostArray readValues(zval* iterable, const cl::DType* dtype, const cl::Queue& queue, const char* parameter)
{
    return ValuesReader(dtype, queue, parameter).read(iterable);
}

} // namespace rindow::classes
