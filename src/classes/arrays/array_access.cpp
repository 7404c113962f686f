// The [] operator of DeviceArray, and foreach.

#include "array/operations/assignment.hpp"
#include "array/operations/slices.hpp"
#include "classes/arrays/array_arguments.hpp"
#include "classes/arrays/array_elements.hpp"
#include "classes/arrays/array_transfers.hpp"
#include "classes/common/allocation.hpp"
#include "classes/common/elements.hpp"
#include "zend/dimensions.hpp"

namespace rindow::classes {
namespace {

// What stands between the brackets: a view, or else indexes or a mask.
struct Subscript {
    Subscript(const array::Array& source, zval* index, KeyMatcher* keys = nullptr)
    {
        if (index != nullptr) {
            ZVAL_DEREF(index);
        }
        const uint8_t type = index != nullptr ? Z_TYPE_P(index) : IS_NULL;
        if (type == IS_LONG) {
            view = elementOf(source.layout, Z_LVAL_P(index));
        } else if (type == IS_STRING) {
            view = sliced(source.layout, zend::view(Z_STR_P(index)), "index");
        } else if (type == IS_ARRAY || (type == IS_OBJECT && ArrayObject::in(index) != nullptr)) {
            picks = readOperand({index, 1}, source.queue(), "index", keys);
        } else {
            zend::raise(zend_ce_type_error,
                        {"A DeviceArray index must be an int, a string of slices, a list or a DeviceArray, ",
                         index != nullptr ? zend::typeName(index) : "none", " given"});
        }
    }

    bool isMask() const { return picks.dtype().kind == cl::NumberKind::Bool; }

