#include "classes/common/classes.hpp"
#include "classes/simulation/launch.hpp"

#include <functional>

namespace rindow::classes {

#include "arginfo/Atomic_arginfo.h"

namespace {

using simulation::Number;

// PHP runs one item at a time, so plain reads and writes are atomic.
template <class Change>
void changeElement(zend::Call& call, const zend::Argument& element, bool takesFloats, const Change& change)
{
    zval* reference = element.value();
    zval* content = reference;
    ZVAL_DEREF(content);
    // Passing an element that does not exist creates it, as null.
    if (simulation::Launch* launch = simulation::Launch::running(); launch != nullptr && Z_TYPE_P(content) == IS_NULL) {
        launch->checkForNewKey();
    }
    if (Z_TYPE_P(content) != IS_LONG && (Z_TYPE_P(content) != IS_DOUBLE || !takesFloats)) {
        zend::Argument(content, 1).refuseType(takesFloats ? "int|float" : "int");
    }
    const Number old = Number::of(content);
    zval changed;
    change(old).copyTo(&changed);
    ZEND_TRY_ASSIGN_VALUE(reference, &changed);
    old.copyTo(call.result);
}

template <class Combine>
void changeNumber(zend::Call& call, const Combine& combine)
{
    const zend::Argument element = call.next();
    const Number value = Number::read(call, 2);
    changeElement(call, element, true, [&](Number old) { return combine(old, value); });
}

template <class Combine>
void changeBits(zend::Call& call, const Combine& combine)
{
    const zend::Argument element = call.next();
    const zend_long value = call.next().integer();
    changeElement(call, element, false, [&](Number old) { return Number(combine(old.integer(), value)); });
}

} // namespace

RINDOW_METHOD(Atomic, __construct) {}

RINDOW_METHOD(Atomic, add)
{
    changeNumber(call, [](Number old, Number value) { return old.wrappingPlus(value); });
}

RINDOW_METHOD(Atomic, min)
{
    changeNumber(call, [](Number old, Number value) { return value < old ? value : old; });
}

RINDOW_METHOD(Atomic, max)
{
    changeNumber(call, [](Number old, Number value) { return old < value ? value : old; });
}

RINDOW_METHOD(Atomic, and)
{
    changeBits(call, std::bit_and<zend_long>());
}

RINDOW_METHOD(Atomic, or)
{
    changeBits(call, std::bit_or<zend_long>());
}

RINDOW_METHOD(Atomic, xor)
{
    changeBits(call, std::bit_xor<zend_long>());
}

RINDOW_METHOD(Atomic, exchange)
{
    changeNumber(call, [](Number /*old*/, Number value) { return value; });
}

RINDOW_METHOD(Atomic, compareExchange)
{
    const zend::Argument element = call.next();
    const Number expected = Number::read(call, 2);
    const Number value = Number::read(call, 3);
    changeElement(call, element, true, [&](Number old) { return old == expected ? value : old; });
}

void registerAtomic()
{
    register_class_Rindow_OpenCL_Atomic();
}

} // namespace rindow::classes
