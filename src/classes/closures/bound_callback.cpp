#include "classes/closures/bound_callback.hpp"

#include "array/operations/rearranging.hpp"
#include "array/schedule/execution.hpp"
#include "cl/drivers/workarounds.hpp"
#include "classes/arrays/array_sharing.hpp"
#include "classes/closures/closure_arguments.hpp"
#include "classes/common/elements.hpp"
#include "classes/memory/buffer.hpp"

#include <Zend/zend_closures.h>
#include <numeric>

namespace rindow::classes {
namespace {

using compiler::Type;

const cl::DType& dtypeFor(Type type)
{
    if (compiler::isFloat(type)) {
        return cl::dtypeOf(type == Type::Float32 ? cl::DTypeCode::Float32 : cl::DTypeCode::Float64);
    }
    return type == Type::Bool ? array::boolType() : array::int64Type();
}

opcodes::CodeId callbackCodeOf(zend_object* closure)
{
    opcodes::Finding found;
    findFunction(found, zend_get_closure_method_def(closure));
    return found.form.code != 0 ? found.form.code : codeOf(closure);
}

zend::Value samplesFor(const zend::Argument& closure, const std::vector<const cl::DType*>& dtypes, const zval* table)
{
    const auto& function = zend_get_closure_method_def(Z_OBJ_P(closure.value()))->common;
    const size_t count = dtypes.size() + (table != nullptr ? 1 : 0);
    if (function.type != ZEND_USER_FUNCTION) {
        callbackCodeOf(Z_OBJ_P(closure.value()));
    }
    if ((function.num_args < count && (function.fn_flags & ZEND_ACC_VARIADIC) == 0) ||
        function.required_num_args > count) {
        closure.refuse({"must take ", count, table != nullptr ? " argument" : " number", count == 1 ? "" : "s",
                        ", but takes ", function.num_args});
    }
    zend::Value samples;
    zend::guarded([&] {
        array_init(samples.get());
        if (table != nullptr) {
            zval* first = zend::append(samples.get());
            ZVAL_COPY(first, table);
        }
        for (const cl::DType* dtype : dtypes) {
            const uint64_t zero = 0;
            loadElement(zend::append(samples.get()), *dtype, reinterpret_cast<const char*>(&zero));
        }
    });
    return samples;
}

opcodes::Options callbackOptions(opcodes::Options options, const cl::Device& device)
{
    options.dimensions = 0;
    options.hasDouble = device.hasDouble;
    options.cutsLoops = device.needs(cl::Workaround::CutsLoops);
    return options;
}

} // namespace

BoundCallback::BoundCallback(const zend::Argument& closure, cl::QueuePtr queue,
                             const std::vector<const cl::DType*>& dtypes, opcodes::Options options, const zval* table)
    : queue_(std::move(queue)),
      samples_(samplesFor(closure, dtypes, table)), launch_{callbackOptions(std::move(options), *queue_->device()),
                                                            {},
                                                            {Z_OBJ_P(closure.value()),
                                                             callbackCodeOf(Z_OBJ_P(closure.value())),
                                                             Z_ARRVAL_P(samples_.get()), recogniseArray}},
      translated_(translationFor(launch_, Z_ARRVAL_P(samples_.get())))
{
}

const cl::DType& BoundCallback::resultType() const
{
    const compiler::Function& routine = translated_->variants.function();
    return dtypeFor(routine[routine.result()].type);
}

const cl::DType& BoundCallback::argumentType(uint32_t position) const
{
    return dtypeFor(translated_->variants.function().inputs[inputOf(position)].type);
}

uint32_t BoundCallback::inputOf(uint32_t position) const
{
    const std::vector<opcodes::Origin>& inputs = translated_->bindings.inputs;
    const auto isIt = [position](opcodes::Origin origin) { return origin.probe == position + 1; };
    return static_cast<uint32_t>(std::find_if(inputs.begin(), inputs.end(), isIt) - inputs.begin());
}

array::Array BoundCallback::applyTo(const std::vector<array::Array>& elements, const array::Shape& shape) const
{
    const compiler::Function& routine = translated_->variants.function();
    const opcodes::Bindings& bindings = translated_->bindings;
    array::Node::Step step{array::Operation::Map, {}, translated_->callback()};
    if (shape.size() + bindings.resultShape.size() > opcodes::maxDimensions) {
        cl::refuse("callback", {"must return lists that give the result at most ", opcodes::maxDimensions, " axes"});
    }
    array::Shape whole = shape;
    for (const uint32_t length : bindings.resultShape) {
        whole.add(length);
    }
    // With an axis for the numbers of the result, which become its own axes at the end.
    array::Shape flat = shape;
    if (whole.size() > shape.size()) {
        flat.add(
            std::accumulate(bindings.resultShape.begin(), bindings.resultShape.end(), int64_t{1}, std::multiplies<>()));
    }
    const uint32_t firstProbe = launch_.options.takesRows ? 2 : 1;
    for (size_t input = compiler::rangeInputCount; input < bindings.inputs.size(); ++input) {
        const opcodes::Origin origin = bindings.inputs[input];
        const Type type = routine.inputs[input].type;
        if (origin.probe == opcodes::none) {
            step.operands.push_back(
                array::indexesAlong(queue_, flat, origin.part == opcodes::Origin::row ? 0 : shape.size()));
        } else if (origin.probe - firstProbe < elements.size()) {
            array::Array element = elements[origin.probe - firstProbe];
            if (flat.size() > shape.size()) {
                element.layout.shape.add(1);
                element.layout.strides.add(0);
            }
            step.operands.push_back(std::move(element));
        } else {
            const array::Number number = compiler::isFloat(type)
                                             ? array::Number::of(Z_DVAL_P(launch_.findings[origin.probe].value.get()))
                                             : array::Number::of(origin.numberIn(launch_));
            step.operands.push_back(array::scalar(queue_, dtypeFor(type), number));
        }
    }
    for (size_t index = 0; index < bindings.arrays.size(); ++index) {
        step.operands.push_back(captured(launch_.findings[bindings.arrays[index]], routine.arrays[index]));
    }
    array::Array result = addStep(resultType(), flat, std::move(step));
    // Fused, its rounds would add up over all the elements of a work-item.
    if (launch_.options.cutsLoops && translated_->callback()->mayLoop && !flat.empty()) {
        schedule::evaluate(*result.node);
    }
    return whole.size() > flat.size() ? reshaped(result, whole) : result;
}

array::Array BoundCallback::captured(const opcodes::Finding& found, const compiler::Array& declared) const
{
    const auto refuse = [&declared](Pieces rule) { refuseClosureArray(declared, rule); };
    if (const array::Array* given = ArrayObject::in(found.value.get())) {
        requireSameQueue(declared, *given, *queue_);
        return *given;
    }
    if (found.form.kind == opcodes::Form::Kind::Buffer) {
        return arrayOver(BufferObject::of(Z_OBJ_P(found.value.get())).memory, *declared.dtype, queue_, refuse);
    }
    if (declared.isLocal()) {
        refuse({"must not be LocalMemory, since a callback has no group"});
    }
    array::Array list;
    withBytesOfList(found, declared, [&](std::string_view bytes) {
        list =
            array::upload(queue_, *declared.dtype, {static_cast<int64_t>(bytes.size() / declared.dtype->size)}, bytes);
    });
    return list;
}

} // namespace rindow::classes
