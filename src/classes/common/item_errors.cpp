#include "classes/common/item_errors.hpp"

#include "classes/common/elements.hpp"
#include "zend/printing.hpp"

namespace rindow::classes {
namespace {

using compiler::Fault;
using compiler::FaultKind;

// All devices and hosts of ours have the low bytes first.
zend::Value reportedBy(const Fault& fault, const cl::FaultRecord& record)
{
    zend::Value value;
    loadElement(value.get(), *fault.reported, reinterpret_cast<const char*>(&record.first));
    return value;
}

std::string itemOf(const cl::FaultRecord& record, uint32_t dimensions)
{
    std::string text = join({record.item[0]});
    for (uint32_t dimension = 1; dimension < dimensions; ++dimension) {
        text += join({", ", record.item[dimension]});
    }
    return join({", in work-item ", dimensions > 1 ? "(" : "", text, dimensions > 1 ? ")" : ""});
}

std::string textOf(const Fault& fault, const cl::FaultRecord& record)
{
    if (!fault.isFormat) {
        return fault.text;
    }
    zend::Value first = fault.reported != nullptr ? reportedBy(fault, record) : zend::Value();
    zend::Value second;
    std::vector<const zval*> numbers(first ? 1 : 0, first.get());
    if (fault.alsoReported != nullptr) {
        loadElement(second.get(), *fault.alsoReported, reinterpret_cast<const char*>(&record.second));
        numbers.push_back(second.get());
    }
    return std::string(zend::view(Z_STR_P(zend::printed(fault.text, numbers).get())));
}

std::string messageOf(const Fault& fault, const cl::FaultRecord& record, uint32_t dimensions)
{
    const std::string item = dimensions != 0 ? itemOf(record, dimensions) : "";
    switch (fault.kind) {
    case FaultKind::OutOfRange:
        return join({"Index ", record.first, " is outside ", fault.text, ", whose length is ", record.second, item});
    case FaultKind::DoesNotFit:
        return join({"An element of ", fault.text, " must ",
                     ruleFor(Stored::DoesNotFit, *fault.dtype, reportedBy(fault, record).get()), item});
    case FaultKind::Overflow:
        return join({"The result of ", fault.text, " does not fit an int", item});
    case FaultKind::UnhandledMatch:
        if (fault.reported == nullptr || fault.reported->kind == cl::NumberKind::Bool) {
            return join(
                {"Unhandled match case", fault.reported == nullptr ? "" : (record.first != 0 ? " true" : " false")});
        }
        return join({"Unhandled match case ", zend::describe(reportedBy(fault, record).get())});
    default:
        return textOf(fault, record);
    }
}

// Null for a `throw`.
zend_class_entry* classFor(FaultKind kind)
{
    zend_class_entry* const classes[] = {
        spl_ce_OutOfRangeException, spl_ce_InvalidArgumentException, zend_ce_arithmetic_error,
        zend_ce_arithmetic_error,   zend_ce_division_by_zero_error,  spl_ce_InvalidArgumentException,
        zend_ce_value_error,        zend_ce_unhandled_match_error,   nullptr};
    return classes[static_cast<size_t>(kind)];
}

[[noreturn]] void raiseThrown(const Fault& fault, const std::string& message, const std::string& file)
{
    zend::Value name;
    zend::Value arguments[2];
    zend::Value exception;
    zend::set(name.get(), fault.className);
    zend::set(arguments[0].get(), message);
    zend::set(arguments[1].get(), fault.code);
    zend::guarded([&] {
        zend_class_entry* type = zend_fetch_class_by_name(Z_STR_P(name.get()), nullptr, ZEND_FETCH_CLASS_EXCEPTION);
        if (type != nullptr && object_init_ex(exception.get(), type) == SUCCESS) {
            zend::placeException(Z_OBJ_P(exception.get()), file, fault.location.line);
            zend_call_known_instance_method(type->constructor, Z_OBJ_P(exception.get()), nullptr, fault.argumentCount,
                                            arguments[0].get());
        }
    });
    Z_ADDREF_P(exception.get());
    zend::guarded([&] { zend_throw_exception_object(exception.get()); });
    throw zend::Pending();
}

} // namespace

void raiseFailure(const array::Failure& failure)
{
    const auto& [fault, record, origin, dimensions] = failure;
    if (fault.kind == FaultKind::Thrown) {
        raiseThrown(fault, textOf(fault, record), origin.file);
    }
    zend::raiseAt(classFor(fault.kind), {messageOf(fault, record, dimensions)}, origin.file, origin.line);
}

void warnOfFailure(const array::Failure& failure)
{
    const Fault& fault = failure.fault;
    const zend_class_entry* type = classFor(fault.kind);
    const std::string message = join({"A ClosureKernel failed, and nothing waited for it: ",
                                      type != nullptr ? zend::view(type->name) : fault.className, ": ",
                                      messageOf(fault, failure.record, failure.dimensions)});
    zend::Value file;
    // An error handler may throw or exit, and the request is over either way.
    try {
        zend::set(file.get(), failure.origin.file);
        zend::guarded(
            [&] { zend_error_at(E_WARNING, Z_STR_P(file.get()), fault.location.line, "%s", message.c_str()); });
    } catch (...) {
        zend_clear_exception();
    }
}

} // namespace rindow::classes
