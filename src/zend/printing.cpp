#include "zend/printing.hpp"

namespace rindow::zend {

Value callBuiltIn(std::string_view name, const std::vector<const zval*>& arguments)
{
    auto* function = static_cast<zend_function*>(zend_hash_str_find_ptr(EG(function_table), name.data(), name.size()));
    if (function == nullptr || function->type != ZEND_INTERNAL_FUNCTION) {
        raise(zend_ce_error, {"Call to undefined function ", name, "()"});
    }
    std::vector<zval> values;
    values.reserve(arguments.size());
    for (const zval* argument : arguments) {
        values.push_back(*argument);
    }
    Value result;
    guarded([&] {
        zend_call_known_function(function, nullptr, nullptr, result.get(), static_cast<uint32_t>(values.size()),
                                 values.data(), nullptr);
    });
    return result;
}

Value printed(std::string_view format, std::vector<const zval*> arguments)
{
    Value text;
    set(text.get(), format);
    arguments.insert(arguments.begin(), text.get());
    return callBuiltIn("sprintf", arguments);
}

} // namespace rindow::zend
