// The methods of DeviceArray that take a closure.

#include "array/operations/promotion.hpp"
#include "array/operations/reductions.hpp"
#include "array/operations/selection.hpp"
#include "classes/arrays/array_arguments.hpp"
#include "classes/arrays/array_sharing.hpp"
#include "classes/arrays/array_transfers.hpp"
#include "classes/closures/closure_arguments.hpp"
#include "classes/closures/translations.hpp"
#include "classes/common/elements.hpp"
#include "classes/memory/buffer.hpp"

#include <Zend/zend_closures.h>

namespace rindow::classes {
namespace {

using compiler::Type;

// A closure, translated for elements of certain dtypes, with what it has captured now.
class BoundCallback {
public:
    BoundCallback(const zend::Argument& closure, cl::QueuePtr queue, const std::vector<const cl::DType*>& dtypes,
                  uint8_t floatBytes)
        : queue_(std::move(queue)),
          samples_(samplesFor(closure, dtypes)), launch_{{nullptr, 0, true, queue_->device()->hasDouble, false, false,
                                                          floatBytes},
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

    const cl::DType& resultType() const
    {
        const compiler::Function& routine = translated_->variants.function();
        return dtypeFor(routine[routine.result()].type);
    }

    array::Node::Step stepFor(const std::vector<array::Array>& elements) const
    {
        const compiler::Function& routine = translated_->variants.function();
        const opcodes::Bindings& bindings = translated_->bindings;
        array::Node::Step step{array::Operation::Map, {}, bindings.arrays.size(), 0, translated_->callback()};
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
        return step;
    }

private:
    static const cl::DType& dtypeFor(Type type)
    {
        if (compiler::isFloat(type)) {
            return cl::dtypeOf(type == Type::Float32 ? cl::DTypeCode::Float32 : cl::DTypeCode::Float64);
        }
        return type == Type::Bool ? array::boolType() : array::int64Type();
    }

    static zend::Value samplesFor(const zend::Argument& closure, const std::vector<const cl::DType*>& dtypes)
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

    bool isElement(opcodes::Origin origin) const
    {
        return origin.probe - 1 < zend_hash_num_elements(Z_ARRVAL_P(samples_.get()));
    }

    array::Array captured(const opcodes::Finding& found, const compiler::Array& declared) const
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
        const cl::MemoryPtr memory = uploadList(found, declared, cl::servicesOf(queue_->context()).memory);
        return array::storedIn(queue_, *declared.dtype, {static_cast<int64_t>(memory->size() / declared.dtype->size)},
                               {memory});
    }

    cl::QueuePtr queue_;
    zend::Value samples_;
    opcodes::Launch launch_;
    TranslatedPtr translated_;
};

uint8_t floatBytesOf(const cl::DType& dtype)
{
    return dtype.isFloating() ? dtype.size : 0;
}

void returnCombined(zend::Call& call, bool keepsEach)
{
    const array::Array& self = thisArray(call);
    const zend::Argument closure = readClosure(call.next());
    const zend::Argument given = call.next();
    const array::Number initial = readArrayNumber(given, true);
    // The results so far are combined with each other too, so all have the widest of the three types.
    const cl::Device& device = *self.queue()->device();
    const cl::DType& ofElements = self.dtype().isFloating()
                                      ? array::promote(self.dtype(), cl::dtypeOf(cl::DTypeCode::Float32), device)
                                  : self.dtype().kind == cl::NumberKind::Bool ? array::boolType()
                                                                              : array::int64Type();
    const cl::DType* dtype = &array::promoteWeakly(ofElements, initial.dtypeInPhp(), device);
    std::optional<BoundCallback> callback;
    for (const cl::DType* tried = nullptr; std::exchange(tried, dtype) != dtype;) {
        callback.emplace(closure, self.queue(), std::vector{dtype, dtype}, floatBytesOf(*dtype));
        dtype = callback->resultType().code > dtype->code ? &callback->resultType() : dtype;
    }
    if (self.count() == 0) {
        return keepsEach
                   ? setArray(call.result, [&] { return array::allocate(self.queue(), callback->resultType(), {0}); })
                   : call.returns(zend::Value(given.value()));
    }
    setArray(call.result, [&] {
        std::vector<array::Array> arguments;
        for (const uint64_t which : {0, 1}) {
            arguments.push_back(
                {std::make_shared<array::Node>(self.queue(), *dtype, array::Shape(),
                                               array::Node::Step{array::Operation::Argument, {}, 0, which}),
                 {}});
        }
        return combineAll(self, makeNode(callback->resultType(), {}, callback->stepFor(arguments)),
                          array::scalar(self.queue(), *dtype, initial), keepsEach);
    });
}

} // namespace

RINDOW_METHOD(DeviceArray, map)
{
    const array::Array& self = thisArray(call);
    const zend::Argument closure = readClosure(call.next());
    if (call.namedArguments() != nullptr) {
        zend::raiseForArgument(zend_ce_argument_count_error, 0, {"$others must be given by position"});
    }
    std::vector<array::Operand> operands{{self}};
    array::Shape shape = self.shape();
    while (operands.size() < call.argumentCount()) {
        shape = broadcast(shape, operands.emplace_back(readOperand(call.next(), self.queue(), "other array")).shape(),
                          "other array");
    }
    std::vector<const cl::DType*> dtypes;
    uint8_t floatBytes = 0;
    for (const array::Operand& operand : operands) {
        dtypes.push_back(&array::defaultFor(operand.dtype(), *self.queue()->device()));
        floatBytes = std::max(floatBytes, operand.isOfPhp() ? uint8_t{0} : floatBytesOf(operand.dtype()));
    }
    const BoundCallback callback(closure, self.queue(), dtypes, floatBytes);
    setArray(call.result, [&] {
        std::vector<array::Array> elements;
        elements.reserve(operands.size());
        for (const array::Operand& operand : operands) {
            elements.push_back(cast(operand, self.queue(), *dtypes[elements.size()], "other array"));
        }
        return addStep(callback.resultType(), shape, callback.stepFor(elements));
    });
}

RINDOW_METHOD(DeviceArray, filter)
{
    const array::Array& self = thisArray(call);
    const zend::Argument keep = call.next();
    if (ArrayObject::in(keep.value()) != nullptr) {
        const array::Array mask = readDeviceArray(keep, self.queue(), "keep");
        return setArray(call.result, [&] { return filter(self, mask); });
    }
    if (!keep.isObject() || Z_OBJCE_P(keep.value()) != zend_ce_closure) {
        keep.refuseType("Closure|Rindow\\OpenCL\\DeviceArray");
    }
    const BoundCallback callback(keep, self.queue(), {&self.dtype()}, floatBytesOf(self.dtype()));
    setArray(call.result, [&] {
        return filter(self,
                      cast(addStep(callback.resultType(), self.shape(), callback.stepFor({self})), array::boolType()));
    });
}

RINDOW_METHOD(DeviceArray, reduce)
{
    returnCombined(call, false);
}

RINDOW_METHOD(DeviceArray, scan)
{
    returnCombined(call, true);
}

} // namespace rindow::classes
