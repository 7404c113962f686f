// The static methods of DeviceArray that make a new one.

#include "array/operations/creation.hpp"
#include "array/operations/promotion.hpp"
#include "array/operations/triangles.hpp"
#include "classes/arrays/array_arguments.hpp"
#include "classes/arrays/array_transfers.hpp"
#include "classes/arrays/array_values.hpp"
#include "classes/common/allocation.hpp"
#include "classes/common/arguments.hpp"
#include "classes/host/host_buffer.hpp"
#include "classes/queues/command_queue.hpp"

#include <random>

namespace rindow::classes {
namespace {

// The last two arguments.
struct Destination {
    explicit Destination(zend::Call& call)
        : dtypeArgument(call.next()), queue(readArrayQueue(call.next())),
          dtype(readArrayDTypeOrNull(dtypeArgument, *queue))
    {
    }

    zend::Argument dtypeArgument;
    cl::QueuePtr queue;
    const cl::DType* dtype;
};

void returnFilled(zend::Call& call, const array::Shape& shape, array::Number value, const Destination& to)
{
    setArray(call.result, [&] {
        array::Array filled = array::full(to.queue, shape, value, to.dtype);
        cl::requireRoomFor(filled.node->bytes(), {to.queue->device()});
        return filled;
    });
}

int64_t readSeed(const zend::Argument& argument)
{
    if (!argument.isNull()) {
        return argument.integer("?int");
    }
    std::random_device entropy;
    return std::uniform_int_distribution<int64_t>(INT64_MIN)(entropy);
}

void returnRandomFloats(zend::Call& call, array::Operation operation)
{
    const array::Shape shape = readShape(call.next());
    const int64_t seed = readSeed(call.next());
    const Destination to(call);
    setArray(call.result, [&] { return array::randomFloats(operation, to.queue, shape, seed, to.dtype); });
}

void returnJoined(zend::Call& call, bool isNewAxis)
{
    const zend::Argument arrays = call.next();
    const int64_t axis = readAxis(call.next(), 0);
    std::vector<zend::Value> held;
    std::vector<zval*> values;
    held.reserve(zend_hash_num_elements(arrays.array()));
    zend::forEachValue(arrays.array(), [&](zval* value) {
        if (!isRow(value)) {
            arrays.refuseElement("Rindow\\OpenCL\\DeviceArray|iterable|stdClass", value);
        }
        values.push_back(held.emplace_back(value).get());
    });
    if (values.empty()) {
        arrays.refuse({"must not be empty"});
    }
    const cl::QueuePtr queue = queueAmong(values);
    std::vector<array::Operand> parts;
    parts.reserve(values.size());
    KeyMatcher keys(isNewAxis ? std::nullopt : std::optional(axis));
    for (zval* value : values) {
        parts.push_back(ArrayObject::in(value) != nullptr
                            ? readOperand({value, 1}, queue, "arrays")
                            : array::Operand{{}, readValues(value, nullptr, *queue, "arrays", &keys)});
    }
    setArray(call.result, [&] { return array::joined(queue, parts, axis, isNewAxis, runningLine); });
}

array::HostArray valuesIn(const zend::Argument& argument, const Destination& to)
{
    if (HostBufferObject* host = HostBufferObject::readyIfInstance(argument.value())) {
        arrayDTypeOf(argument, array::defaultFor(*host->dtype, *to.queue->device()).number(), *to.queue);
        return {host->dtype, {static_cast<int64_t>(host->count())}, std::string(host->bytes())};
    }
    if (const array::Array* other = ArrayObject::in(argument.value())) {
        return download(*other);
    }
    if (!zend_is_iterable(argument.value())) {
        argument.refuseType(PHP_VERSION_ID < 80200 ? "iterable" : "Traversable|array");
    }
    array::HostArray values = readValues(argument.value(), to.dtype, *to.queue, "values");
    // An array has an axis, so the outermost list is never one complex number.
    return values.shape.empty() ? values.parts() : std::move(values);
}

} // namespace

RINDOW_METHOD(DeviceArray, fromArray)
{
    const zend::Argument argument = call.next();
    const Destination to(call);
    array::HostArray values = valuesIn(argument, to);
    if (const cl::DType& dtype =
            to.dtype != nullptr ? *to.dtype : array::defaultFor(*values.dtype, *to.queue->device());
        &dtype != values.dtype) {
        values =
            to.dtype != nullptr ? values.as(dtype, "values", cl::Conversion::Exact) : values.asStandIn(dtype, "values");
    }
    setArray(call.result, [&] { return array::upload(to.queue, values); });
}

RINDOW_METHOD(DeviceArray, fromString)
{
    const zend::Argument argument = call.next();
    const std::string_view bytes = argument.bytes();
    const zend::Argument code = call.next();
    const zend::Argument lengths = call.next();
    const cl::QueuePtr queue = readArrayQueue(call.next());
    const cl::DType& dtype = arrayDTypeOf(code, code.integer(), *queue);
    requireWholeElements(argument, bytes.size(), dtype);
    const array::Shape shape = array::shapeFor(static_cast<int64_t>(bytes.size() / dtype.size),
                                               lengths.isNull() ? array::Shape{-1} : readAxes(lengths), "shape");
    setArray(call.result, [&] { return array::upload(queue, dtype, shape, bytes); });
}

RINDOW_METHOD(DeviceArray, __set_state)
{
    const zend::Argument state = call.next();
    const auto field = [&state](std::string_view name, uint8_t type) {
        const zval* value = zend_hash_str_find_deref(state.array(), name.data(), name.size());
        if (value == nullptr || Z_TYPE_P(value) != type) {
            state.refuse({"must have the shape, dtype and values that var_export() writes"});
        }
        return zend::Value(value);
    };
    const cl::QueuePtr queue = sharedQueue();
    const zend::Value name = field("dtype", IS_STRING);
    const cl::DType* named = std::find_if(std::begin(cl::dtypes), std::end(cl::dtypes), [&](const cl::DType& each) {
        return each.name == zend::view(Z_STR_P(name.get()));
    });
    const cl::DType& dtype = arrayDTypeOf(state, named != std::end(cl::dtypes) ? named->number() : 0, *queue);
    const array::Shape shape = readAxes({field("shape", IS_ARRAY).get(), 1});
    array::HostArray values = readValues(field("values", IS_ARRAY).get(), &dtype, *queue, "state");
    // Empty lists do not show the axes after theirs.
    values.shape = array::shapeFor(countOf(values.shape), shape, "state");
    setArray(call.result, [&] { return array::upload(queue, values); });
}

RINDOW_METHOD(DeviceArray, zeros)
{
    const array::Shape shape = readShape(call.next());
    returnFilled(call, shape, array::Number::of(0.0), Destination(call));
}

RINDOW_METHOD(DeviceArray, ones)
{
    const array::Shape shape = readShape(call.next());
    returnFilled(call, shape, array::Number::of(1.0), Destination(call));
}

RINDOW_METHOD(DeviceArray, full)
{
    const array::Shape shape = readShape(call.next());
    const zend::Argument value = call.next();
    const Destination to(call);
    returnFilled(call, shape, readLoneValue(value, to.dtype, *to.queue, "value")[0], to);
}

RINDOW_METHOD(DeviceArray, arange)
{
    const array::Number first = readArrayNumber(call.next(), false);
    const zend::Argument second = call.next();
    const array::Number start = second.isNull() ? array::Number::of(int64_t{0}) : first;
    const array::Number stop = second.isNull() ? first : readArrayNumber(second, false);
    const zend::Argument third = call.next();
    const array::Number step = third.isNull() ? array::Number::of(int64_t{1}) : readArrayNumber(third, false);
    const Destination to(call);
    setArray(call.result, [&] { return array::arange(to.queue, start, stop, step, to.dtype); });
}

RINDOW_METHOD(DeviceArray, linspace)
{
    const double start = readArrayNumber(call.next(), false).asFloat();
    const double stop = readArrayNumber(call.next(), false).asFloat();
    const auto count = static_cast<int64_t>(call.next().requiredSize());
    const Destination to(call);
    setArray(call.result, [&] { return array::linspace(to.queue, start, stop, count, to.dtype); });
}

RINDOW_METHOD(DeviceArray, eye)
{
    const auto rows = static_cast<int64_t>(call.next().requiredSize());
    const auto columns = static_cast<int64_t>(call.next().sizeOrNull().value_or(rows));
    const zend_long diagonal = call.next().integerOr(0);
    const Destination to(call);
    setArray(call.result, [&] { return array::eye(to.queue, rows, columns, diagonal, to.dtype); });
}

RINDOW_METHOD(DeviceArray, meshgrid)
{
    if (call.namedArguments() != nullptr) {
        zend::raiseForArgument(zend_ce_argument_count_error, 0, {"$vectors must be given by position"});
    }
    std::vector<zend::Argument> arguments;
    std::vector<zval*> values;
    while (arguments.size() < call.argumentCount()) {
        values.push_back(arguments.emplace_back(call.next()).value());
    }
    const cl::QueuePtr queue = queueAmong(values);
    std::vector<array::Operand> vectors;
    vectors.reserve(arguments.size());
    for (const zend::Argument& argument : arguments) {
        vectors.push_back(readArrayOperand(argument, queue, "vectors"));
    }
    setArrays(call.result, [&] { return array::meshgrid(queue, vectors); });
}

RINDOW_METHOD(DeviceArray, concat)
{
    returnJoined(call, false);
}

RINDOW_METHOD(DeviceArray, stack)
{
    returnJoined(call, true);
}

RINDOW_METHOD(DeviceArray, uniform)
{
    returnRandomFloats(call, array::Operation::Uniform);
}

RINDOW_METHOD(DeviceArray, normal)
{
    returnRandomFloats(call, array::Operation::Normal);
}

RINDOW_METHOD(DeviceArray, randomInt)
{
    const array::Shape shape = readShape(call.next());
    const zend_long least = call.next().integer();
    const zend_long most = call.next().integer();
    const int64_t seed = readSeed(call.next());
    const Destination to(call);
    setArray(call.result, [&] { return array::randomIntegers(to.queue, shape, least, most, seed, to.dtype); });
}

} // namespace rindow::classes
