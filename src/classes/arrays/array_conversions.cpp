// A DeviceArray as text, in a dump, in a cast and in a comparison.

#include "array/operations/steps.hpp"
#include "cl/runtime/thread_state.hpp"
#include "classes/arrays/array_transfers.hpp"
#include "classes/common/allocation.hpp"

namespace rindow::classes {
namespace {

constexpr int64_t maxShownWhole = 100;

// The elements at the ends of each axis.
class Corners {
public:
    explicit Corners(const array::Array& source)
        : shape_(source.shape()), isComplex_(source.isComplex),
          edge_(source.count() <= maxShownWhole ? maxShownWhole : (shape_.size() <= 3 ? 3 : 1))
    {
        const array::Array shown = source.count() <= maxShownWhole ? source : source.viewed(cornersOf(source.layout));
        values_ = download(shown.node->storage || shown.coversNode() ? shown : detached(shown));
        if (isComplex_) {
            values_ = values_.parts();
        }
    }

    // With rows on lines of their own, or all on one.
    std::string text(bool breaksLines)
    {
        next_ = 0;
        return values_.count() != 0 ? rowText(0, breaksLines) : "[]";
    }

private:
    int64_t after(size_t axis, int64_t index) const
    {
        return index + 1 == edge_ ? std::max(edge_, shape_[axis] - edge_) : index + 1;
    }

    // A long axis becomes two: one picks an end, and the other an element there. Shapes with many axes show only one
    // element at each end, so the result never has too many.
    array::Layout cornersOf(const array::Layout& whole) const
    {
        array::Layout corners{{}, {}, whole.offset};
        const auto addAxis = [&corners](int64_t length, int64_t stride) {
            if (length > 1) {
                corners.shape.add(length);
                corners.strides.add(stride);
            }
        };
        for (size_t axis = 0; axis < shape_.size(); ++axis) {
            const bool isCut = shape_[axis] > 2 * edge_;
            addAxis(isCut ? 2 : 1, (shape_[axis] - edge_) * whole.strides[axis]);
            addAxis(isCut ? edge_ : shape_[axis], whole.strides[axis]);
        }
        return corners;
    }

    // Reading a view may store its whole node, whereas a copy computes only its own elements.
    static array::Array detached(const array::Array& view)
    {
        array::Array copy;
        allocating([&] { copy = copyAs(view, view.dtype()); });
        return copy;
    }

    std::string rowText(size_t axis, bool breaksLines)
    {
        if (axis == shape_.size()) {
            const array::Number number = values_[next_++];
            if (isComplex_) {
                const std::string imag = values_[next_++].text(false);
                return join({number.text(false), imag[0] == '-' ? "" : "+", imag, "i"});
            }
            return number.kind == cl::NumberKind::Bool ? (number.integer != 0 ? "true" : "false") : number.text(false);
        }
        const std::string gap = breaksLines && axis + 1 < shape_.size() ? ",\n" + std::string(axis + 1, ' ') : ", ";
        std::string text = "[";
        for (int64_t index = 0; index < shape_[axis]; index = after(axis, index)) {
            text += (index != 0 ? gap : "") + rowText(axis + 1, breaksLines);
            text += after(axis, index) != index + 1 ? gap + "..." : "";
        }
        return text + "]";
    }

    array::Shape shape_;
    bool isComplex_;
    int64_t edge_;
    array::HostArray values_;
    size_t next_ = 0;
};

void addShapeAndDType(zend::Fields& fields, const array::Array& source)
{
    fields.add("shape", std::vector(source.shape().begin(), source.shape().end()));
    fields.add("dtype", source.dtype().name);
}

void refuseAsOneValue(const char* what)
{
    zend::boundary([what] {
        zend::raise(spl_ce_LogicException, {"A DeviceArray ", what,
                                            ". eq(), gt() and their like compare each element, any() and all() test "
                                            "such a result, and equals() compares whole arrays"});
    });
}

// PHPUnit compares objects by their cast to an array, and __set_state() gets what var_export() writes.
HashTable* propertiesFor(zend_object* object, zend_prop_purpose purpose)
{
    if (purpose != ZEND_PROP_PURPOSE_ARRAY_CAST && purpose != ZEND_PROP_PURPOSE_VAR_EXPORT) {
        return zend_std_get_properties_for(object, purpose);
    }
    zval all;
    array_init(&all);
    zend::boundary([&] {
        const array::Array source = ArrayObject::ready(object).array;
        zend::Fields fields(&all);
        addShapeAndDType(fields, source);
        readLists(fields.slot("values"), source);
    });
    return Z_ARR(all);
}

// Its result was an int before PHP 8.2.
auto castArray(zend_object* object, zval* result, int type)
    -> decltype(zend_std_cast_object_tostring(object, result, type))
{
    const ArrayObject& self = ArrayObject::of(object);
    const bool isCondition = type == _IS_BOOL && self.constructed && self.array.dtype().kind == cl::NumberKind::Bool;
    if (type == IS_STRING || (type == _IS_BOOL && !isCondition)) {
        return zend_std_cast_object_tostring(object, result, type);
    }
    refuseAsOneValue(isCondition ? "of bools is no condition; masks take ~, & and | in place of !, && and ||"
                                 : "is no number");
    ZVAL_LONG(result, 0);
    isCondition ? convert_to_boolean(result) : (type == IS_DOUBLE ? convert_to_double(result) : void());
    return SUCCESS;
}

} // namespace

void ArrayObject::describe(zend::Fields& fields)
{
    addShapeAndDType(fields, array);
    fields.add("device", array.queue()->device()->name);
    try {
        // PHP allows no exception here, so that of a ClosureKernel must wait for the next call.
        const cl::FaultLog::Silence silence(cl::thisThread().faults);
        fields.add("values", Corners(array).text(false));
    } catch (const array::Failure&) {
        fields.add("error", "What computed these values has failed, so reading them throws");
    }
}

RINDOW_METHOD(DeviceArray, __toString)
{
    const array::Array& self = thisArray(call);
    call.returns(join({"DeviceArray ", textOf(self.shape()), " of ", self.dtype().name, " on ",
                       self.queue()->device()->name, "\n", Corners(self).text(true)}));
}

void installConversions()
{
    ArrayObject::handlers.get_properties_for = propertiesFor;
    ArrayObject::handlers.cast_object = castArray;
    ArrayObject::handlers.compare = [](zval* /*left*/, zval* /*right*/) {
        refuseAsOneValue("cannot be compared with an operator");
        return ZEND_UNCOMPARABLE;
    };
}

} // namespace rindow::classes
