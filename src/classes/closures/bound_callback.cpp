#include "classes/closures/bound_callback.hpp"

#include "array/schedule/execution.hpp"
#include "cl/drivers/workarounds.hpp"
#include "classes/arrays/array_sharing.hpp"
#include "classes/closures/closure_arguments.hpp"
#include "classes/common/elements.hpp"
#include "classes/memory/buffer.hpp"

#include <Zend/zend_closures.h>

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

zend::Value samplesFor(const zend::Argument& closure, const std::vector<const cl::DType*>& dtypes)
{
    codeOf(Z_OBJ_P(closure.value()));
    const zend_function* function = zend_get_closure_method_def(Z_OBJ_P(closure.value()));
    if (function->common.num_args < dtypes.size() || function->common.required_num_args > dtypes.size()) {
        closure.refuse({"must take ", dtypes.size(), dtypes.size() == 1 ? " number" : " numbers", ", but takes ",
                        function->common.num_args});
    }
    zend::Value samples;
    zend::guarded([&] {
        array_init(samples.get());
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
                             const std::vector<const cl::DType*>& dtypes, opcodes::Options options)
    : queue_(std::move(queue)),
      samples_(samplesFor(closure, dtypes)), launch_{callbackOptions(std::move(options), *queue_->device()),
                                                     {},
                                                     {Z_OBJ_P(closure.value()), codeOf(Z_OBJ_P(closure.value())),
                                                      Z_ARRVAL_P(samples_.get()), recogniseArray}},
      translated_(translationFor(launch_, Z_ARRVAL_P(samples_.get())))
{
    const compiler::Function& routine = translated_->variants.function();
    for (const auto& [origin, number] : translated_->bindings.fixed) {
        if (isElement(origin)) {
            routine.refuse(routine[0].location,
                           {"The size of a private array must not depend on an element; capture it"});
        }
    }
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
    for (size_t input = compiler::rangeInputCount; input < bindings.inputs.size(); ++input) {
        const opcodes::Origin origin = bindings.inputs[input];
        const Type type = routine.inputs[input].type;
        const array::Number number = compiler::isFloat(type)
                                         ? array::Number::of(Z_DVAL_P(launch_.findings[origin.probe].value.get()))
                                         : array::Number::of(origin.numberIn(launch_));
        step.operands.push_back(isElement(origin) ? elements[origin.probe - 1]
                                                  : array::scalar(queue_, dtypeFor(type), number));
    }
    for (size_t index = 0; index < bindings.arrays.size(); ++index) {
        step.operands.push_back(captured(launch_.findings[bindings.arrays[index]], routine.arrays[index]));
    }
    array::Array result = addStep(resultType(), shape, std::move(step));
    // Fused, its rounds would add up over all the elements of a work-item.
    if (launch_.options.cutsLoops && translated_->callback()->mayLoop && !shape.empty()) {
        schedule::evaluate(*result.node);
    }
    return result;
}

bool BoundCallback::isElement(opcodes::Origin origin) const
{
    return origin.probe - 1 < zend_hash_num_elements(Z_ARRVAL_P(samples_.get()));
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
