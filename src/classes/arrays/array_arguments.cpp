#include "classes/arrays/array_arguments.hpp"

#include "classes/arrays/array_values.hpp"
#include "classes/common/elements.hpp"
#include "classes/queues/command_queue.hpp"

namespace rindow::classes {
namespace {

bool isBool(const zval* value)
{
    return Z_TYPE_P(value) == IS_TRUE || Z_TYPE_P(value) == IS_FALSE;
}

bool isNumericString(const zval* value)
{
    return Z_TYPE_P(value) == IS_STRING &&
           is_numeric_string(Z_STRVAL_P(value), Z_STRLEN_P(value), nullptr, nullptr, false) != 0;
}

// Nothing if it is no DeviceArray, number or list.
std::optional<array::Operand> operandIn(zval* value, const cl::QueuePtr& queue, const char* parameter,
                                        const cl::DType* dtype, KeyMatcher* others)
{
    ZVAL_DEREF(value);
    if (const array::Array* given = ArrayObject::in(value)) {
        if (given->queue() != queue) {
            cl::refuse(parameter, {"must be of the same queue as the other arrays; to($queue) copies it"},
                       CL_INVALID_COMMAND_QUEUE);
        }
        return array::Operand{*given};
    }
    if (const std::optional<array::Number> number = numberIn(value)) {
        return array::Operand{{}, array::HostArray::of(*number)};
    }
    if (Z_TYPE_P(value) != IS_ARRAY && !isNumericString(value)) {
        return std::nullopt;
    }
    return array::Operand{{}, readValues(value, dtype, *queue, parameter, others)};
}

} // namespace

array::Axes readAxes(const zend::Argument& argument)
{
    if (!argument.isArray()) {
        return {argument.integer("array|int")};
    }
    if (const size_t count = zend_hash_num_elements(argument.array()); count == 0 || count > array::maxAxes) {
        argument.refuse({"must have 1 to ", array::maxAxes, " axes, but has ", count});
    }
    array::Axes axes;
    zend::forEachValue(argument.array(), [&](const zval* element) {
        if (Z_TYPE_P(element) != IS_LONG) {
            argument.refuseElement("int", element);
        }
        axes.add(Z_LVAL_P(element));
    });
    return axes;
}

array::Shape readShape(const zend::Argument& argument)
{
    const array::Shape shape = readAxes(argument);
    array::checkShape(shape, "shape");
    return shape;
}

cl::QueuePtr readArrayQueue(const zend::Argument& argument)
{
    const QueueObject* given = argument.objectOrNull<QueueObject>();
    if (given != nullptr && !given->queue->isInOrder()) {
        argument.refuse({"must run its commands in order, for a DeviceArray"}, CL_INVALID_COMMAND_QUEUE);
    }
    return given != nullptr ? given->queue : sharedQueue();
}

const cl::DType& arrayDTypeOf(const zend::Argument& argument, zend_long code, const cl::Queue& queue)
{
    const cl::DType* dtype = cl::findDType(code);
    if (dtype == nullptr || dtype->code == cl::DTypeCode::Complex32 || !dtype->isStorable()) {
        argument.refuse({"must have a DType of bools, ints, float16 to float64, complex64 or complex128, but has ",
                         dtype != nullptr ? dtype->name : join({code})});
    }
    if (dtype->component == cl::DTypeCode::Float64 && !queue.device()->hasDouble) {
        argument.refuse({"must not have ", dtype->name, ", which \"", queue.device()->name,
                         "\" lacks; use DType::", dtype->isComplex() ? "complex64" : "float32"});
    }
    return *dtype;
}

const cl::DType* readArrayDTypeOrNull(const zend::Argument& argument, const cl::Queue& queue)
{
    return argument.isNull() ? nullptr : &arrayDTypeOf(argument, argument.integer("?int"), queue);
}

int64_t readAxis(const zend::Argument& argument, int64_t fallback)
{
    return readAxisOrNull(argument).value_or(fallback);
}

std::optional<int64_t> readAxisOrNull(const zend::Argument& argument)
{
    // A bool is meant for another parameter, such as $keepDims.
    if (isBool(argument.value())) {
        argument.refuseType("?int");
    }
    return argument.isNull() ? std::nullopt : std::optional<int64_t>(argument.integer("?int"));
}

array::Axes readAxisList(const zend::Argument& argument)
{
    if (isBool(argument.value())) {
        argument.refuseType("array|int");
    }
    return argument.isArray() && zend_hash_num_elements(argument.array()) == 0 ? array::Axes() : readAxes(argument);
}

std::optional<array::Axes> readAxisListOrNull(const zend::Argument& argument)
{
    return argument.isNull() ? std::nullopt : std::optional(readAxisList(argument));
}

bool readFlag(zend::Call& call, uint32_t position, bool fallback, const char* advice)
{
    const zend::Argument argument = call.next();
    if (call.argumentCount() < position) {
        return fallback;
    }
    if (!isBool(argument.value())) {
        argument.raise(zend_ce_type_error,
                       {"must be of type bool, ", zend::typeName(argument.value()), " given; ", advice});
    }
    return Z_TYPE_P(argument.value()) == IS_TRUE;
}

array::Number readArrayNumber(const zend::Argument& argument, bool takesBool)
{
    zval* value = argument.value();
    std::optional<array::Number> number = numberIn(value);
    if (!number || (number->kind == cl::NumberKind::Bool && !takesBool)) {
        bool isConverted = false;
        zend::guarded([&] { isConverted = !argument.isNull() && zend_parse_arg_number_slow(value, &value, 0); });
        number = isConverted ? numberIn(value) : std::nullopt;
    }
    if (!number) {
        argument.refuseType(takesBool ? "int|float|bool" : "int|float");
    }
    return *number;
}

array::HostArray readLoneValue(const zend::Argument& argument, const cl::DType* dtype, const cl::Queue& queue,
                               const char* parameter)
{
    // Held, since a weak conversion replaces the argument.
    zend::Value given(argument.value());
    const array::Number number = readArrayNumber(argument, true);
    return Z_TYPE_P(given.get()) == IS_STRING
               ? readValues(given.get(), dtype != nullptr ? &cl::dtypeOf(dtype->component) : nullptr, queue, parameter)
               : array::HostArray::of(number);
}

array::Operand readOperand(const zend::Argument& argument, const cl::QueuePtr& queue, const char* parameter,
                           KeyMatcher* others)
{
    if (isNumericString(argument.value())) {
        return {{}, readLoneValue(argument, nullptr, *queue, parameter)};
    }
    std::optional<array::Operand> operand = operandIn(argument.value(), queue, parameter, nullptr, others);
    if (!operand) {
        argument.refuseType("Rindow\\OpenCL\\DeviceArray|array|int|float|bool");
    }
    return std::move(*operand);
}

array::Operand requireOperand(zval* value, const cl::QueuePtr& queue, const char* parameter, const cl::DType* dtype,
                              KeyMatcher* others)
{
    std::optional<array::Operand> operand = operandIn(value, queue, parameter, dtype, others);
    if (!operand) {
        zend::raise(zend_ce_type_error,
                    {"The ", parameter, " for a DeviceArray must be a DeviceArray, a number or a list, ",
                     zend::typeName(value), " given"});
    }
    return std::move(*operand);
}

const cl::DType* dtypeForListsBeside(const array::Array* other, const zval* value, const char* parameter, bool isFactor)
{
    if (other == nullptr || !other->isComplex || Z_TYPE_P(value) != IS_ARRAY) {
        return nullptr;
    }
    const array::Shape& shape = other->shape();
    size_t depth = 1;
    for (; Z_TYPE_P(value) == IS_ARRAY && !isPair(value) && depth <= array::maxAxes; ++depth) {
        HashPosition first = 0;
        zend_hash_internal_pointer_reset_ex(Z_ARRVAL_P(value), &first);
        zval* cell = zend_hash_get_current_data_ex(Z_ARRVAL_P(value), &first);
        value = cell == nullptr ? &EG(uninitialized_zval) : (Z_ISREF_P(cell) ? Z_REFVAL_P(cell) : cell);
    }
    if (isPair(value) && zend_array_is_list(Z_ARRVAL_P(value)) &&
        (isFactor || (depth <= shape.size() && shape[shape.size() - 1] == 2))) {
        cl::refuse(parameter, {"must not be a list that can mean either real numbers or [real, imag] beside the shape ",
                               textOf(shape), "; make it an array with fromArray() or complex()"});
    }
    return &other->dtype();
}

array::Operand readOperandBeside(const array::Array* other, const zend::Argument& argument, const cl::QueuePtr& queue,
                                 const char* parameter, KeyMatcher* others)
{
    const cl::DType* dtype = dtypeForListsBeside(other, argument.value(), parameter);
    return dtype != nullptr ? requireOperand(argument.value(), queue, parameter, dtype, others)
                            : readOperand(argument, queue, parameter, others);
}

array::Operand readArrayOperand(const zend::Argument& argument, const cl::QueuePtr& queue, const char* parameter,
                                KeyMatcher* others)
{
    if (!argument.isArray() && ArrayObject::in(argument.value()) == nullptr) {
        argument.refuseType("Rindow\\OpenCL\\DeviceArray|array");
    }
    return readOperand(argument, queue, parameter, others);
}

array::Array readDeviceArray(const zend::Argument& argument, const cl::QueuePtr& queue, const char* parameter)
{
    argument.object<ArrayObject>();
    return readOperand(argument, queue, parameter).array;
}

cl::QueuePtr queueAmong(const std::vector<zval*>& values)
{
    const auto first = std::find_if(values.begin(), values.end(), ArrayObject::in);
    return first != values.end() ? ArrayObject::in(*first)->queue() : sharedQueue();
}

} // namespace rindow::classes