    std::optional<array::Layout> view;
    array::Operand picks;
};

array::Array picked(const array::Array& source, const Subscript& subscript)
{
    if (subscript.view) {
        return source.viewed(*subscript.view);
    }
    if (!subscript.isMask()) {
        return byIndexes(source, subscript.picks, 0, "index", runningLine).read();
    }
    const array::Array mask = checkedMask(source, subscript.picks, "index");
    return mask.shape() == source.shape() ? filter(source, mask) : byMask(source, mask).read();
}

bool isInt(const zval* index)
{
    return index != nullptr && Z_TYPE_P(index) == IS_LONG;
}

// The array is copied, since user code may drop its object.
void getElements(zend_object* object, zval* index, zval* result)
{
    if (isInt(index) && tryReadAt(ArrayObject::ready(object).array, Z_LVAL_P(index), result)) {
        return;
    }
    const array::Array source = ArrayObject::ready(object).array;
    const Subscript subscript(source, index);
    setArray(result, [&] { return picked(source, subscript); });
}

void setElements(zend_object* object, zval* index, zval* given)
{
    if (isInt(index) && tryWriteAt(ArrayObject::ready(object).array, Z_LVAL_P(index), given)) {
        return;
    }
    const array::Array target = ArrayObject::ready(object).array;
    zend::Value held(Z_ISREF_P(given) ? Z_REFVAL_P(given) : given);
    KeyMatcher keys;
    const Subscript subscript(target, index, &keys);
    // Values go with the indexes of the same keys. Those for a mask go only with the elements that it picks.
    keys.addTrailingAxes(target.shape().size() - 1);
    if (target.isComplex) {
        const bool hasIndexes = !subscript.view && !subscript.isMask();
        const array::Shape shape = hasIndexes ? target.shape().replaced(0, 1, subscript.picks.shape()) : target.shape();
        const array::Array written = target.viewed(subscript.view.value_or(array::Layout().broadcastTo(shape)));
        dtypeForListsBeside(&written, held.get(), "value");
    }
    const array::Operand value = requireOperand(held.get(), target.queue(), "value", &target.dtype(),
                                                subscript.view || subscript.isMask() ? nullptr : &keys);
    allocating([&] {
        if (subscript.view) {
            assign(target.viewed(*subscript.view), value);
        } else if (subscript.isMask()) {
            assignWhere(target, checkedMask(target, subscript.picks, "index"), value);
        } else {
            assign(byIndexes(target, subscript.picks, 0, "index", runningLine), value);
        }
    });
}

bool hasElements(zend_object* object, zval* index)
{
    ZVAL_DEREF(index);
    if (Z_TYPE_P(index) != IS_LONG && Z_TYPE_P(index) != IS_STRING && Z_TYPE_P(index) != IS_ARRAY &&
        ArrayObject::in(index) == nullptr) {
        return false;
    }
    try {
        const array::Array source = ArrayObject::ready(object).array;
        const Subscript subscript(source, index);
        if (!subscript.view) {
            readBytes(readyToRead(subscript.isMask()
                                      ? checkedMask(source, subscript.picks, "index")
                                      : byIndexes(source, subscript.picks, 0, "index", runningLine).indexes),
                      {0, 0}, nullptr);
        }
        return true;
    } catch (const cl::BadArgument&) {
        return false;
    } catch (const array::Failure& failure) {
        if (failure.fault.kind != compiler::FaultKind::OutOfRange) {
            throw;
        }
        return false;
    }
}

// For `??`, and for what is written through.
zval* readArrayDimension(zend_object* object, zval* index, int type, zval* result)
{
    zval* found = nullptr;
    zend::boundary([&] {
        const zend::Value held(object);
        if (type == BP_VAR_IS && !hasElements(object, index)) {
            found = &EG(uninitialized_zval);
            return;
        }
        getElements(object, index, result);
        // Only a view lets a write through to the array.
        const bool isView =
            Z_TYPE_P(result) == IS_OBJECT && ArrayObject::in(result)->node == ArrayObject::of(object).array.node;
        if (type != BP_VAR_IS && !isView) {
            zval_ptr_dtor(result);
            ZVAL_UNDEF(result);
            zend::raise(spl_ce_LogicException,
                        {"These elements of a DeviceArray are a copy, so a write through them or a "
                         "reference to them would be lost; assign with one pair of brackets"});
        }
        found = result;
    });
    return found;
}

void writeArrayDimension(zend_object* object, zval* index, zval* value)
{
    // `+=` goes on to write even if its read or its sum has thrown.
    if (EG(exception) == nullptr) {
        zend::boundary([&] {
            zend::refuseUnion(value);
            setElements(object, index, value);
        });
    }
}

zval* fetchArrayDimension(zend_object* object, zval* index, int type, zval* result)
{
    if (type == BP_VAR_R) {
        // For null, `+=` would throw an Error of its own over ours.
        zval* found = &EG(uninitialized_zval);
        zend::boundary([&] {
            getElements(object, index, result);
            found = result;
        });
        return found;
    }
    return zend::isStepPending(index, type) ? zend::stepElement(object, index, result)
                                            : readArrayDimension(object, index, type, result);
}

// Numbers are read many at a time, and again once the array has been written.
class RowCursor {
public:
    void current(const array::Array& source, int64_t index, zval* result)
    {
        constexpr int64_t maxAhead = 65536;
        if (source.shape().size() > 1) {
            return setArray(result, [&] { return source.viewed(elementOf(source.layout, index)); });
        }
        const array::Storage* storage = source.node->storage.get();
        const bool isFresh = storage == nullptr || (storage == storage_.lock().get() && storage->version == version_ &&
                                                    !storage->isExposed());
        if (!isFresh || index < first_ || index >= first_ + count_) {
            count_ = std::min(isFresh ? std::clamp<int64_t>(count_ * 16, 1, maxAhead) : 1, source.shape()[0] - index);
            first_ = INT64_MIN;
            ahead_ = download(source.viewed(narrowed(source.layout, 0, index, count_)));
            first_ = index;
            storage_ = source.node->storage;
            version_ = source.node->storage ? source.node->storage->version : 0;
        }
        loadElement(result, source.dtype(), &ahead_.bytes[static_cast<size_t>(index - first_) * source.dtype().size]);
    }

private:
    array::HostArray ahead_;
    int64_t first_ = 0;
    int64_t count_ = 0;
    // An array gets another after concat() has taken its own over.
    std::weak_ptr<array::Storage> storage_;
    uint64_t version_ = 0;
};

struct RowIterator {
    static RowIterator& of(zend_object_iterator* iterator) { return *reinterpret_cast<RowIterator*>(iterator); }
    const array::Array& source() const { return ArrayObject::of(Z_OBJ(base.data)).array; }

