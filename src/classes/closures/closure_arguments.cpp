#include "classes/closures/closure_arguments.hpp"

#include "classes/arrays/array_object.hpp"
#include "classes/common/elements.hpp"
#include "classes/memory/buffer.hpp"
#include "classes/programs/local_memory.hpp"
#include "zend/parameters.hpp"

#include <Zend/zend_closures.h>
#include <numeric>

namespace rindow::classes {
namespace {

using opcodes::Finding;
using Kind = opcodes::Form::Kind;

void recogniseBuffer(BufferObject& buffer, Finding& finding)
{
    const cl::DType* dtype = buffer.constructed ? buffer.dtype() : nullptr;
    if (buffer.svm) {
        finding.reason = "an SvmBuffer";
    } else if (dtype == nullptr || dtype->isComplex() || !dtype->isStorable()) {
        finding.reason = "a Buffer without a dtype of real numbers";
    } else {
        finding.form = {Kind::Buffer, 1, false, dtype};
        finding.lengths[0] = buffer.size() / dtype->size;
    }
}

void recogniseDeviceArray(const array::Array& given, Finding& finding)
{
    if (given.isComplex) {
        finding.reason = "a DeviceArray of complex numbers; use its real() and imag()";
        return;
    }
    const array::Layout& layout = given.layout;
    finding.form = {Kind::Buffer, static_cast<uint8_t>(layout.shape.size()), false, &given.dtype()};
    finding.form.isView = layout.offset != 0 || !layout.isContiguous();
    std::copy(layout.shape.begin(), layout.shape.end(), finding.lengths.begin());
    std::copy(layout.strides.begin(), layout.strides.end(), finding.lengths.begin() + opcodes::firstStridePart);
    finding.lengths[opcodes::offsetPart] = static_cast<size_t>(layout.offset);
}

void storeRows(char*& next, const cl::DType& dtype, HashTable* list)
{
    zend::forEachValue(list, [&](const zval* element) {
        if (Z_TYPE_P(element) == IS_ARRAY) {
            return storeRows(next, dtype, Z_ARRVAL_P(element));
        }
        storeNumber(std::exchange(next, next + dtype.size), dtype, element, cl::Conversion::Cast);
    });
}

void recogniseLocalMemory(const LocalMemoryObject& memory, Finding& finding)
{
    if (memory.dtype == nullptr || memory.dtype->isComplex() || memory.shape.size() > opcodes::maxDimensions) {
        finding.reason =
            "LocalMemory that does not come from of(), with a dtype of real numbers and at most 8 dimensions";
    } else {
        finding.form = {Kind::LocalMemory, static_cast<uint8_t>(memory.shape.size()), false, memory.dtype};
        std::copy(memory.shape.begin(), memory.shape.end(), finding.lengths.begin());
    }
}

[[noreturn]] void refuseArgument(zend_class_entry* type, const zend_arg_info& parameter, Pieces rule)
{
    zend::raiseForArgument(type, 0, {"the closure's parameter $", zend::view(parameter.name), " ", join(rule)});
}

// As under strict_types, where a Buffer and LocalMemory count as arrays too.
bool suits(const Finding& found, zend_type type, zend_class_entry* scope)
{
    const zval* value = found.value.get();
    const uint32_t allowed = ZEND_TYPE_PURE_MASK(type);
    if (!ZEND_TYPE_IS_SET(type) || (allowed & 1U << Z_TYPE_P(value)) != 0) {
        return true;
    }
    if (found.form.isArray() && found.form.kind != Kind::String && (allowed & MAY_BE_ARRAY) != 0) {
        return true;
    }
    return Z_TYPE_P(value) == IS_OBJECT && opcodes::isInstanceOfDeclared(Z_OBJCE_P(value), type, scope);
}

void checkArgument(const Finding& found, const zend_arg_info& parameter, zend_class_entry* scope)
{
    const Kind kind = found.form.kind;
    if (kind == Kind::Missing || kind == Kind::Unsupported) {
        refuseArgument(spl_ce_InvalidArgumentException, parameter,
                       {kind == Kind::Missing ? "has no default, so $args must give it"
                                              : join({"must be a number, a bool, a string, an array, a DeviceArray, a "
                                                      "Buffer with a dtype, LocalMemory::of() or a closure, but is ",
                                                      found.reason})});
    }
    if (!suits(found, parameter.type, scope)) {
        zend::Value declared;
        ZVAL_STR(declared.get(), zend_type_to_string(parameter.type));
        refuseArgument(zend_ce_type_error, parameter,
                       {"must be of type ", zend::view(Z_STR_P(declared.get())), ", ",
                        zend::typeName(found.value.get()), " given"});
    }
    if (ZEND_ARG_SEND_MODE(&parameter) != 0 && kind != Kind::Buffer && kind != Kind::LocalMemory) {
        refuseArgument(spl_ce_InvalidArgumentException, parameter,
                       {"is declared by reference, so it must be a DeviceArray, a Buffer or LocalMemory::of(), ",
                        zend::typeName(found.value.get()), " given"});
    }
}

} // namespace

zend::Argument readClosure(const zend::Argument& argument)
{
    if (!argument.isObject() || Z_OBJCE_P(argument.value()) != zend_ce_closure) {
        argument.refuseType("Closure");
    }
    return argument;
}

zend::Argument readCallback(const zend::Argument& argument, const char* expected)
{
    auto* given = const_cast<zval*>(argument.value());
    if (argument.isObject() && Z_OBJCE_P(given) == zend_ce_closure) {
        return argument;
    }
    zend::Value closure;
    zend::guarded([&] {
        if (zend_is_callable(given, 0, nullptr)) {
            zend_call_method_with_1_params(nullptr, zend_ce_closure, nullptr, "fromcallable", closure.get(), given);
        }
    });
    if (!closure) {
        argument.refuseType(expected);
    }
    std::swap(*given, *closure.get());
    return argument;
}

opcodes::CodeId codeOf(zend_object* closure)
{
    const zend_function* function = zend_get_closure_method_def(closure);
    if (function->type != ZEND_USER_FUNCTION) {
        throw compiler::Refusal(
            join({"A kernel must be written in PHP, but ", zend::view(function->common.function_name),
                  "() is built in, or goes through __call(); call it from a closure"}),
            "", 0);
    }
    return opcodes::identify(function->op_array);
}

bool recogniseArray(zend_object* object, Finding& finding)
{
    if (object->handlers == &BufferObject::handlers) {
        recogniseBuffer(BufferObject::of(object), finding);
    } else if (object->handlers == &ArrayObject::handlers) {
        recogniseDeviceArray(ArrayObject::ready(object).array, finding);
    } else if (object->handlers == &LocalMemoryObject::handlers) {
        recogniseLocalMemory(LocalMemoryObject::of(object), finding);
    } else {
        return false;
    }
    return true;
}

void findArguments(opcodes::Findings& findings, HashTable* arguments, bool isCallback)
{
    const zend_function& function = *findings[0].function;
    const zend_op_array& code = function.op_array;
    const uint32_t declared = function.type == ZEND_USER_FUNCTION ? code.num_args : 0;
    if (!isCallback) {
        // Only the keys are checked here: the probes find the values.
        zend::givenTo(code, arguments, [](Pieces rule) { cl::refuse("args", rule); });
    }
    findings.clear();
    for (uint32_t index = 0; index < std::max(declared, isCallback ? zend_hash_num_elements(arguments) : 0); ++index) {
        const Finding& found = findings.add({opcodes::Probe::Kind::Argument, 0, "", opcodes::none, index});
        if (index < declared) {
            checkArgument(found, code.arg_info[index], code.scope);
        }
    }
}

void refuseClosureArray(const compiler::Array& declared, Pieces rule, cl_int code)
{
    zend::raiseForArgument(spl_ce_InvalidArgumentException, 0, {"the closure's ", declared.name, " ", join(rule)},
                           code);
}

void requireSameQueue(const compiler::Array& declared, const array::Array& given, const cl::Queue& queue)
{
    if (given.queue().get() != &queue) {
        refuseClosureArray(declared, {"must be a DeviceArray of the queue that runs it; to($queue) copies it"},
                           CL_INVALID_COMMAND_QUEUE);
    }
}

// User code may have run since the probe, and changed the list through a reference.
void withBytesOfList(const opcodes::Finding& found, const compiler::Array& declared,
                     FunctionRef<void(std::string_view)> use)
{
    const cl::DType& dtype = *declared.dtype;
    opcodes::Finding again;
    opcodes::findValue(again, found.value.get(), recogniseArray);
    const auto lengths = found.lengths.begin();
    if (!(again.form == found.form) || !std::equal(lengths, lengths + found.form.dimensions, again.lengths.begin())) {
        refuseClosureArray(declared, {"must not change while it is read"});
    }
    const size_t bytes =
        std::accumulate(lengths, lengths + found.form.dimensions, size_t{dtype.size}, std::multiplies<>());
    if (found.form.kind == Kind::String) {
        return use({Z_STRVAL_P(found.value.get()), bytes});
    }
    const cl::HostMemoryPtr host = cl::HostMemory::allocate(bytes);
    char* next = host->data();
    storeRows(next, dtype, Z_ARRVAL_P(found.value.get()));
    use({host->data(), bytes});
}

} // namespace rindow::classes
