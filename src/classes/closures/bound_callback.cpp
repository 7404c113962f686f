#include "classes/closures/bound_callback.hpp"

#include "array/operations/algorithms.hpp"
#include "array/operations/steps.hpp"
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

array::Node::Step BoundCallback::stepFor(const std::vector<array::Array>& elements, const array::Shape& shape,
                                         const std::vector<int64_t>& lengths) const
{
    const compiler::Function& routine = translated_->variants.function();
    const opcodes::Bindings& bindings = translated_->bindings;
    array::Node::Step step{array::Operation::Map, {}, translated_->callback()};
    const uint32_t firstProbe = launch_.options.takesRows ? 2 : 1;
    for (size_t input = compiler::rangeInputCount; input < bindings.inputs.size(); ++input) {
        const opcodes::Origin origin = bindings.inputs[input];
        const Type type = routine.inputs[input].type;
        if (origin.probe == opcodes::none) {
            step.operands.push_back(
                origin.part == opcodes::Origin::element
                    ? array::positionsOf(queue_, array::Layout::of(shape))
                    : array::scalar(queue_, array::int64Type(),
                                    array::Number::of(lengths[origin.part - opcodes::Origin::firstLength])));
        } else if (origin.probe - firstProbe < elements.size()) {
            step.operands.push_back(elements[origin.probe - firstProbe]);
        } else {
            const array::Number number = compiler::isFloat(type)
                                             ? array::Number::of(Z_DVAL_P(launch_.findings[origin.probe].value.get()))
                                             : array::Number::of(origin.numberIn(launch_));
            step.operands.push_back(array::scalar(queue_, dtypeFor(type), number));
        }
    }
    for (size_t index = 0; index < bindings.arrays.size() && !routine.arrays[index].isResult; ++index) {
        step.operands.push_back(captured(launch_.findings[bindings.arrays[index]], routine.arrays[index]));
    }
    return step;
}

array::Array BoundCallback::storedLists(const std::vector<array::Array>& elements, const array::Shape& shape,
                                        const std::vector<int64_t>& lengths) const
{
    array::Shape whole = shape;
    for (const int64_t length : lengths) {
        whole.add(std::max<int64_t>(length, 0));
    }
    const cl::DType& dtype = *translated_->variants.function().arrays.back().dtype;
    array::Array result = array::allocate(queue_, dtype, whole);
    if (countOf(shape) != 0) {
        array::Node::Step step = stepFor(elements, shape, lengths);
        step.operands.push_back(result.count() != 0 ? result : array::allocate(queue_, dtype, {1}));
        result.node->storage->errors = perform(addStep(array::boolType(), shape, std::move(step)));
    }
    return result;
}

std::vector<int64_t> BoundCallback::resultLengths(std::vector<array::Array> elements, const array::Shape& shape) const
{
    constexpr int64_t unknown = opcodes::Bindings::unknownLength;
    std::vector<int64_t> lengths = translated_->bindings.resultShape;
    for (array::Array& element : elements) {
        element.layout = {{}, {}, element.layout.offset};
    }
    // The first list of each depth fails its check, which reports its length.
    while (countOf(shape) != 0 && std::count(lengths.begin(), lengths.end(), unknown) != 0) {
        try {
            storedLists(elements, {1}, lengths).node->storage->errors.raise();
            break;
        } catch (const array::Failure& failure) {
            const uint32_t depth = failure.fault.depth;
            if (failure.fault.kind != compiler::FaultKind::OtherLength || depth >= lengths.size() ||
                lengths[depth] != unknown) {
                throw;
            }
            lengths[depth] = failure.record.first;
        }
    }
    return lengths;
}

array::Array BoundCallback::applyTo(const std::vector<array::Array>& elements, const array::Shape& shape) const
{
    if (const size_t axes = translated_->bindings.resultShape.size(); axes != 0) {
        if (shape.size() + axes > opcodes::maxDimensions) {
            cl::refuse("callback",
                       {"must return lists that give the result at most ", opcodes::maxDimensions, " axes"});
        }
        return storedLists(elements, shape, resultLengths(elements, shape));
    }
    array::Array result = addStep(resultType(), shape, stepFor(elements, shape, {}));
    // Fused, its rounds would add up over all the elements of a work-item.
    if (launch_.options.cutsLoops && translated_->callback()->mayLoop && !shape.empty()) {
        schedule::evaluate(*result.node);
    }
    return result;
}

array::Array BoundCallback::applyWithRoom(const std::vector<array::Array>& elements, const array::Shape& shape)
{
    for (std::optional<array::Failure> outgrown;; launch_.options.room *= 4) {
        std::optional<array::Array> result;
        try {
            translated_ = outgrown ? translationFor(launch_, Z_ARRVAL_P(samples_.get())) : translated_;
            result = applyTo(elements, shape);
            if (translated_->bindings.guessesRoom) {
                schedule::evaluate(*result->node);
                result->node->storage->errors.raise();
            }
            return *result;
        } catch (const array::Failure& failure) {
            if (failure.fault.kind != compiler::FaultKind::NoRoom ||
                launch_.options.room >= opcodes::maxPrivateElements) {
                return result ? *result : throw;
            }
            outgrown = failure;
        } catch (const compiler::Refusal&) {
            // So much room is past a limit.
            outgrown ? throw array::Failure(*outgrown) : throw;
        }
    }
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
