#include "module.hpp"

#include "cl/drivers/workarounds.hpp"
#include "zend/value.hpp"

#include <charconv>

namespace rindow {
namespace {

using cl::ProcessSettings;
using cl::Settings;

std::string_view textOf(const zend_string* value)
{
    return value != nullptr ? zend::view(value) : "";
}

// A whole number with an optional K, M or G. "Off" reaches us as "", and is 0.
std::optional<size_t> parseSize(std::string_view text)
{
    size_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const std::string unit = lowerCase(text.substr(static_cast<size_t>(end - text.data())));
    const size_t power = unit.empty() ? 0 : std::string_view("kmg").find(unit) + 1;
    if (!text.empty() && (error != std::errc() || unit.size() > 1 || (power == 0 && !unit.empty()))) {
        return std::nullopt;
    }
    return cl::saturatingMultiply(number, size_t{1} << (10 * power));
}

std::optional<cl::Choice> parseChoice(std::string_view text)
{
    const std::string word = lowerCase(text);
    if (word == "auto") {
        return cl::Choice::Auto;
    }
    if (word == "1" || word == "on") {
        return cl::Choice::On;
    }
    return word.empty() || word == "0" || word == "off" ? std::optional(cl::Choice::Off) : std::nullopt;
}

std::optional<std::optional<size_t>> parseSizeOrAuto(std::string_view text)
{
    const std::optional<size_t> size = parseSize(text);
    return size || lowerCase(text) == "auto" ? std::make_optional(size) : std::nullopt;
}

std::optional<std::string> parsePath(std::string_view text)
{
    return std::string(text);
}

template <auto Member, auto Parse>
ZEND_INI_MH(onRequestSetting)
{
    const auto parsed = Parse(textOf(new_value));
    if (!parsed) {
        return FAILURE;
    }
    cl::ThreadState& state = moduleState();
    state.settings.*Member = *parsed;
    for (cl::ContextServices* context : state.contexts) {
        context->memory.trimToLimits();
    }
    return SUCCESS;
}

template <std::string ProcessSettings::*Member>
ZEND_INI_MH(onProcessSetting)
{
    // Each new thread applies the settings again, while others may be reading them.
    if (std::string& setting = cl::processSettings.*Member; setting != textOf(new_value)) {
        setting = textOf(new_value);
    }
    return SUCCESS;
}

// clang-format off
#define REQUEST_SETTING(name, value, where, member, parse) \
    PHP_INI_ENTRY("rindow_opencl." name, value, where, (onRequestSetting<&Settings::member, parse>))
#define PROCESS_SETTING(name, member) \
    PHP_INI_ENTRY("rindow_opencl." name, "", PHP_INI_SYSTEM, onProcessSetting<&ProcessSettings::member>)

PHP_INI_BEGIN()
    PROCESS_SETTING("opencl_library", openclLibrary)
    PROCESS_SETTING("clblast_library", clblastLibrary)
    PHP_INI_ENTRY("rindow_opencl.blas_library", "auto", PHP_INI_SYSTEM, onProcessSetting<&ProcessSettings::blasLibrary>)
    PHP_INI_ENTRY("rindow_opencl.zip_library", "", PHP_INI_SYSTEM, nullptr)
    PROCESS_SETTING("trace", tracePath)
    PROCESS_SETTING("workarounds", workarounds)
    REQUEST_SETTING("host_limit", "auto", PHP_INI_ALL, hostElements, parseSizeOrAuto)
    REQUEST_SETTING("pool_size", "256M", PHP_INI_ALL, poolBytes, parseSize)
    REQUEST_SETTING("array_pool_size", "4G", PHP_INI_ALL, arrayPoolBytes, parseSize)
    REQUEST_SETTING("pool_buffers", "1024", PHP_INI_ALL, poolBuffers, parseSize)
    REQUEST_SETTING("staging", "auto", PHP_INI_ALL, staging, parseChoice)
    REQUEST_SETTING("staging_min_size", "16M", PHP_INI_ALL, stagingMinBytes, parseSize)
    REQUEST_SETTING("staging_threads", "8", PHP_INI_ALL, stagingThreads, parseSize)
    REQUEST_SETTING("grouping", "auto", PHP_INI_ALL, grouping, parseChoice)
    REQUEST_SETTING("cache", "auto", PHP_INI_ALL, cache, parseChoice)
    REQUEST_SETTING("cache_size", "256M", PHP_INI_ALL, cacheBytes, parseSize)
    REQUEST_SETTING("cache_dir", "", PHP_INI_SYSTEM, cacheDirectory, parsePath)
PHP_INI_END()
// clang-format on

} // namespace

// PHP's macros expect these two names.
void registerSettings([[maybe_unused]] int type, int module_number)
{
    REGISTER_INI_ENTRIES();
    if (const std::string unknown = cl::unknownWorkaroundIn(cl::processSettings.workarounds); !unknown.empty()) {
        zend_error(E_CORE_WARNING, "rindow_opencl.workarounds: \"%s\" names no workaround, and is ignored",
                   unknown.c_str());
    }
}

void unregisterSettings([[maybe_unused]] int type, int module_number)
{
    UNREGISTER_INI_ENTRIES();
}

} // namespace rindow
