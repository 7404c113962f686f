#include "zend/call.hpp"

namespace rindow::zend {
namespace {

// A conversion may have called an error handler, or __toString().
void stopIfThrown()
{
    if (EG(exception) != nullptr) {
        throw Pending();
    }
}

} // namespace

zend_long Argument::weakInteger(const char* expected) const
{
    zend_long number = 0;
    const bool converted = zend_parse_arg_long(value_, &number, nullptr, false, position_);
    stopIfThrown();
    if (!converted) {
        refuseType(expected);
    }
    return number;
}

uint32_t Argument::uint32Or(uint32_t fallback) const
{
    const zend_long number = integerOr(fallback);
    if (number < 0 || number > UINT32_MAX) {
        refuse({"must be from 0 to ", UINT32_MAX, ", but is ", number});
    }
    return static_cast<uint32_t>(number);
}

size_t Argument::checkIndex(zend_long index, size_t count) const
{
    if (static_cast<size_t>(index) >= count) {
        if (count == 0) {
            raise(spl_ce_OutOfRangeException, {"is ", index, ", but there is nothing to index"});
        }
        raise(spl_ce_OutOfRangeException, {"must be from 0 to ", count - 1, ", but is ", index});
    }
    return static_cast<size_t>(index);
}

bool Argument::booleanOr(bool fallback) const
{
    bool truth = fallback;
    if (!isNull() && !zend_parse_arg_bool(value_, &truth, nullptr, false, position_)) {
        refuseType("?bool");
    }
    stopIfThrown();
    return truth;
}

std::string_view Argument::bytes(const char* expected) const
{
    zend_string* string = nullptr;
    const bool converted = zend_parse_arg_str(value_, &string, false, position_);
    stopIfThrown();
    if (!converted) {
        refuseType(expected);
    }
    return view(string);
}

std::string_view Argument::withoutNul(std::string_view text) const
{
    if (text.find('\0') != std::string_view::npos) {
        refuse({"must not contain any NUL bytes"});
    }
    return text;
}

std::vector<std::string> Argument::strings() const
{
    if (!isArray()) {
        return {std::string(bytes("array|string"))};
    }
    std::vector<std::string> list;
    forEachValue(array(), [&](const zval* element) {
        if (Z_TYPE_P(element) != IS_STRING) {
            refuseElement("string", element);
        }
        list.emplace_back(view(Z_STR_P(element)));
    });
    if (list.empty()) {
        refuse({"must not be empty"});
    }
    return list;
}

void Argument::refuse(Pieces rule, zend_long code) const
{
    raiseForArgument(spl_ce_InvalidArgumentException, position_, rule, code);
}

void Argument::refuseType(const char* expected) const
{
    raise(zend_ce_type_error, {"must be of type ", expected, ", ", typeName(value_), " given"});
}

void Argument::refuseElement(const char* expected, const zval* element) const
{
    raise(zend_ce_type_error, {"must hold only values of type ", expected, ", ", typeName(element), " given"});
}

void dispatch(zend_execute_data* frame, zval* result, void (*body)(Call&))
{
    const auto& method = frame->func->common;
    const uint32_t count = ZEND_CALL_NUM_ARGS(frame);
    if (count < method.required_num_args || (count > method.num_args && (method.fn_flags & ZEND_ACC_VARIADIC) == 0)) {
        zend_wrong_parameters_count_error(method.required_num_args, method.num_args);
        return;
    }
    Call call(frame, result);
    boundary([&] { body(call); });
    // zend_call_function() would not free a result that was half built.
    if (EG(exception) != nullptr) {
        zval_ptr_dtor(result);
        ZVAL_NULL(result);
    }
}

} // namespace rindow::zend