    zend_object_iterator base;
    zend_long index;
    zval current;
    RowCursor* cursor;
};

zval* currentRow(zend_object_iterator* iterator)
{
    RowIterator& self = RowIterator::of(iterator);
    zend::Value row;
    if (self.index < self.source().shape()[0]) {
        zend::boundary([&] {
            self.cursor = self.cursor != nullptr ? self.cursor : new RowCursor();
            self.cursor->current(self.source(), self.index, row.get());
        });
    }
    std::swap(self.current, *row.get());
    return Z_ISUNDEF(self.current) ? nullptr : &self.current;
}

const zend_object_iterator_funcs rowFunctions = {
    [](zend_object_iterator* iterator) {
        delete RowIterator::of(iterator).cursor;
        zval_ptr_dtor(&RowIterator::of(iterator).current);
        zval_ptr_dtor(&iterator->data);
    },
    // Its result was an int before PHP 8.3.
    [](zend_object_iterator* iterator) -> decltype(iterator->funcs->valid(iterator)) {
        return RowIterator::of(iterator).index < RowIterator::of(iterator).source().shape()[0] ? SUCCESS : FAILURE;
    },
    currentRow,
    [](zend_object_iterator* iterator, zval* key) { ZVAL_LONG(key, RowIterator::of(iterator).index); },
    [](zend_object_iterator* iterator) { ++RowIterator::of(iterator).index; },
    [](zend_object_iterator* iterator) { RowIterator::of(iterator).index = 0; },
    nullptr,
    nullptr,
};

zend_object_iterator* createRowIterator(zend_class_entry* /*type*/, zval* object, int byReference)
{
    if (byReference != 0) {
        zend_throw_error(nullptr, "A DeviceArray cannot be iterated by reference");
        return nullptr;
    }
    if (!ArrayObject::of(Z_OBJ_P(object)).constructed) {
        zend::boundary([object] { zend::raiseUnconstructed(Z_OBJ_P(object)); });
        return nullptr;
    }
    auto* iterator = static_cast<RowIterator*>(ecalloc(1, sizeof(RowIterator)));
    zend_iterator_init(&iterator->base);
    iterator->base.funcs = &rowFunctions;
    ZVAL_OBJ_COPY(&iterator->base.data, Z_OBJ_P(object));
    return &iterator->base;
}

} // namespace

RINDOW_METHOD(DeviceArray, offsetExists)
{
    call.returns(hasElements(call.thisObject(), call.next().value()));
}

RINDOW_METHOD(DeviceArray, offsetGet)
{
    getElements(call.thisObject(), call.next().value(), call.result);
}

RINDOW_METHOD(DeviceArray, offsetSet)
{
    zval* index = call.next().value();
    setElements(call.thisObject(), index, call.next().value());
}

RINDOW_METHOD(DeviceArray, offsetUnset)
{
    zend::raise(spl_ce_LogicException, {"A DeviceArray element cannot be unset: the shape is fixed"});
}

RINDOW_METHOD(DeviceArray, getIterator)
{
    zend::Value self(call.self<ArrayObject>().object());
    zend_create_internal_iterator_zval(call.result, self.get());
}

void installArrayAccess()
{
    ArrayObject::entry->get_iterator = createRowIterator;
    ArrayObject::handlers.read_dimension = fetchArrayDimension;
    ArrayObject::handlers.write_dimension = writeArrayDimension;
}

} // namespace rindow::classes
