// reduce() and scan() of DeviceArray.

#include "array/graph/complex.hpp"
#include "array/operations/creation.hpp"
#include "array/operations/folds.hpp"
#include "array/operations/promotion.hpp"
#include "array/operations/slices.hpp"
#include "classes/arrays/array_arguments.hpp"
#include "classes/arrays/array_transfers.hpp"
#include "classes/arrays/array_values.hpp"
#include "classes/closures/bound_callback.hpp"
#include "classes/closures/closure_arguments.hpp"
#include "classes/common/allocation.hpp"
#include "classes/common/elements.hpp"

#include <Zend/zend_closures.h>

namespace rindow::classes {
namespace {

// Enough for a carry to go from null to an int, and on to a float.
constexpr size_t maxPeeledSteps = 2;

// On the device the carry keeps one type. Until it has settled on one, PHP itself takes the first steps.
class FoldCall {
public:
    FoldCall(zend::Call& call, bool keepsEach)
        : source_(thisArray(call)), queue_(source_.queue()), closure_(readCallback(call.next())), keepsEach_(keepsEach)
    {
        array::requireReal(source_.dtype(), "array");
        if (const zend::Argument initial = call.next(); initial.isNull()) {
            ZVAL_NULL(carry_.get());
        } else {
            const array::HostArray number = array::HostArray::of(readArrayNumber(initial, true));
            loadElement(carry_.get(), *number.dtype, number.bytes.data());
        }
        isAssociative_ = call.next().booleanOr(false);
        allocating([this] { source_ = reshaped(source_, {source_.count()}); });
    }

    void run(zval* result)
    {
        while (!settle() && source_.count() != 0) {
            peel();
        }
        if (source_.count() == 0 && !keepsEach_) {
            ZVAL_COPY(result, carry_.get());
            return;
        }
        if (source_.count() != 0) {
            chooseParallelForm();
        }
        setArray(result, [this] { return peeled_.empty() || !keepsEach_ ? rest() : afterPeeled(); });
        // Most likely no step has touched it, as when no element meets a condition.
        if (!keepsEach_ && returnsMixed() && zend_compare(result, carry_.get()) == 0) {
            ZVAL_COPY(result, carry_.get());
        }
    }

private:
    bool returnsMixed() const { return callback_->translated().bindings.returnsMixed; }
    const cl::DType& floats() const { return array::widestFloatOn(*queue_->device()); }

    // Floats are PHP's, whatever the elements: a carry in float32 would lose more with each step.
    void translate(const cl::DType& carry, const cl::DType& element, bool isMixed)
    {
        opcodes::Options options;
        options.precision = &floats();
        options.hasMixedCarry = isMixed;
        callback_.emplace(closure_, queue_, std::vector{&carry, &element}, std::move(options));
    }

    // Translates the callback for the present carry. False if a step in PHP must come first.
    bool settle()
    {
        const std::optional<array::Number> carry = numberIn(carry_.get());
        if (!carry) {
            callback_.reset();
            return false;
        }
        const bool mayPeel = peeled_.size() < maxPeeledSteps && source_.count() != 0;
        translate(carry->dtypeInPhp(), source_.dtype(), false);
        const bool isFloat = callback_->resultType().isFloating();
        // A step may tell an int from a float, which only reduce() can give back.
        if (mayPeel && peeled_.empty() && !keepsEach_ && returnsMixed()) {
            return false;
        }
        if (isFloat && carry->kind != cl::NumberKind::Bool && (!carry->isFloat() || returnsMixed())) {
            try {
                translate(floats(), source_.dtype(), true);
            } catch (const compiler::Refusal&) {
                if (!mayPeel) {
                    throw;
                }
                return false;
            }
        }
        const bool isSettled =
            &callback_->resultType() == &callback_->argumentType(0) && callback_->resultType().isFloating() == isFloat;
        if (!isSettled && !mayPeel && source_.count() != 0) {
            closure_.refuse({"must keep returning numbers of one type, or bools, but returns ",
                             callback_->resultType().name, " for a carry of ", callback_->argumentType(0).name});
        }
        return isSettled;
    }

