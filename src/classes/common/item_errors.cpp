#include "classes/common/item_errors.hpp"

#include "classes/common/elements.hpp"
#include "zend/printing.hpp"

namespace rindow::classes {
namespace {

using compiler::Detail;
using compiler::Fault;
using compiler::FaultKind;

static_assert(sizeof(cl::FaultRecord::words) == compiler::maxReportedWords * sizeof(int64_t));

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
    return fault.isFormat
               ? std::string(zend::view(Z_STR_P(zend::printed(fault.text, {reportedBy(fault, record).get()}).get())))
               : fault.text;
}

zend::Value valueOf(const Detail& detail, const int64_t* words)
{
    using Kind = Detail::Kind;
    const int64_t* own = detail.word ? words + *detail.word : &detail.bits;
    zend::Value value;
    switch (detail.kind) {
    case Kind::Null:
        ZVAL_NULL(value.get());
        break;
    case Kind::Bool:
        zend::set(value.get(), *own != 0);
        break;
    case Kind::Int:
        zend::set(value.get(), *own);
        break;
    case Kind::Float32:
    case Kind::Float64:
        loadElement(value.get(),
                    cl::dtypeOf(detail.kind == Kind::Float32 ? cl::DTypeCode::Float32 : cl::DTypeCode::Float64),
                    reinterpret_cast<const char*>(own));
        break;
    case Kind::Text:
        zend::set(value.get(), detail.text);
        break;
    case Kind::Bytes: {
        const size_t length = std::min<size_t>(*own, Detail::wordsOfBytes * sizeof(int64_t));
        zend::set(value.get(), join({std::string_view(reinterpret_cast<const char*>(own + 1), length),
                                     length < static_cast<size_t>(*own) ? "..." : ""}));
        break;
    }
    case Kind::Choice:
        return valueOf(detail.parts.at(*own), words);
    case Kind::Call: {
        std::vector<zend::Value> parts;
        std::vector<const zval*> arguments;
        parts.reserve(detail.parts.size());
        for (const Detail& part : detail.parts) {
            arguments.push_back(parts.emplace_back(valueOf(part, words)).get());
        }
        return zend::callBuiltIn(detail.text, arguments);
    }
    }
    return value;
}

// What the constructor of a thrown exception gets.
std::vector<zend::Value> argumentsOf(const Fault& fault, const cl::FaultRecord& record)
{
    std::vector<zend::Value> arguments;
    if (!fault.text.empty()) {
        zend::set(arguments.emplace_back().get(), textOf(fault, record));
    }
    for (const Detail& detail : fault.arguments) {
        arguments.push_back(valueOf(detail, fault.wordCount > 1 ? record.words : &record.first));
    }
    return arguments;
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
    case FaultKind::Thrown: {
        const std::vector<zend::Value> arguments = argumentsOf(fault, record);
        const bool hasMessage = !arguments.empty() && Z_TYPE_P(arguments[0].get()) == IS_STRING;
        return std::string(hasMessage ? zend::view(Z_STR_P(arguments[0].get())) : "");
    }
    default:
        return textOf(fault, record);
    }
}

// Null for a `throw`.
zend_class_entry* classFor(FaultKind kind)
{
    zend_class_entry* const classes[] = {spl_ce_OutOfRangeException,
                                         spl_ce_InvalidArgumentException,
                                         zend_ce_arithmetic_error,
                                         zend_ce_arithmetic_error,
                                         zend_ce_division_by_zero_error,
                                         spl_ce_InvalidArgumentException,
                                         zend_ce_value_error,
                                         zend_ce_unhandled_match_error,
                                         spl_ce_LengthException,
                                         spl_ce_LengthException,
                                         nullptr};
    return classes[static_cast<size_t>(kind)];
}

[[noreturn]] void raiseThrown(const Fault& fault, const cl::FaultRecord& record, const std::string& file)
{
    zend::Value name;
    const std::vector<zend::Value> values = argumentsOf(fault, record);
    std::vector<zval> arguments(values.size());
    std::transform(values.begin(), values.end(), arguments.begin(),
                   [](const zend::Value& each) { return *each.get(); });
    zend::Value exception;
    zend::set(name.get(), fault.className);
    zend::guarded([&] {
        zend_class_entry* type = zend_fetch_class_by_name(Z_STR_P(name.get()), nullptr, ZEND_FETCH_CLASS_EXCEPTION);
        if (type != nullptr && object_init_ex(exception.get(), type) == SUCCESS) {
            zend::placeException(Z_OBJ_P(exception.get()), file, fault.location.line);
            zend_call_known_instance_method(type->constructor, Z_OBJ_P(exception.get()), nullptr,
                                            static_cast<uint32_t>(arguments.size()), arguments.data());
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
        raiseThrown(fault, record, origin.file);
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
