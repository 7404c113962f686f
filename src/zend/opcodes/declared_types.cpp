// The types of parameters, results and properties.

#include "zend/opcodes/comparisons.hpp"
#include "zend/opcodes/numbers.hpp"
#include "zend/opcodes/values.hpp"

#include <Zend/zend_closures.h>

namespace rindow::opcodes {
namespace {

bool suitsAsItIs(const Context& context, const Operand& value, zend_type type, zend_class_entry* scope)
{
    if (value.kind == Kind::Union) {
        return std::all_of(value.items.begin(), value.items.end(),
                           [&](const Operand* each) { return suitsAsItIs(context, *each, type, scope); });
    }
    uint32_t allowed = ZEND_TYPE_PURE_MASK(type);
    if (value.kind == Kind::Exception) {
        return isInstanceOfDeclared(static_cast<zend_class_entry*>(zend_hash_str_find_ptr_lc(
                                        EG(class_table), value.text.data(), value.text.size())),
                                    type, scope);
    }
    if (zend_class_entry* actual = value.kind == Kind::Callable ? zend_ce_closure : classOf(context, value)) {
        return isInstanceOfDeclared(actual, type, scope);
    }
    // What a name or a list stands for is found when it is called.
    if ((allowed & MAY_BE_CALLABLE) != 0 &&
        (value.kind == Kind::Text || (value.kind == Kind::List && value.items.size() == 2))) {
        return true;
    }
#if PHP_VERSION_ID < 80200
    allowed |= (allowed & MAY_BE_ITERABLE) != 0 ? MAY_BE_ARRAY : 0;
#endif
    return (typesOf(value) & ~allowed) == 0;
}

// PHP deprecates the loss of a fraction, and a kernel throws.
const Operand* asInteger(Context& context, const Operand& number, bool isStrict, const std::string& what)
{
    compiler::Builder& builder = context.builder;
    ValueId fits = partOf(context, number, Kind::Mixed, 2);
    const ValueId integer = toInt(context, number, "an int");
    if (!isStrict) {
        const Operand back{Kind::Float, builder.convert(integer, context.real)};
        fits = eitherHolds(context, fits, compare(context, Op::Equal, back, {Kind::Float, number.value}));
    }
    if (fits != builder.boolean(true)) {
        Fault fault =
            Context::thrown("TypeError", {what, " is declared as int, but is the float %s; cast it with (int)"});
        fault.isFormat = true;
        builder.addChecked(Op::CheckThat, context.real, {number.value, fits}, std::move(fault));
    }
    return context.scalar(Kind::Int, integer);
}

} // namespace

const Operand* asDeclared(Context& context, const Operand* value, zend_type type, zend_class_entry* scope,
                          bool isStrict, Pieces what)
{
    if (!ZEND_TYPE_IS_SET(type) || suitsAsItIs(context, *value, type, scope)) {
        return value;
    }
    if (value->kind == Kind::Union) {
        return byCases(context, *value,
                       [&](const Operand& each) { return asDeclared(context, &each, type, scope, isStrict, what); });
    }
    const uint32_t scalars = ZEND_TYPE_PURE_MASK(type) & (MAY_BE_BOOL | MAY_BE_LONG | MAY_BE_DOUBLE | MAY_BE_STRING);
    if (value->kind == Kind::Bool && (scalars & MAY_BE_BOOL) == MAY_BE_FALSE) {
        compiler::Builder& builder = context.builder;
        if (value->value != builder.boolean(false)) {
            builder.addChecked(Op::CheckThat, Type::Int, {builder.integer(0), builder.negation(value->value)},
                               Context::thrown("TypeError", {join(what), " may be false, but is true; cast it"}));
        }
        return context.boolean(builder.boolean(false));
    }
    if (value->isNumber() && (scalars & MAY_BE_DOUBLE) != 0) {
        return asFloat(context, *value);
    }
    if (value->isFloat() && (scalars & ~MAY_BE_FALSE) == MAY_BE_LONG && value->kind != Kind::Number &&
        (!isStrict || value->kind == Kind::Mixed)) {
        return asInteger(context, *value, isStrict, join(what));
    }
    if (!isStrict && value->isScalar() && value->kind != Kind::Letter) {
        if (value->kind == Kind::Bool && (scalars & MAY_BE_BOOL) == 0 &&
            (scalars & (MAY_BE_LONG | MAY_BE_DOUBLE)) != 0) {
            return castTo(context, *value, (scalars & MAY_BE_LONG) != 0 ? IS_LONG : IS_DOUBLE);
        }
        if (scalars == MAY_BE_BOOL || (scalars == MAY_BE_STRING && value->kind == Kind::Int)) {
            return castTo(context, *value, scalars == MAY_BE_BOOL ? _IS_BOOL : IS_STRING);
        }
    }
    if (!isStrict && value->isString() && (scalars & MAY_BE_STRING) == 0 &&
        (scalars & (MAY_BE_LONG | MAY_BE_DOUBLE)) != 0) {
        return asDeclared(context, &context.caller->library("_number", {value}), type, scope, isStrict, what);
    }
    zend::Value declared;
    ZVAL_STR(declared.get(), zend_type_to_string(type));
    context.refuse({join(what), " is declared as ", zend::view(Z_STR_P(declared.get())), ", but is ", describe(*value),
                    value->isScalar() ? "; cast it" : ""});
}

} // namespace rindow::opcodes
