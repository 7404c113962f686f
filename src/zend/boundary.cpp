#include "zend/boundary.hpp"

#include <exception>

namespace rindow::zend {
namespace {

struct Bailout {};

struct Raised {
    zend_class_entry* type;
    std::string message;
    zend_long code;
    // Empty for the place that PHP is running.
    std::string file = {};
    uint32_t line = 0;
};

void (*translateOwnExceptions)() = nullptr;

const zend_function* runningMethod()
{
    const zend_execute_data* frame = EG(current_execute_data);
    const zend_function* function = frame != nullptr ? frame->func : nullptr;
    const bool isMethod =
        function != nullptr && function->type == ZEND_INTERNAL_FUNCTION && function->common.scope != nullptr;
    return isMethod ? function : nullptr;
}

// Returns false if the engine bailed out. A C++ exception must not pass zend_try, so it is carried around it.
bool survives(FunctionRef<void()> code, std::exception_ptr& thrown)
{
    volatile bool survived = true;
    zend_try
    {
        try {
            code();
        } catch (...) {
            thrown = std::current_exception();
        }
    }
    zend_catch
    {
        survived = false;
    }
    zend_end_try();
    return survived;
}

Raised describeCurrentException()
{
    try {
        translateOwnExceptions();
        throw;
    } catch (Raised& raised) {
        return std::move(raised);
    } catch (const std::bad_alloc&) {
        return {spl_ce_RuntimeException, "The system has too little memory for this call", 0};
    } catch (const std::exception& error) {
        return {spl_ce_RuntimeException, error.what(), 0};
    }
}

// The engine takes a C string, which a user's NUL byte would cut short.
std::string withVisibleNuls(std::string text)
{
    for (size_t at = text.find('\0'); at != std::string::npos; at = text.find('\0', at)) {
        text.replace(at, 1, "\\0");
    }
    return text;
}

} // namespace

void raise(zend_class_entry* type, Pieces message, zend_long code)
{
    throw Raised{type, withVisibleNuls(join(message)), code};
}

void raiseAt(zend_class_entry* type, Pieces message, std::string_view file, uint32_t line)
{
    throw Raised{type, withVisibleNuls(join(message)), 0, std::string(file), line};
}

void placeException(zend_object* exception, std::string_view file, uint32_t line)
{
    zend_class_entry* base = zend_get_exception_base(exception);
    zend_update_property_stringl(base, exception, ZEND_STRL("file"), file.data(), file.size());
    zend_update_property_long(base, exception, ZEND_STRL("line"), line);
}

void raiseForArgument(zend_class_entry* type, uint32_t position, Pieces rule, zend_long code)
{
    std::string prefix;
    if (const zend_function* method = runningMethod()) {
        prefix = join({ZSTR_VAL(method->common.scope->name), "::", ZSTR_VAL(method->common.function_name), "(): "});
        if (const char* name = position != 0 ? get_function_arg_name(method, position) : nullptr) {
            prefix += join({"Argument #", position, " ($", name, ") "});
        } else if (position != 0) {
            prefix += join({"Argument #", position, " "});
        }
    }
    raise(type, {prefix, join(rule)}, type == spl_ce_InvalidArgumentException ? code : 0);
}

uint32_t positionOf(std::string_view parameter)
{
    const zend_function* method = runningMethod();
    for (uint32_t position = 1; method != nullptr && position <= method->common.num_args; ++position) {
        if (parameter == get_function_arg_name(method, position)) {
            return position;
        }
    }
    return 0;
}

void guarded(FunctionRef<void()> engineCode)
{
    std::exception_ptr thrown;
    if (!survives(engineCode, thrown)) {
        throw Bailout();
    }
    if (thrown) {
        std::rethrow_exception(thrown);
    }
    if (EG(exception) != nullptr) {
        throw Pending();
    }
}

void setTranslator(void (*translator)())
{
    translateOwnExceptions = translator;
}

bool translateCurrentException() noexcept
{
    try {
        const Raised raised = describeCurrentException();
        guarded([&] {
            zend_object* exception = zend_throw_exception(raised.type, raised.message.c_str(), raised.code);
            if (!raised.file.empty()) {
                placeException(exception, raised.file, raised.line);
            }
        });
    } catch (const Bailout&) {
        return true;
    } catch (const Pending&) {
        return false;
    } catch (...) {
        zend_throw_exception(spl_ce_RuntimeException, "A library threw an unknown C++ exception", 0);
    }
    return false;
}

} // namespace rindow::zend
