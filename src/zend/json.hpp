#pragma once

#include "zend/value.hpp"

// PHP's JSON parser and encoder. Neither changes what json_last_error() says.
namespace rindow::zend {

// An upper bound for what decodeJson() takes of memory_limit.
size_t memoryToDecodeJson(std::string_view text);
// Objects become arrays. The result is undefined unless the text is JSON of at most that depth.
Value decodeJson(const std::string& text, int depth);
// The text is in UTF-8.
std::string jsonStringOf(std::string_view text);

} // namespace rindow::zend