    void peel()
    {
        const zend_function* function = zend_get_closure_method_def(Z_OBJ_P(closure_.value()));
        if (ARG_MUST_BE_SENT_BY_REF(function, 1) || ARG_MUST_BE_SENT_BY_REF(function, 2)) {
            closure_.refuse({"must take the carry and the element by value"});
        }
        zend::Value arguments[2] = {zend::Value(carry_.get())};
        loadElement(arguments[1].get(), source_.dtype(),
                    download(source_.viewed(elementOf(source_.layout, 0))).bytes.data());
        carry_ = zend::callFunction(closure_.value(), 2, arguments[0].get());
        const std::optional<array::Number> number = numberIn(carry_.get());
        if (!number) {
            closure_.raise(zend_ce_type_error,
                           {"must return a number or a bool, ", zend::typeName(carry_.get()), " returned"});
        }
        peeled_.push_back(*number);
        source_.layout = narrowed(source_.layout, 0, 1, source_.count() - 1);
    }

    void chooseParallelForm()
    {
        const cl::DType& carry = callback_->resultType();
        accumulation_ = accumulationOf(callback_->translated().variants.function(), callback_->inputOf(0));
        // An associative callback gets its own results in place of elements.
        const cl::DType& element = callback_->argumentType(1);
        if (isAssociative_ && !accumulation_ && &element == &array::int64Type() && carry.isFloating()) {
            translate(carry, carry, callback_->translated().bindings.options.hasMixedCarry);
        }
        isAssociative_ = isAssociative_ && &callback_->argumentType(1) == &carry;
    }

    // That of the carries, but a float32 array's stay float32 unless the callback reads a float64 one.
    const cl::DType& scannedType() const
    {
        if (!callback_) {
            return peeled_.empty() ? source_.dtype() : defaultFor(peeled_.back().dtypeInPhp());
        }
        const std::vector<compiler::Array>& arrays = callback_->translated().variants.function().arrays;
        const bool readsDouble = std::any_of(arrays.begin(), arrays.end(), [](const compiler::Array& each) {
            return each.dtype->isFloating() && each.precision == compiler::Precision::Double;
        });
        const cl::DType& carry = callback_->resultType();
        return carry.isFloating() && source_.dtype().isFloating() && !readsDouble
                   ? array::typeInKernels(source_.dtype())
                   : carry;
    }

    const cl::DType& defaultFor(const cl::DType& ofPhp) const { return array::defaultFor(ofPhp, *queue_->device()); }

    // For the elements that PHP has not taken.
    array::Array rest() const
    {
        if (source_.count() == 0) {
            return array::allocate(queue_, scannedType(), {0});
        }
        const auto next = [this](const array::Array& carry, const array::Array& element) {
            return callback_->applyTo({carry, element}, element.shape());
        };
        return fold(source_, {next, array::scalar(queue_, callback_->resultType(), *numberIn(carry_.get())),
                              accumulation_, isAssociative_, keepsEach_ ? &scannedType() : nullptr});
    }

    array::Array afterPeeled() const
    {
        // The dtype must hold the first results too, such as a float before ints.
        const cl::DType* dtype = &scannedType();
        for (const array::Number& number : peeled_) {
            dtype = &array::promoteWeakly(*dtype, number.dtypeInPhp(), *queue_->device());
        }
        std::vector<array::Operand> parts;
        parts.reserve(peeled_.size() + 1);
        for (const array::Number& number : peeled_) {
            parts.push_back({array::full(queue_, {1}, number, dtype)});
        }
        parts.push_back({rest()});
        return joined(queue_, parts, 0, false);
    }

    // Flat, and without the elements that PHP has taken.
    array::Array source_;
    const cl::QueuePtr queue_;
    const zend::Argument closure_;
    const bool keepsEach_;
    bool isAssociative_ = false;
    zend::Value carry_;
    // The results of the steps that PHP has taken.
    std::vector<array::Number> peeled_;
    std::optional<BoundCallback> callback_;
    std::optional<compiler::Accumulation> accumulation_;
};

} // namespace

RINDOW_METHOD(DeviceArray, reduce)
{
    FoldCall(call, false).run(call.result);
}

RINDOW_METHOD(DeviceArray, scan)
{
    FoldCall(call, true).run(call.result);
}

} // namespace rindow::classes
