#include "zend/json.hpp"

extern "C" {
#include <Zend/zend_smart_str.h>
#include <ext/json/php_json.h>
}

namespace rindow::zend {
namespace {

void keepingJsonError(FunctionRef<void()> engineCode)
{
    const php_json_error_code before = JSON_G(error_code);
    guarded(engineCode);
    JSON_G(error_code) = before;
}

} // namespace

size_t memoryToDecodeJson(std::string_view text)
{
    // The least table, and a slot of one that is being doubled, with the headers of a key and a string.
    constexpr size_t tableBytes = 448;
    constexpr size_t slotBytes = 192;
    size_t bytes = 2 * text.size();
    bool isInString = false;
    for (size_t at = 0; at < text.size(); ++at) {
        const char next = text[at];
        if (isInString) {
            at += next == '\\' ? 1 : 0;
        } else {
            bytes += next == '{' || next == '[' ? tableBytes : (next == ',' ? slotBytes : 0);
        }
        isInString = isInString != (next == '"');
    }
    return bytes;
}

Value decodeJson(const std::string& text, int depth)
{
    Value result;
    keepingJsonError([&] {
        if (zval decoded; php_json_decode(&decoded, text.c_str(), text.size(), true, depth) == SUCCESS) {
            ZVAL_COPY_VALUE(result.get(), &decoded);
        }
    });
    return result;
}

std::string jsonStringOf(std::string_view text)
{
    Value plain;
    Value encoded;
    set(plain.get(), text);
    keepingJsonError([&] {
        smart_str buffer{};
        php_json_encode(&buffer, plain.get(), PHP_JSON_UNESCAPED_SLASHES | PHP_JSON_UNESCAPED_UNICODE);
        ZVAL_STR(encoded.get(), buffer.s);
    });
    return std::string(view(Z_STR_P(encoded.get())));
}

} // namespace rindow::zend
