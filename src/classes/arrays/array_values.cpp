#include "classes/arrays/array_values.hpp"

#include "array/operations/promotion.hpp"
#include "classes/common/elements.hpp"
#include "os/huge_pages.hpp"

#include <charconv>
#include <cstring>

namespace rindow::classes {
namespace {

constexpr double firstInexactInteger = 0x1p53;
constexpr size_t longestShownText = 40;

// Calls visit(value, key). The key is null unless it `readsKeys`.
void forEachIterated(zval* traversable, bool readsKeys, FunctionRef<void(zval*, const zval*)> visit)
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
        // Held, since asking for the key may run user code.
        zend::Value cell(current);
        zend::Value key;
        const bool hasKey = readsKeys && iterator->funcs->get_current_key != nullptr;
        if (hasKey) {
            zend::guarded([&] { iterator->funcs->get_current_key(iterator, key.get()); });
        }
        visit(cell.get(), hasKey ? key.get() : nullptr);
    }
}

// The columns of a row as PDO::FETCH_BOTH gives it, with each under its name and then under its number; else 0.
uint32_t columnsGivenTwice(HashTable* row)
{
    if (!zend_hash_index_exists(row, 0)) {
        return 0;
    }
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

zend::Value namesIn(HashTable* row)
{
    zend::Value names;
    zend::guarded([&] {
        array_init(names.get());
        zend::forEach(row, [&](zval*, zend_string* key, zend_ulong) {
            if (key != nullptr) {
                zend_hash_add_empty_element(Z_ARRVAL_P(names.get()), key);
            }
        });
    });
    return names;
}

class ValuesReader {
public:
    ValuesReader(const cl::DType* dtype, const cl::Queue& queue, const char* parameter, KeyMatcher* others)
        : queue_(queue), parameter_(parameter), others_(others),
          infersDType_(dtype == nullptr), values_{dtype != nullptr ? dtype : &array::boolType()}
    {
    }

    array::HostArray read(zval* given)
    {
        isOfElements(given) ? addRow(given) : addNumber(given);
        values_.bytes.resize(used_);
        array::checkShape(values_.shape, parameter_);
        values_.dtype = infersDType_ && used_ == 0 ? &cl::dtypeOf(cl::DTypeCode::Float64) : values_.dtype;
        if (others_ != nullptr) {
            others_->match(values_, std::move(firstKeys_), parameter_);
        }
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

    // For a complex dtype, a row that HostBuffer would take as one number is one.
    bool isOfElements(const zval* value) const
    {
        if (!values_.dtype->isComplex() || !isRow(value)) {
            return isRow(value);
        }
        return Z_TYPE_P(value) == IS_ARRAY ? !isPair(value) : !zend_hash_str_exists(Z_OBJPROP_P(value), "imag", 4);
    }

    // The usual element: one more of the dtype's own kind, with room for it. False leaves it to add().
    bool addUsual(const zval* value)
    {
        const cl::DType& dtype = *values_.dtype;
        if (used_ == values_.bytes.size() || depth_ != values_.shape.size() || dtype.kind == cl::NumberKind::Bool ||
            dtype.isComplex()) {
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

    // The usual row of floats: PHP's numbers alone, with room for them all. False leaves the whole row to add().
    template <class Float>
    bool addFloats(HashTable* row)
    {
        const size_t length = zend_hash_num_elements(row);
        if (depth_ != values_.shape.size() || values_.bytes.size() - used_ < length * sizeof(Float)) {
            return false;
        }
        // An inferred dtype must hold each int exactly, which add() checks.
        const bool takesInts = !infersDType_;
        char* target = &values_.bytes[used_];
        const zval* cell = nullptr;
        ZEND_HASH_FOREACH_VAL(row, cell)
        {
            const bool isFloat = Z_TYPE_P(cell) == IS_DOUBLE;
            if (!isFloat && !(takesInts && Z_TYPE_P(cell) == IS_LONG)) {
                return false;
            }
            const auto number = static_cast<Float>(isFloat ? Z_DVAL_P(cell) : static_cast<double>(Z_LVAL_P(cell)));
            if (sizeof number < sizeof(double) && std::isinf(number)) {
                return false; // It may have overflowed.
            }
            std::memcpy(std::exchange(target, target + sizeof number), &number, sizeof number);
        }
        ZEND_HASH_FOREACH_END();
        used_ += length * sizeof(Float);
        path_[depth_ - 1] += static_cast<int64_t>(length);
        return true;
    }

    void addInOrder(HashTable* row)
    {
        const cl::DTypeCode code = values_.dtype->code;
        if (const zval* first = used_ == 0 ? zend_hash_index_find(row, 0) : nullptr;
            first != nullptr && numberIn(first)) {
            makeRoom();
        }
        if ((code == cl::DTypeCode::Float64 && addFloats<double>(row)) ||
            (code == cl::DTypeCode::Float32 && addFloats<float>(row))) {
            return;
        }
        zend::forEach(
            row, [this](zval* cell, const zend_string* key, zend_ulong) { addUsual(cell) ? void() : add(cell, key); });
    }

    void add(zval* value, const zend_string* key)
    {
        keys_[depth_ - 1] = key;
        const bool isOfRows = isOfElements(value);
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
        if (axis == array::maxAxes) {
            refuse({"must be a number, since an array has at most ", array::maxAxes, " axes"});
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
            addIterated(row.get(), isFirst);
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
        if (isArray && !zend_array_is_list(Z_ARRVAL_P(row.get()))) {
            hasNumbersToo_[depth_] = columnsGivenTwice(Z_ARRVAL_P(row.get())) != 0;
            firstKeys_[depth_] = hasNumbersToo_[depth_] ? namesIn(Z_ARRVAL_P(row.get())) : zend::Value(row.get());
        }
        values_.shape.add(0);
    }

    [[noreturn]] void refuseKeys(size_t axis)
    {
        depth_ = axis;
        refuse({"must have the same keys as the first row"});
    }

    void addCells(HashTable* row)
    {
        const size_t axis = depth_++;
        const zend::Value& first = firstKeys_[axis];
        const bool isList = zend_array_is_list(row);
        const bool isLikeFirst =
            first && zend_hash_num_elements(row) == zend_hash_num_elements(Z_ARRVAL_P(first.get()));
        const uint32_t columns = isList || isLikeFirst ? 0 : columnsGivenTwice(row);
        const uint32_t length = columns != 0 ? columns : zend_hash_num_elements(row);
        const auto addCellAt = [&](zend_string* key, zend_ulong index) {
            zval* cell = key != nullptr ? zend_hash_find_deref(row, key) : zend_hash_index_find_deref(row, index);
            cell != nullptr ? add(cell, key) : refuseKeys(axis);
        };
        if (columns == 0 && (axis == 0 || (isList && (!first || hasNumbersToo_[axis])))) {
            addInOrder(row);
        } else if (!first) {
            for (uint32_t index = 0; index < length; ++index) {
                addCellAt(nullptr, index);
            }
        } else if (length != zend_hash_num_elements(Z_ARRVAL_P(first.get()))) {
            refuseKeys(axis);
        } else {
            zend::forEach(Z_ARRVAL_P(first.get()),
                          [&](zval*, zend_string* key, zend_ulong index) { addCellAt(key, index); });
        }
    }

    // An iterator decides the order in which its cells come, so they are put in the first row's order afterwards.
    void addIterated(zval* row, bool isFirst)
    {
        const size_t axis = depth_++;
        const array::Shape& shape = values_.shape;
        IteratedKeys iterated;
        forEachIterated(row, axis != 0 || others_ != nullptr, [&](zval* cell, const zval* key) {
            if (!isFirst && path_[axis] == shape[axis]) {
                depth_ = axis;
                refuse({"must have the length of the first row, ", shape[axis], ", but is longer"});
            }
            if (key != nullptr) {
                iterated.add(key);
            }
            add(cell, key != nullptr && Z_TYPE_P(key) == IS_STRING ? Z_STR_P(key) : nullptr);
        });
        zend::Value keys = iterated.take();
        if (isFirst) {
            firstKeys_[axis] = std::move(keys);
        } else if (path_[axis] == shape[axis] && (keys || !hasNumbersToo_[axis])) {
            const size_t cellSize =
                static_cast<size_t>(countOf(shape.part(axis + 1, shape.size()))) * values_.dtype->size;
            const size_t size = cellSize * static_cast<size_t>(shape[axis]);
            if (!reorderByKey(&values_.bytes[used_ - size], size, shape[axis], cellSize, keys, firstKeys_[axis])) {
                refuseKeys(axis);
            }
        }
    }

    array::Number numberInText(std::string_view text) const
    {
        zend_long whole = 0;
        double real = 0;
        const auto type = is_numeric_string(text.data(), text.size(), &whole, &real, false);
        const cl::DType& dtype = *values_.dtype;
        const bool isForInts = !infersDType_ && !dtype.isFloating() && dtype.kind != cl::NumberKind::Bool;
        // Only a PHP int can stand for the bits of a uint64.
        if (type == IS_LONG && (whole >= 0 || dtype.code != cl::DTypeCode::Uint64)) {
            return array::Number::of(int64_t{whole});
        }
        if (type == IS_DOUBLE && infersDType_ && text.find_first_of(".eE") == std::string_view::npos) {
            refuse({"must fit int64, but is \"", text.substr(0, longestShownText),
                    "\"; give fromArray() a dtype, such as DType::uint64"});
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
        refuse({"must ", type == 0 ? "be a number" : join({"fit ", dtype.name}), ", but is \"",
                text.substr(0, longestShownText), "\""});
    }

    void widenFor(array::Number number)
    {
        const cl::Device& device = *queue_.device();
        if (const cl::DType& own = number.dtypeInPhp(); own.code > values_.dtype->code) {
            values_.bytes.resize(used_);
            values_.requireIntsExactIn(array::defaultFor(own, device), parameter_);
            values_ = values_.as(own, parameter_, cl::Conversion::Exact);
            used_ = values_.bytes.size();
        } else if (values_.dtype->isFloating() && !number.isFloat()) {
            requireExactIn(array::widestFloatOn(device), number, parameter_);
        }
    }

    // Returns where the next element goes. Its bytes are 0.
    char* makeRoom()
    {
        if (used_ == values_.bytes.size()) {
            cl::requireRoomFor(used_, {queue_.device()});
            const size_t size = std::max(2 * used_, expected_ * values_.dtype->size);
            values_.bytes.reserve(size);
            os::preferHugePages(values_.bytes.data(), size);
            values_.bytes.resize(size);
        }
        return &values_.bytes[used_];
    }

    void addComplex(zval* value)
    {
        const cl::DType& dtype = *values_.dtype;
        if (const Stored stored = storeElement(makeRoom(), dtype, value); stored != Stored::Done) {
            refuse({"must ", ruleFor(stored, dtype, value)});
        }
        used_ += dtype.size;
    }

    void addNumber(zval* value)
    {
        if (values_.dtype->isComplex() && (Z_TYPE_P(value) == IS_ARRAY || Z_TYPE_P(value) == IS_OBJECT)) {
            return addComplex(value);
        }
        const std::optional<array::Number> number =
            Z_TYPE_P(value) == IS_STRING ? numberInText(zend::view(Z_STR_P(value))) : numberIn(value);
        if (!number) {
            refuse({"must be a number, but is ", zend::typeName(value)});
        }
        if (infersDType_) {
            widenFor(*number);
        }
        const cl::DType& dtype = *values_.dtype;
        if (!array::storeNumber(makeRoom(), cl::dtypeOf(dtype.component), *number, cl::Conversion::Element)) {
            refuse({"must fit ", dtype.name, ", but is ", describeMisfit(*number)});
        }
        used_ += dtype.size;
    }

    const cl::Queue& queue_;
    const char* parameter_;
    KeyMatcher* others_;
    bool infersDType_;
    array::HostArray values_;
    size_t used_ = 0;
    // Elements, as far as the first rows tell.
    size_t expected_ = 1;
    // How many axes there are.
    bool isShapeKnown_ = false;
    // Of the value being read.
    size_t depth_ = 0;
    std::array<int64_t, array::maxAxes> path_{};
    std::array<const zend_string*, array::maxAxes> keys_{};
    AxisKeys firstKeys_;
    // For each axis, whether its first row also has each column under its number, so that a list matches it.
    std::array<bool, array::maxAxes> hasNumbersToo_{};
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

bool isRow(const zval* value)
{
    return Z_TYPE_P(value) == IS_ARRAY ||
           (Z_TYPE_P(value) == IS_OBJECT &&
            (Z_OBJCE_P(value) == zend_standard_class_def || zend_is_iterable(const_cast<zval*>(value))));
}

array::HostArray readValues(zval* given, const cl::DType* dtype, const cl::Queue& queue, const char* parameter,
                            KeyMatcher* others)
{
    return ValuesReader(dtype, queue, parameter, others).read(given);
}

} // namespace rindow::classes
